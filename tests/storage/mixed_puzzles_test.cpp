#include "content/catalogue.h"
#include "learning/mixed_puzzles.h"
#include "learning/progress_standing.h"
#include "support/test_runner.h"

namespace rookling::test {

class MixedPuzzlesTest : public QObject {
    Q_OBJECT

    /// Plays a round as a child who needs help with anything harder than `reach`, and gives its mean difficulty.
    static int playRound(Progress& progress, int reach)
    {
        int sum = 0;
        for (const Exercise& puzzle : mixedRound(puzzleSets(), progress).exercises) {
            sum += puzzle.difficulty;
            if (puzzle.difficulty > reach) {
                progress.noteMistake(puzzle.id);
            }
            progress.noteFinished(puzzle.id, 1, false);
        }
        return sum / static_cast<int>(mixedRoundSize);
    }

private slots:
    void settlesAtHerLevel_data()
    {
        QTest::addColumn<int>("reach");
        QTest::newRow("beginner") << 60;
        QTest::newRow("improver") << 80;
        QTest::newRow("strong") << 100;
    }

    void settlesAtHerLevel()
    {
        QFETCH(const int, reach);
        Progress progress;
        QCOMPARE_LT(playRound(progress, reach), 45);
        int sum = 0;
        for (int round = 0; round < 12; ++round) {
            const int mean = playRound(progress, reach);
            sum += round >= 7 ? mean : 0;
        }
        QCOMPARE_LE(std::abs(sum / 5 - reach), 8);
    }

    void mixesThemesWithoutNamingThem()
    {
        const Chapter round = mixedRound(puzzleSets(), {});
        QCOMPARE(round.exercises.size(), mixedRoundSize);
        QSet<QString> themes;
        for (const Exercise& puzzle : round.exercises) {
            themes << puzzle.id.section(u'-', 0, -2);
            QCOMPARE(puzzle.prompt, round.exercises.front().prompt);
        }
        QCOMPARE_GE(themes.size(), 3);
    }

    void bringsAMissedPuzzleBackInItsTime()
    {
        Progress progress;
        const QString missed = findChapter("fork")->exercises.front().id;
        progress.noteSkipped(missed);
        QVERIFY(!mixedRound(puzzleSets(), progress).find(missed));
        playRound(progress, 200);
        QVERIFY(mixedRound(puzzleSets(), progress).find(missed));
    }

    void starsOnARetiredPuzzleStillCount()
    {
        const Chapter& set = *findChapter("save-your-piece");
        Progress progress;
        progress.noteFinished(set.retiredIds.constFirst(), 3, false);
        const Standing standing = standingAt(set, progress, {});
        QCOMPARE(starsEarned(progress), 3);
        QCOMPARE(standing.finished, 0);
    }
};

ROOKLING_TEST(MixedPuzzlesTest)

} // namespace rookling::test

#include "mixed_puzzles_test.moc"
