#include "app/games/games_driver.h"
#include "support/chess.h"
#include "support/test_runner.h"
#include "widgets/gate.h"

#include <QFileDialog>
#include <QListView>
#include <QSemaphore>
#include <QTest>

namespace rookling::test {

/// What a small child can reach destroys nothing.
class NothingLostTest : public QObject {
    Q_OBJECT

    static void playAFinishedGame(const GamesDriver& app)
    {
        app.startGame("Standard Chess");
        app.drag("f2f3 e7e5 g2g4 d8h4");
    }

    static int takeBacksUsed(const Driver& app, Color color) { return app.session().record().takeBacksUsed[color]; }

private slots:
    void everyFileDialogIsBehindTheGate_data()
    {
        QTest::addColumn<QStringList>("buttons");
        QTest::newRow("open") << QStringList{"Home", "My games", "Open"};
        QTest::newRow("export all") << QStringList{"Home", "My games", "Export all"};
        QTest::newRow("export one") << QStringList{"More", "Share", "Export game (PGN)"};
        QTest::newRow("the shortcut") << QStringList();
    }

    void everyFileDialogIsBehindTheGate()
    {
        QFETCH(const QStringList, buttons);
        const GamesDriver app;
        playAFinishedGame(app);
        for (const QString& name : buttons) {
            app.press(name);
            GamesDriver::waitForWork();
        }
        if (buttons.isEmpty()) {
            QTest::keySequence(app.window().windowHandle(), QKeySequence::Open);
        }
        QVERIFY(app.visible<QFileDialog>().isEmpty());
        app.passGate();
        QCOMPARE(app.visible<QFileDialog>().size(), 1);
    }

    void aPictureIsSavedWithNoDialogAndOverNothing()
    {
        const GamesDriver app;
        playAFinishedGame(app);
        for (int count = 1; count <= 3; ++count) {
            for (const char* name : {"More", "Share", "Save a picture"}) {
                app.press(name);
            }
            GamesDriver::waitForWork();
            app.press("OK");
            QCOMPARE(QDir(app.services().picturesPath).entryList({"*.png"}).size(), count);
        }
    }

    void deletedGamesWaitInTheBinUntilItIsEmptied()
    {
        GamesDriver app;
        for (const char* move : {"e2e4", "d2d4", "c2c4"}) {
            app.goHome();
            app.startGame("Standard Chess");
            app.drag(move);
        }
        app.openMyGames();
        app.choose(2, "Favourite");
        app.list().setCurrentIndex(app.list().model()->index(0, 0));
        for (int presses = 0; presses < 20; ++presses) {
            app.key(Qt::Key_Delete);
        }
        QCOMPARE(app.cards().size(), 1);
        app.passGate();
        QCOMPARE(app.savedCount(), 0);

        app.restart();
        app.openGrownUps("Data");
        QTRY_VERIFY(app.button("Bring it back"));
        app.press("Bring it back");
        QCOMPARE(app.savedCount(), 1);
        QTRY_VERIFY(app.button("Empty the bin"));
        app.press("Empty the bin");
        app.press("Yes, empty it");
        QTRY_VERIFY(app.shows("The bin is empty."));
        app.openMyGames();
        QCOMPARE(app.cards().size(), 1);
        QVERIFY(app.cards().first().contains("Favourite"));
    }

    void aRemovedPlayerComesBackFromTheBin()
    {
        GamesDriver app;
        app.setForChild("Fox", {"Remove", "Yes, remove"});
        QVERIFY(app.lacksButton("Fox"));
        app.openGrownUps("Data");
        QTRY_VERIFY(app.button("Bring everything back"));
        app.press("Bring everything back");
        app.restart();
        QVERIFY(app.button("Fox"));
    }

    void aFinishedGameOrAFavouriteStaysWhole_data()
    {
        QTest::addColumn<bool>("finished");
        QTest::newRow("finished") << true;
        QTest::newRow("a favourite") << false;
    }

    void aFinishedGameOrAFavouriteStaysWhole()
    {
        QFETCH(const bool, finished);
        GamesDriver app;
        app.startGame("Standard Chess");
        app.drag(finished ? "f2f3 e7e5 g2g4 d8h4" : "f2f3 e7e5 g2g4 a7a6");
        const QString id = app.session().record().id;
        app.openMyGames();
        if (!finished) {
            app.choose(0, "Favourite");
        }
        emit app.visible<Page>().constFirst()->visit(to::Board{app.services().games.load(id)});
        while (app.button("Oops") != nullptr) {
            app.press("Oops");
            if (app.button("Yes, take it back") != nullptr) {
                app.press("Yes, take it back");
            }
        }
        QCOMPARE(app.game().plyCount(), 0);
        QCOMPARE(app.services().games.load(id)->game.plyCount(), 4);
        app.drag("f2f3");
        QCOMPARE(app.savedCount(), 1);
        app.drag("a7a5");
        app.restart();
        QCOMPARE(app.moves(), "f2f3 a7a5");
        QCOMPARE(app.savedCount(), 2);
        QCOMPARE(app.services().games.load(id)->game.plyCount(), 4);
        QCOMPARE(app.services().games.load(id)->favourite, !finished);
    }

    void aTakeBackCostsWhoeverAskedOnce()
    {
        GamesDriver app;
        app.setForChild("Owl", {"Take-backs: Three"});
        app.startGame("Standard Chess");
        app.drag("e2e4 d7d5");
        for (int round = 1; round <= 4; ++round) {
            app.drag("d1g4 c8g4");
            app.press("Oops");
            app.press("Fox");
            app.press("Yes, take it back");
            QCOMPARE(app.moves(), "e2e4 d7d5");
            QCOMPARE(takeBacksUsed(app, Color::White), round);
            QCOMPARE(takeBacksUsed(app, Color::Black), 0);
        }
        app.drag("d1g4");
        for (int round = 1; round <= 3; ++round) {
            app.drag("a7a6");
            app.press("Oops");
            app.press("Owl");
        }
        QCOMPARE(takeBacksUsed(app, Color::Black), 3);
        // Owl has none left, so it can only be Fox who asks.
        app.drag("c8g4");
        app.press("Oops");
        QVERIFY(app.lacksButton("Owl"));
        app.press("Fox");
        app.press("Yes, take it back");
        QCOMPARE(app.moves(), "e2e4 d7d5");
        QCOMPARE(takeBacksUsed(app, Color::White), 5);
        app.press("Redo");
        QCOMPARE(takeBacksUsed(app, Color::White), 5);
    }

    void givingUpAgainstABareKingIsADraw()
    {
        const GamesDriver app;
        app.startFrom("7k/8/8/8/8/8/8/KQ6 w - -");
        for (const char* name : {"Give up", "Fox gives up"}) {
            app.press(name);
        }
        QCOMPARE(app.remark().title, "It's a draw!");
        QVERIFY(app.shows("too few pieces"));
    }

    void noPageWaitsForAStalledDisk()
    {
        const GamesDriver app;
        playAFinishedGame(app);
        QSemaphore disk;
        app.services().folder.diskThread()->start([&disk] { disk.acquire(); });
        const QSemaphoreReleaser releaser(disk);
        for (const char* name : {"Play again", "Play", "Home", "Map", "Home", "Puzzles", "Home", "My games"}) {
            app.press(name);
        }
        QVERIFY(app.shows("Looking through your games"));
        disk.release();
        QCOMPARE(app.cards().size(), 2);
    }
};

ROOKLING_TEST(NothingLostTest)

} // namespace rookling::test

#include "nothing_lost_test.moc"
