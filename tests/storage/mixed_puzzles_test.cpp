#include "content/catalogue.h"
#include "family/puzzle_level.h"
#include "learning/mixed_puzzles.h"
#include "learning/progress_standing.h"
#include "rules/random.h"
#include "support/test_runner.h"

namespace rookling::test {

class MixedPuzzlesTest : public QObject {
    Q_OBJECT

    /// A child whose chance of solving a puzzle is seven in ten at `reach`, and falls as a rating's would.
    struct Child {
        int reach = 0;
        PuzzleLevel level;
        Random random;
        Progress progress = {};

        /// Gives how many she solved.
        int playRound()
        {
            int solved = 0;
            std::optional<Lesson> step = mixedRound(progress, level.difficulty);
            while (step) {
                const Exercise puzzle = step->exercise();
                const bool solves = random.percent(
                    static_cast<int>(100 / (1 + std::pow(10, (puzzle.difficulty - reach - 150) / 400.0))));
                solved += solves ? 1 : 0;
                level.note(puzzle.difficulty, solves);
                progress.noteFinished(puzzle.id, 1, !solves);
                if ((step = stepAfter(*step, progress, {}))) {
                    dealAtLevel(*step, progress, level.difficulty, puzzle.id);
                }
            }
            return solved;
        }
    };

private slots:
    void findsHerLevelWithinOneRound_data()
    {
        QTest::addColumn<int>("placed");
        QTest::addColumn<int>("reach");
        QTest::newRow("beginner") << PuzzleLevel::lowest << 500;
        QTest::newRow("placed too low") << PuzzleLevel::lowest << 1000;
        QTest::newRow("placed too high") << 1000 << 600;
        QTest::newRow("club player") << 1000 << 1400;
    }

    void findsHerLevelWithinOneRound()
    {
        QFETCH(const int, placed);
        QFETCH(const int, reach);
        constexpr int children = 41;
        std::vector<int> errors;
        int solvedNext = 0;
        for (std::uint64_t seed = 0; seed < children; ++seed) {
            Child child{reach, {placed}, Random(seed)};
            child.playRound();
            errors.push_back(std::abs(child.level.difficulty - reach));
            solvedNext += child.playRound();
        }
        std::ranges::sort(errors);
        const int percent = 100 * solvedNext / (children * static_cast<int>(mixedRoundSize));
        qInfo("After eight puzzles the median error is %d, and she solves %d%% of the next eight", errors[children / 2],
              percent);
        QCOMPARE_LE(errors[children / 2], 200);
        QVERIFY(percent >= 55 && percent <= 85);
    }

    void mixesThemesWithoutNamingThem()
    {
        const Chapter round = mixedRound({}, PuzzleLevel::lowest).chapter;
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
        QVERIFY(!mixedRound(progress, 500).chapter.find(missed));
        for (int turn = 0; turn < turnsUntilReturn; ++turn) {
            progress.noteFinished("rook-1", 3, false);
        }
        QVERIFY(mixedRound(progress, 500).chapter.find(missed));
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
