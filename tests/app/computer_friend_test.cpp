#include "app/driver.h"
#include "content/variants.h"
#include "games/new_game.h"
#include "pages/page.h"
#include "session/background_job.h"

#include <QSemaphore>
#include <QSignalSpy>

namespace rookling::test {

class ComputerFriendTest : public QObject {
    Q_OBJECT

    /// Fox has a mate in one against the friend of `level`, in a game that began from the usual start.
    static void prepareMate(const Driver& app, int level, const QString& moves)
    {
        const Family& family = app.services().family;
        GameRecord record =
            newGame(family, *findVariant(standardChessId), {{family.activePlayer().seat(), Seat::ofFriend(level)}}, 1);
        record.game = gameOf(startFen, moves);
        emit app.visible<Page>().constFirst()->visit(to::Board{record});
    }

private slots:
    void theChosenFriendReplies()
    {
        Driver app;
        app.startGame("Standard Chess", "Dot");
        app.drag("e2e4");
        QTRY_COMPARE(app.game().plyCount(), 2);
        app.press("Oops");
        QCOMPARE(app.game().plyCount(), 0);
        app.press("Redo");
        QCOMPARE(app.game().plyCount(), 2);

        app.restart();
        QVERIFY(app.shows("Dot, playing Black"));
        app.window().startGameForTwo(*findVariant(standardChessId));
        QVERIFY(app.button("Owl, playing Black"));
    }

    void aFriendWithWhiteOpensAndTheBoardTurns()
    {
        const Driver app;
        app.startGame("Standard Chess", "Pip");
        app.press("Fox, playing White");
        for (const char* name : {"Colours, clock and fair game", "Swap colours", "Play"}) {
            app.press(name);
        }
        QTRY_COMPARE(app.game().plyCount(), 1);
        QVERIFY(app.board().scene().bottom == Color::Black);
        QVERIFY(app.lacksButton("Oops"));
        QVERIFY(app.button("Pip, playing White"));
    }

    void noReplyLandsAfterACancel_data()
    {
        QTest::addColumn<QStringList>("buttons");
        QTest::addColumn<bool>("searchHasEnded");
        QTest::addColumn<int>("plies");
        for (const bool ended : {false, true}) {
            const char* when = ended ? "with the reply on its way" : "in the search";
            QTest::addRow("undo %s", when) << QStringList{"Oops"} << ended << 0;
            QTest::addRow("home %s", when) << QStringList{"Home"} << ended << 1;
        }
        QTest::newRow("new game") << QStringList{"More", "New game"} << false << 0;
    }

    void noReplyLandsAfterACancel()
    {
        QFETCH(QStringList, buttons);
        QFETCH(bool, searchHasEnded);
        const Driver app;
        app.startGame("Standard Chess", "Ember");
        app.session().requestMove(Square::A2, Square::A3);
        if (searchHasEnded) {
            workerThreads()->waitForDone();
        }
        for (const QString& name : buttons) {
            app.button(name)->click();
        }
        app.playIfAsked();
        workerThreads()->waitForDone();
        QTest::qWait(50);
        QTEST(app.game().plyCount(), "plies");
    }

