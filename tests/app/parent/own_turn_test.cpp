#include "app/games/games_driver.h"
#include "disk/data_folder.h"
#include "games/new_game.h"
#include "pages/home/home_page.h"
#include "pages/home/who_page.h"
#include "widgets/gate.h"

#include <QListView>

#include <QFile>

namespace rookling::test {

/// Several children at one computer.
class OwnTurnTest : public QObject {
    Q_OBJECT

    static void pressAll(const Driver& app, const QStringList& names)
    {
        for (const QString& name : names) {
            app.press(name);
        }
    }

    static void play(const Driver& app, const QString& move)
    {
        app.drag(move);
        QTRY_COMPARE(app.game().plyCount(), 2);
    }

    static void limitFox(const Driver& app)
    {
        app.services().family.changePlayer("first", [](Player& player) { player.playTime.dailyMinutes = 30; });
    }

    static int suitedAfter(const QString& results) { return logOf(results).suitedLevel(1); }

    static ResultsLog logOf(const QString& results)
    {
        ResultsLog log;
        int number = 0;
        for (const QString& each : results.split(u' ')) {
            log.set({.gameId = QString::number(++number),
                     .friendLevel = each.sliced(1).toInt(),
                     .score = static_cast<GameResult::Score>(QStringView(u"+=-").indexOf(each[0]))});
        }
        return log;
    }

private slots:
    void threeChildrenAndAGuestEachFindTheirOwnGameOnOtherDays()
    {
        Driver app;
        app.services().family.addPlayer();
        const auto nextDay = [&app](const QString& name) {
            app.restartToFirstScreen([&app] { app.now().day = app.now().day.addDays(1); });
            QVERIFY(app.shows("Who is here?"));
            app.press(name);
        };
        pressAll(app, {"Standard Chess", "Someone beside me", "Owl", "Fewer pieces", "No clock", "5 minutes", "Play"});
        app.drag("g1f3");
        app.goHome();
        app.startGame("Standard Chess", "Pip");
        play(app, "e2e4");
        pressAll(app, {"Home", "Fox", "Owl"});
        QVERIFY(app.lacks("Your game with Pip"));
        app.startGame("Standard Chess", "Pip");
        play(app, "d2d4");
        nextDay("Cat");
        QVERIFY(app.lacksButton("Keep playing"));
        pressAll(app, {"Standard Chess", "Someone beside me", "Just play", "Piece cards", "Play"});
        QCOMPARE(app.session().record().seats[Color::Black], Seat());
        const Terms catsTerms = app.session().record().terms;
        QVERIFY(catsTerms.cards != ByColor<int>() && !app.session().record().clock &&
                !app.session().record().hasHeadStart());
        const QString catsMove = namesOf(std::vector{app.game().legalMoves()[0]});
        app.drag(catsMove);

        for (const auto& [name, move] :
             QList<std::pair<QString, QString>>{{"Fox", "e2e4"}, {"Cat", catsMove}, {"Owl", "d2d4"}}) {
            nextDay(name);
            QCOMPARE(app.shows("Your game with Fox") || app.shows("Your game with Owl"), name != "Cat");
            app.press("Keep playing");
            QTRY_VERIFY(!app.visible<BoardView>().isEmpty());
            QCOMPARE(namesOf(app.game().upTo(1).moves()), move);
            QVERIFY(app.session().record().terms == (name == "Cat" ? catsTerms : Terms()));
        }
    }

    void aGameForTwoGoesOnWhenBothAreThere()
    {
        Driver app;
        app.startGame("Standard Chess");
        app.drag("e2e4");
        pressAll(app, {"Home", "Keep playing", "Home"});
        app.startGame("Standard Chess", "Pip");
        play(app, "d2d4");
        app.restartToFirstScreen();
        pressAll(app, {"Fox", "Your game with Owl"});
        QVERIFY(app.shows("Is Owl here too?"));
        pressAll(app, {"Not now", "Fox", "Owl", "Keep playing"});
        QVERIFY(app.shows("Is Fox here too?"));
        app.press("Yes, we are both here");
        QTRY_COMPARE(namesOf(app.game().moves()), "e2e4");

        app.drag("f7f6 d2d4 g7g5 d1h5");
        app.goHome();
        QVERIFY(app.lacksButton("Keep playing"));
    }

    void aStrayTapOnAFriendPushesNoGameAway()
    {
        const Driver app;
        app.startGame("Standard Chess", "Pip");
        play(app, "e2e4");
        pressAll(app, {"Home", "Standard Chess", "Pip", "Play", "Home", "Keep playing"});
        QTRY_COMPARE(app.game().plyCount(), 2);
    }

    void aGameForTwoIsNotDeletedBehindTheOthersBack()
    {
        GamesDriver app;
        app.startGame("Standard Chess");
        app.drag("e2e4");
        app.restartToFirstScreen();
        app.press("Owl");
        app.openMyGames();
        app.choose(0, "Delete");
        QCOMPARE(app.savedCount(), 1);
        app.passGate();
        QCOMPARE(app.savedCount(), 0);
    }

