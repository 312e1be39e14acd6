#include "app/games/games_driver.h"
#include "disk/bin.h"
#include "disk/data_folder.h"
#include "games/new_game.h"
#include "notation/coordinates.h"
#include "pages/destination.h"
#include "pages/page.h"
#include "rules/random.h"

namespace rookling::test {

/// Oops loses no game, and a game has one result wherever it is shown.
class AbandonedLinesTest : public QObject {
    Q_OBJECT

    static void playLongGame(const GamesDriver& app, int plies)
    {
        Random random(3);
        GameRecord record = app.session().record();
        while (record.game.plyCount() < plies) {
            record.game.play(random.pick(record.game.legalMoves()));
        }
        emit app.visible<Page>().constFirst()->visit(to::Board{record});
    }

    static void oops(const GamesDriver& app, int times)
    {
        for (int done = 0; done < times; ++done) {
            app.press("Oops");
            if (app.button("Yes, take it back") != nullptr) {
                app.press("Yes, take it back");
            }
        }
    }

    static void playAnotherMove(const GamesDriver& app)
    {
        const MoveList moves = app.game().legalMoves();
        const Move undone = app.session().record().undoneMoves.back();
        app.drag(toQString(
            toUci(*std::find_if(moves.begin(), moves.end(), [undone](Move each) { return each != undone; }))));
    }

    static QStringList linesInBin(const Driver& app)
    {
        QStringList lines;
        app.services().folder.flush();
        for (const BinItem& item : bin::items(app.services().folder)) {
            lines << namesOf(SavedGames::gameIn(item)->game.moves());
        }
        return lines;
    }

    static void takeTheKing(const GamesDriver& app)
    {
        app.startGame("Capture the King");
        app.drag("f2f3 e7e6 g2g4 d8h4 a2a3 h4e1");
        QVERIFY(app.shows("Wins so far: Fox 0, Owl 1."));
    }

private slots:
    void aLongLineGoesToTheBinAndComesBackBesideTheNewOne()
    {
        GamesDriver app;
        app.startGame("Standard Chess");
        playLongGame(app, 40);
        const QString old = namesOf(app.game().moves());
        oops(app, 12);
        app.restart();
        playAnotherMove(app);
        const QString id = app.session().record().id;
        const QString line = namesOf(app.game().moves());
        QCOMPARE(linesInBin(app), QStringList{old});

        app.openGrownUps("Data");
        QTRY_VERIFY(app.button("Bring it back"));
        app.press("Bring it back");
        QCOMPARE(app.savedCount(), 2);
        QCOMPARE(namesOf(app.services().games.load(id)->game.moves()), line);
    }

    void smallTakeBacksLeaveNothingUntilTheyAddUp()
    {
        const GamesDriver app;
        app.startGame("Standard Chess");
        playLongGame(app, 40);
        const QString old = namesOf(app.game().moves());
        oops(app, 3);
        playAnotherMove(app);
        QCOMPARE(linesInBin(app), QStringList());
        while (app.game().plyCount() > 30) {
            oops(app, 3);
            playAnotherMove(app);
        }
        QVERIFY(linesInBin(app).contains(old));
    }

    void theBinKeepsBothGamesOfOneId()
    {
        GamesDriver app;
        app.startGame("Standard Chess");
        app.drag("e2e4");
        GameRecord newer = app.session().record();
        app.openMyGames();
        app.choose(0, "Delete");
        newer.game = gameOf(startFen, "e2e4 e7e5 g1f3");
        app.services().folder.flush();
        app.services().games.save(newer);
        app.openGrownUps("Data");
        QTRY_VERIFY(app.button("Bring everything back"));
        app.press("Bring everything back");
        QCOMPARE(app.savedCount(), 2);
        QCOMPARE(app.services().games.load(newer.id)->game.plyCount(), 3);
        QCOMPARE(linesInBin(app), QStringList());
    }

    void anEndingThatIsTakenBackCountsNowhere()
    {
        const GamesDriver app;
        takeTheKing(app);
        const QString first = namesOf(app.game().moves());
        oops(app, 1);
        app.drag("f7f6 e1f2 a7a6 f2g3 a6a5 g3h4 e8e7 h4h5 e7f7 h5g6 a5a4 g6f7");
        QVERIFY(app.shows("Fox wins!"));
        QVERIFY(app.shows("Wins so far: Fox 1, Owl 0."));
        app.openMyGames();
        QCOMPARE(app.cards().size(), 1);
        QVERIFY(app.cards().first().contains("Fox won"));
        app.openChild("Fox");
        QVERIFY(app.shows("Games finished: 1. Won: 1. Drawn: 0. Lost: 0."));
        QCOMPARE(linesInBin(app), QStringList{first});
    }

    void aReopenedGameWaitsAtHomeAndRedoEndsItAgain()
    {
        GamesDriver app;
        takeTheKing(app);
        oops(app, 1);
        app.goHome();
        QVERIFY(app.button("Keep playing"));
        QVERIFY(app.services().family.activePlayer().results.games().isEmpty());
        app.restart();
        QCOMPARE(app.game().plyCount(), 5);
        app.press("Redo");
        QVERIFY(app.shows("Wins so far: Fox 0, Owl 1."));
        QCOMPARE(app.services().family.activePlayer().results.games().size(), 1);
    }

    void aSecondTryAtAnOldGameIsAGameOfItsOwnEverywhere()
    {
        const GamesDriver app;
        takeTheKing(app);
        app.openMyGames();
        emit app.visible<Page>().constFirst()->visit(to::Board{app.services().games.load(app.session().record().id)});
        oops(app, 1);
        app.drag("h4f2 e1f2 e8e7 f2g3 e7f6 g3h4 f6g5 h4g5");
        QVERIFY(app.shows("Wins so far: Fox 1, Owl 1."));
        QCOMPARE(app.savedCount(), 2);
        app.openChild("Fox");
        QVERIFY(app.shows("Games finished: 2. Won: 1. Drawn: 0. Lost: 1."));
    }
};

ROOKLING_TEST(AbandonedLinesTest)

} // namespace rookling::test

#include "abandoned_lines_test.moc"
