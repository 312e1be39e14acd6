#include "app/games/games_driver.h"
#include "content/variants.h"
#include "games/new_game.h"
#include "pages/games/saved_games_model.h"

#include <QLineEdit>
#include <QListView>

namespace rookling::test {

class MyGamesTest : public QObject {
    Q_OBJECT

    /// Leaves a finished game in row 1, and in row 0 an unfinished one that is on the board.
    static void playTwoGames(const GamesDriver& app)
    {
        app.startGame("Standard Chess");
        app.drag("f2f3 e7e5 g2g4 d8h4");
        app.press("Home");
        app.startGame("Capture the King");
        app.drag("e2e4");
        app.openMyGames();
    }

private slots:
    void anEmptyListSaysSo()
    {
        const GamesDriver app;
        app.openMyGames();
        QVERIFY(app.shows("will wait for you here"));
        QVERIFY(app.lacksButton("Export all"));
    }

    void cardsGivePlayersResultRulesAndDate()
    {
        const GamesDriver app;
        playTwoGames(app);
        const QString today = QLocale().toString(QDate::currentDate(), "d MMM yyyy");
        QCOMPARE(app.cards(), QStringList({"Fox and Owl, Not finished, Capture the King, " + today,
                                           "Fox and Owl, Owl won, Standard Chess, " + today}));
        QVERIFY(app.shows("Owl won"));
    }

    void aFilterIsRightWhateverItsCacheHolds()
    {
        const GamesDriver app;
        Services& services = app.services();
        const auto favourites = [&services] {
            services.folder.flush();
            SavedGamesModel model(services, nullptr);
            model.setFilter({.favouritesOnly = true});
            return QTest::qWaitFor([&model] { return !model.isSearching(); }) ? model.rowCount() : -1;
        };
        GameRecord record = newGame(services.family, *findVariant(standardChessId), seatsForTwo(services.family), 1);
        services.games.save(record);
        QCOMPARE(favourites(), 0);
        record.favourite = true;
        services.games.save(record);
        QCOMPARE(favourites(), 1);
        QFile cache(services.folder.path() + "/games.cache");
        QVERIFY(cache.resize(cache.size() - 20));
        QCOMPARE(favourites(), 1);
        services.games.discard(record.id);
        QCOMPARE(favourites(), 0);
    }

    void aFilterDoesNotHoldEveryGameThatItFinds()
    {
        const GamesDriver app;
        Services& services = app.services();
        for (int number = 0; number < 250; ++number) {
            GameRecord record =
                newGame(services.family, *findVariant(standardChessId), seatsForTwo(services.family), 1);
            record.favourite = true;
            services.games.save(record);
        }
        SavedGamesModel model(services, nullptr);
        model.setFilter({.favouritesOnly = true});
        QTRY_VERIFY_WITH_TIMEOUT(!model.isSearching(), 60'000);
        QCOMPARE(model.rowCount(), 250);
        QVERIFY(!model.recordAt(249));
        QTRY_VERIFY(model.recordAt(249));
    }

    void aSheetNeverOutlivesItsPage()
    {
        const GamesDriver app;
        app.startGame("Standard Chess");
        app.drag("e2e4");
        app.openMyGames();
        app.clickCard(0);
        QVERIFY(app.button("Delete"));
        app.startFrom(startFen);
        QVERIFY(app.lacksButton("Delete"));
        QVERIFY(app.button("Flip"));
    }

    void anOlderGameResumes()
    {
        const GamesDriver app;
        playTwoGames(app);
        app.paste("1. d4 d5");
        app.openMyGames();
        QVERIFY(app.cards().first().endsWith("Added " + QLocale().toString(QDate::currentDate(), "d MMM yyyy")));
        app.choose(1, "Keep playing");
        app.drag("e7e5");
        QCOMPARE(app.moves(), "e2e4 e7e5");
        QCOMPARE(app.savedCount(), 3);
    }

    void studyStepsAndPlayingOnLeavesTheOriginal()
    {
        const GamesDriver app;
        playTwoGames(app);
        app.choose(1, "Study");
        QCOMPARE(fenOf(app.board().scene().position), startFen);
        app.key(Qt::Key_End);
        QCOMPARE(app.remark().title, "Owl wins!");
        QVERIFY(app.lacksButton("Play on"));
        app.press("Back");
        app.key(Qt::Key_Left);
        app.press("Play on");
        app.drag("e2e4");
        QCOMPARE(app.moves(), "f2f3 e7e5 e2e4");
        app.openMyGames();
        QCOMPARE(app.cards().size(), 3);
        QVERIFY(app.cards().at(2).contains("Owl won"));
    }

    void aFavouriteOnTheBoardSurvivesTheNextMove()
    {
        GamesDriver app;
        playTwoGames(app);
        app.choose(0, "Favourite");
        app.choose(0, "Keep playing");
        app.drag("e7e5");
        app.restart();
        app.openMyGames();
        app.press("Favourites");
        QTRY_COMPARE(app.cards().size(), 1);
        QVERIFY(app.cards().first().contains("Capture the King"));
        app.choose(0, "Favourite");
        QVERIFY(app.shows("No game like that"));
    }

    void filtersByPlayerAndByName()
    {
        const GamesDriver app;
        for (int number = 0; number < 30; ++number) {
            app.paste(QString("[White \"%1\"]\n[Round \"%2\"]\n1. e4").arg(number == 0 ? "owl" : "Judit").arg(number));
        }
        app.press("Home");
        playTwoGames(app);
        app.press("Fox");
        app.press("Owl");
        QTRY_COMPARE(app.cards().size(), 3);
        app.press("Owl");
        QTest::keyClicks(app.visible<QLineEdit>().first(), "JUD\r");
        QTRY_COMPARE(app.cards().size(), 29);
    }

    void theGameOnTheBoardStaysDeleted()
    {
        GamesDriver app;
        playTwoGames(app);
        app.choose(0, "Delete");
        QCOMPARE(app.cards().size(), 1);
        app.press("Home");
        QVERIFY(app.lacksButton("Keep playing"));
        app.window().close();
        app.restart();
        QCOMPARE(app.savedCount(), 1);
        QVERIFY(app.button("My games"));
    }

    void theKeyboardDeletesAndUndoBringsAllBack()
    {
        const GamesDriver app;
        playTwoGames(app);
        const QStringList before = app.cards();
        app.key(Qt::Key_Delete);
        app.key(Qt::Key_Delete);
        QCOMPARE(app.savedCount(), 0);
        app.openMyGames();
        QTest::keySequence(app.window().windowHandle(), QKeySequence::Undo);
        app.press("Bring it back");
        QCOMPARE(app.cards(), before);
        QCOMPARE(app.savedCount(), 2);
        QVERIFY(app.services().keeper.hasUnfinishedGame());
        app.key(Qt::Key_Return);
        app.key(Qt::Key_Return);
        app.drag("e7e5");
        QCOMPARE(app.moves(), "e2e4 e7e5");
    }

    void aDamagedFileCostsOnlyItself()
    {
        const GamesDriver app;
        playTwoGames(app);
        QVERIFY(QFile::copy(app.writeFile("junk", "{\"version\": 1, \"mov"), app.dataPath() + "/games/9.json"));
        app.openMyGames();
        QTRY_COMPARE(app.cards().size(), 2);
        QVERIFY(app.shows("set aside"));
    }
};

ROOKLING_TEST(MyGamesTest)

} // namespace rookling::test

#include "my_games_test.moc"
