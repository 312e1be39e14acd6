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
        for (const QString& id : {ids[0], ids[1], ids.last()}) {
            QCOMPARE(app.exerciseId(), id);
            app.solveAndGoOn();
        }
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
        const QStringList ids = findChapter("mate-in-one")->exerciseIds({});
        app.openSet("mate-in-one");
        app.press("Hint");
        app.solveAndGoOn(2);
        app.restart();
        app.openSet("mate-in-one");
        QCOMPARE(app.exerciseId(), ids[2]);
        app.solveAndGoOn(2);
        QCOMPARE(app.exerciseId(), ids[0]);
        QCOMPARE(app.remark().title, "Remember this one?");

        // Solved without help, it stays away.
        app.solveAndGoOn(5);
        QCOMPARE(app.exerciseId(), ids[8]);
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