    void theWindowPaintsWhileEveryWorkerIsBusy()
    {
        const Driver app;
        app.startGame("Standard Chess", "Ember");
        app.window().resize(1920, 1080);
        workerThreads()->waitForDone();
        const int count = workerThreads()->maxThreadCount();
        QSemaphore painted;
        std::atomic_int gaveUp = 0;
        std::vector<BackgroundJob> jobs(count);
        for (BackgroundJob& job : jobs) {
            job.start([&](const StopFlag&) { return gaveUp += painted.tryAcquire(1, 10'000) ? 0 : 1; }, [](int) {});
        }
        app.window().grab();
        painted.release(count);
        workerThreads()->waitForDone();
        QCOMPARE(gaveUp.load(), 0);
    }

    void thePauseIsCancelledToo()
    {
        const Driver app;
        app.services().pace.friendsReply = std::chrono::milliseconds(200);
        app.startGame("Standard Chess", "Pip");
        app.session().requestMove(Square::E2, Square::E4);
        app.session().undo();
        QTest::qWait(400);
        QCOMPARE(app.game().plyCount(), 0);
        app.drag("d2d4");
        QTRY_COMPARE(app.game().plyCount(), 2);
    }

    void winsEarnABadgeAndThenTheNextFriend()
    {
        const Driver app;
        app.startGame("Standard Chess");
        for (int win = 1; win <= 3; ++win) {
            prepareMate(app, 1, "e2e4 f7f6 d2d4 g7g5");
            app.drag("d1h5");
            app.press("Oops");
            app.drag("d1h5"); // Winning the same game twice counts once.
            QCOMPARE(app.shows("You are ready to play Dot!"), win == 3);
            QCOMPARE(app.shows("Meet Dot! Loves to grab"), win == 1);
            QVERIFY(app.button("Dot"));
        }
        app.press("Dot");
        app.press("Play");
        app.press("Dot, playing White");
        app.press("Play someone else");
        QVERIFY(app.button("Pip")->accessibleDescription().contains("badge"));
        QVERIFY(!app.button("Dot")->accessibleDescription().contains("badge"));
    }

    void lossesBringTheFriendBefore()
    {
        const Driver app;
        app.services().family.changePlayer("first", [](Player& player) {
            player.results.set({.gameId = "earlier", .friendLevel = 5, .score = GameResult::Score::Won});
        });
        app.startGame("Standard Chess");
        for (int loss = 0; loss < 3; ++loss) {
            prepareMate(app, 5, "f2f3 e7e5");
            app.drag("g2g4");
            QTRY_VERIFY(app.game().isOver());
        }
        QVERIFY(app.shows("How about a game with Sprocket?"));
        QVERIFY(app.button("Sprocket"));
    }

    void aFriendTakesADrawUnlessAhead()
    {
        const Driver app;
        app.startGame("Standard Chess");
        for (const bool ahead : {true, false}) {
            prepareMate(app, 3, ahead ? "e2e4 d7d5 d1g4 c8g4" : "e2e4 e7e5");
            for (const char* name : {"More", "Draw", "Yes, a draw"}) {
                app.press(name);
            }
            QCOMPARE(app.remark().title, ahead ? "Bumble wants to play on." : "It's a draw!");
        }
    }

    void aTapOnTheTipOfTheHintsArrowPlaysIt()
    {
        const Driver app;
        app.startFrom("7k/8/6K1/8/8/8/8/R7 w - -");
        app.click("a8");
        app.press("Hint");
        QTRY_COMPARE(namesOf(app.marks().framed), "a1");
        app.press("Hint");
        QCOMPARE(app.game().plyCount(), 0);
        app.click("a8");
        QVERIFY(app.game().isOver());
    }

    void aHintComesInTwoStepsAndCountsOnce()
    {
        Driver app;
        app.setForChild("Fox", {"Hints: Three"});
        app.startFrom("7k/8/6K1/8/8/8/8/R7 w - -");
        for (int used = 1; used <= 3; ++used) {
            app.press("Hint");
            QTRY_COMPARE(namesOf(app.marks().framed), "a1");
            QVERIFY(app.marks().arrows.empty());
            app.press("Hint");
            QCOMPARE(app.marks().arrows, (std::vector<Attack>{{Square::A1, Square::A8}}));
            QVERIFY(app.shows("gives checkmate"));
            app.drag("a1a8");
            app.press("Oops");
        }
        QVERIFY(app.lacksButton("Hint"));
    }

    void tryingAgainLeavesTheSavedGameAlone()
    {
        const Driver app;
        app.startGame("Standard Chess");
        app.drag("e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 a2a3 f6h5");
        for (const char* name : {"Give up", "Fox gives up", "Look back"}) {
            app.press(name);
        }
        QTRY_VERIFY(app.button("Next moment"));
        for (int step = 0; step < 2 && app.lacks("led to checkmate"); ++step) {
            app.press("Next moment");
        }
        QCOMPARE(app.marks().arrows, (std::vector<Attack>{{Square::H5, Square::F7}}));
        app.drag("h5f7");
        QTRY_VERIFY(app.shows("Yes, that works!"));
        QCOMPARE(app.services().games.load(app.session().record().id)->game.plyCount(), 8);
        app.press("Close");
        QVERIFY(app.shows("Owl wins!"));
        QVERIFY(app.shows("h5, black knight"));
    }
};

ROOKLING_TEST(ComputerFriendTest)

} // namespace rookling::test

#include "computer_friend_test.moc"
