#include "app/learn/learner.h"
#include "content/catalogue.h"

namespace rookling::test {

class PuzzlesPageTest : public QObject {
    Q_OBJECT

private slots:
    void theEasiestAndTheHardestOfEachSetAreSolved_data()
    {
        QTest::addColumn<QString>("set");
        for (const Chapter& set : puzzleSets()) {
            QTest::newRow(qPrintable(set.id)) << set.id;
        }
    }

    void theEasiestAndTheHardestOfEachSetAreSolved()
    {
        QFETCH(const QString, set);
        const Learner app;
        app.stopMotion();
        const QStringList ids = findChapter(set)->exerciseIds({});
        app.finishBeforehand(ids.sliced(2, ids.size() - 3));
        app.openSet(set);
        QStringList dealt;
        while (app.screen() != nullptr && !QTest::currentTestFailed()) {
            dealt << app.exerciseId();
            app.solveAndGoOn();
        }
        QCOMPARE(dealt.size(), 3);
        QVERIFY(dealt.contains(ids.first()) && dealt.contains(ids.last()));
        QVERIFY(app.shows(findChapter(set)->title + QString("\nSolved: %1 of %1").arg(ids.size())));

        // A finished set is played again from its start.
        app.press(findChapter(set)->title);
        app.solveAndGoOn();
        QCOMPARE(app.exerciseId(), ids[1]);
    }

    void hintsShowThePieceAndThenTheMove()
    {
        const Learner app;
        app.openSet("fork");
        app.screen()->session().skipWait();
        const Move move = std::get<Move>(app.screen()->session().solution().front());
        app.press("Hint");
        QCOMPARE(app.marks().framed, SquareSet(move.from()));
        QVERIFY(app.marks().arrows.empty());
        app.press("Hint");
        QVERIFY(app.marks().arrows == std::vector{arrowFor(move)});
        QCOMPARE(app.record(app.exerciseId()).hints, 2);
    }

    void aMissedPuzzleComesRoundAgainAfterARestart()
    {
        Learner app;
        app.openSet("mate-in-one");
        const QString missed = app.exerciseId();
        app.press("Hint");
        app.solveAndGoOn(2);
        app.restart();
        app.openSet("mate-in-one");
        QCOMPARE_NE(app.exerciseId(), missed);
        app.solveAndGoOn(2);
        QCOMPARE(app.exerciseId(), missed);
        QCOMPARE(app.remark().title, "Remember this one?");

        // Solved without help, it stays away.
        for (int more = 0; more < 5; ++more) {
            app.solveAndGoOn();
            QCOMPARE_NE(app.exerciseId(), missed);
        }
    }

    void aChildWhoPlaysAlreadyBeginsFurtherUp()
    {
        const Learner app;
        app.services().family.changePlayer(app.child().id, [](Player& child) { child.beginAt(Stage::Plays); });
        app.press("Puzzles");
        app.press("Surprise mix");
        QCOMPARE_LE(std::abs(app.screen()->exercise().difficulty - 1000), 20);
    }

    void sheCanAskForHarderAndEasierOnes()
    {
        Learner app;
        const auto difficulty = [&app] { return app.screen()->exercise().difficulty; };
        app.press("Puzzles");
        app.press("Surprise mix");
        const QString first = app.exerciseId();
        for (int asked = 0; asked < 4; ++asked) {
            app.press("Harder");
        }
        const int hard = difficulty();
        QCOMPARE_GE(hard, PuzzleLevel::lowest + 750);
        QVERIFY(app.record(first) == ExerciseRecord());
        app.restart();
        app.openSet("fork");
        QCOMPARE_LE(std::abs(difficulty() - hard), 50);
        app.press("Easier");
        QCOMPARE_LT(difficulty(), hard - 50);
    }

    void eachPuzzleShowsHerSide()
    {
        const Learner app;
        app.services().family.changePlayer(app.child().id, [](Player& child) { child.beginAt(Stage::Plays); });
        app.openSet("mate-in-one");
        for (int puzzle = 0; puzzle < 6; ++puzzle) {
            const bool isWhite = app.screen()->exercise().task.child() == Color::White;
            app.press("Hint");
            QVERIFY(app.shows(isWhite ? "Fox plays the white pieces!" : "Fox plays the black pieces!"));
            app.press("Skip");
        }
    }

    void theMixedSetIsOneSittingOfNewPuzzles()
    {
        const Learner app;
        app.stopMotion();
        app.press("Puzzles");
        QSet<QString> seen;
        for (int round = 0; round < 2; ++round) {
            app.press("Surprise mix");
            while (app.screen() != nullptr && !QTest::currentTestFailed()) {
                QCOMPARE(app.remark().text.section(u'\n', -1), "Look carefully, and find the best move!");
                seen << app.exerciseId();
                app.solveAndGoOn();
            }
        }
        QCOMPARE(seen.size(), 16);
        QVERIFY(app.shows("Stars so far: 48"));
    }

    void aSkippedPuzzleComesRoundAgain()
    {
        const Learner app;
        app.openSet("free-piece");
        const QString skipped = app.exerciseId();
        app.press("Skip");
        QCOMPARE_NE(app.exerciseId(), skipped);
        QCOMPARE(app.record(skipped).stars, 0);
        app.solveAndGoOn(3);
        QCOMPARE(app.exerciseId(), skipped);
    }
};

ROOKLING_TEST(PuzzlesPageTest)

} // namespace rookling::test

#include "puzzles_page_test.moc"