    void anUpgradeFindsEachChildsGameAndAMissingOneGoes()
    {
        Driver app;
        app.startGame("Standard Chess", "Pip");
        play(app, "e2e4");
        const QString foxes = app.session().record().id;
        pressAll(app, {"Home", "Fox", "Owl"});
        app.startGame("Standard Chess", "Pip");
        play(app, "d2d4");
        app.services().family.changePlayer("first", [](Player& player) { player.waiting = {.areKnown = false}; });
        app.restartToFirstScreen();
        app.press("Fox");
        QVERIFY(app.button("Keep playing"));

        app.restartToFirstScreen([&] { QVERIFY(QFile::remove(app.dataPath() + "/games/" + foxes + ".json")); });
        pressAll(app, {"Fox", "Keep playing"});
        QTRY_VERIFY(app.lacksButton("Keep playing"));
        QCOMPARE(app.visible<HomePage>().size(), 1);
    }

    void anOnlyChildIsNotAskedAndNoWayHomeSkipsTheQuestion()
    {
        Driver app;
        app.restartToFirstScreen();
        pressAll(app, {"Someone new", "Home"});
        QCOMPARE(app.visible<WhoPage>().size(), 1);
        app.services().family.removePlayer("second");
        app.restartToFirstScreen();
        QCOMPARE(app.visible<HomePage>().size(), 1);
    }

    void anothersGameIsOnlyForLookingAt()
    {
        const GamesDriver app;
        app.startGame("Standard Chess", "Pip");
        play(app, "e2e4");
        const QString foxes = app.session().record().id;
        pressAll(app, {"Home", "Fox", "Owl"});
        app.openMyGames();
        QCOMPARE(app.cards(), {});
        app.press("Everyone");
        QCOMPARE(app.cards().size(), 1);
        app.list().setFocus();
        app.key(Qt::Key_Delete);
        QCOMPARE(app.cards().size(), 1);
        app.key(Qt::Key_Return);
        QVERIFY(app.lacksButton("Delete") && app.lacksButton("Keep playing"));
        pressAll(app, {"Study", "Next", "Play on"});
        QVERIFY(app.session().record().id != foxes);
        QCOMPARE(app.session().record().seats[Color::White].playerId, "second");
    }

    void secretPicturesStandInForTheGate()
    {
        Driver app;
        limitFox(app);
        app.openChild("Owl");
        pressAll(app, {"Secret pictures", "Sun", "Apple", "Boat"});
        QVERIFY(app.shows("The pictures are: Sun, Apple, Boat."));
        pressAll(app, {"Home", "Fox", "Owl", "Apple", "Sun", "Boat"});
        QVERIFY(app.shows("Those were not your pictures"));
        pressAll(app, {"Sun", "Apple", "Boat"});
        QVERIFY(app.shows("Hello, Owl!"));

        // A new start asks again, and does not forget the wrong guesses.
        for (int guess = 0; guess < Player::mostWrongSecrets; ++guess) {
            app.restartToFirstScreen();
            pressAll(app, {"Owl", "Sun", "Sun", "Sun"});
        }
        QCOMPARE(app.visible<GateSheet>().size(), 1);
        app.passGate();
        QVERIFY(app.shows("Hello, Owl!"));
        QCOMPARE(app.services().family.activePlayer().wrongSecrets, 0);
    }

    void sheSeesHerOwnTimeOnly()
    {
        Driver app;
        limitFox(app);
        app.restartToFirstScreen();
        app.press("Fox");
        app.now().steady += std::chrono::minutes(2);
        app.press("Minutes left today: 30");
        QVERIFY(app.button("Minutes left today: 28"));
        pressAll(app, {"Fox", "Owl"});
        app.passGate();
        QVERIFY(app.lacks("Minutes left today"));
    }

    void oopsSpendsTheAllowanceOfTheChildWhoAsks()
    {
        const Driver app;
        for (const char* id : {"first", "second"}) {
            app.services().family.changePlayer(id, [](Player& player) { player.take(Preset::Learning); });
        }
        app.startGame("Standard Chess");
        app.drag("e2e4 e7e5");
        pressAll(app, {"Oops", "Fox", "Yes, take it back"});
        QCOMPARE(app.game().plyCount(), 0);
        QCOMPARE(app.session().takeBacksLeft(Color::White), 2);
        QCOMPARE(app.session().takeBacksLeft(Color::Black), 3);
        app.drag("d2d4 d7d5");
        pressAll(app, {"Oops", "Owl"});
        QCOMPARE(app.game().plyCount(), 1);
        QCOMPARE(app.session().takeBacksLeft(Color::White), 2);
        QCOMPARE(app.session().takeBacksLeft(Color::Black), 2);
    }

    void theRecommendedFriendFollowsHerResults()
    {
        QCOMPARE(suitedAfter("-8"), 1);
        QCOMPARE(suitedAfter("+1 +1 -8 +1"), 2);
        QCOMPARE(suitedAfter("+1 +1 =1 +1"), 1);
        QCOMPARE(suitedAfter("+4 +1 +1 +1"), 4);
        QCOMPARE(suitedAfter("+4 -4 -3 -4"), 3);
        QCOMPARE(logOf("+1").notchOf(2), -2);
        QCOMPARE(logOf("+2 +2 =2 +2 -2 +3").notchOf(2), 0);
        QCOMPARE(suitedAfter("+2 +2 +2 +2"), 2);
        QCOMPARE(suitedAfter("+2 +2 +2 +2 +2"), 3);

        const Driver app;
        app.startGame("Standard Chess", "Ember");
        pressAll(app, {"Home", "Standard Chess"});
        QVERIFY(app.button("Pip")->accessibleDescription().contains("next step"));
    }
};

ROOKLING_TEST(OwnTurnTest)

} // namespace rookling::test

#include "own_turn_test.moc"
