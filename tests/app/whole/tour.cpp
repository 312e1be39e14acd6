#include "app/whole/tour.h"

#include "app/link/two_computers.h"
#include "content/catalogue.h"
#include "content/text.h"
#include "disk/data_folder.h"
#include "notation/coordinates.h"
#include "pages/grownups/week_section.h"
#include "pages/home/post_tiles.h"
#include "pages/learn/exercise_page.h"
#include "pages/shared/limit_guard.h"
#include "table/player_card.h"
#include "widgets/card.h"
#include "widgets/sheet.h"
#include "widgets/whirl.h"

namespace rookling::test {
namespace {

using LookAt = std::function<void(const QString&)>;

void tourFinishing(const GamesDriver& app, const LookAt& look)
{
    app.press("Little games");
    app.startGame("Mate with Two Rooks", "Pip");
    look("finishing-offer");
    app.press("Show me how");
    look("finishing");
}

void tourGames(const GamesDriver& app, const LookAt& look)
{
    app.press("Fox");
    look("players");
    app.press("Someone new");
    look("welcome");
    app.press("Cat");
    look("first-try");
    app.goHome();
    look("beginners-home");
    app.press("Cat");
    app.press("Fox");
    app.press("Standard Chess");
    look("opponents");
    app.press("Someone beside me");
    look("partners");
    app.press("Owl");
    look("before-a-first-game");
    app.press("Fewer pieces");
    app.press("Without the queen, rooks and knights");
    look("fewer-pieces");
    app.press("As it is");
    app.press("Hidden pawn");
    look("hands");
    app.press("Done");
    app.press("No clock");
    look("clocks");
    app.press("Each their own");
    look("two-clocks");
    app.press("Done");
    app.press("Play");
    look("play-start");
    QTest::mouseClick(app.visible<PlayerCard>().constLast(), Qt::LeftButton);
    look("seats");
    app.press("Close");
    app.drag("e2e4 e7e5 g1f3 b8c6 d2d4 e5d4 f3d4 g8f6 b1c3 f8b4 c3d5");
    look("play");
    app.press("Give up");
    look("give-up");
    app.press("No, keep playing");
    app.press("More");
    app.press("Draw");
    look("draw");
    app.press("No, keep playing");
    app.press("More");
    look("more");
    for (const char* choice : {"Board and pieces", "Share"}) {
        app.press(choice);
        look(QString(choice).toLower().replace(u' ', u'-'));
        app.press("Close");
        app.press("More");
    }
    app.press("Close");
    app.drag("d4c6 b4c3");
    look("check");
    app.drag("b2c3 f6e4 c6d8 e4c3 d8f7 c3d1 f7h8 d1f2 c1h6 f2h1 h6g7");
    look("many-captures");

    app.startFrom("8/2P4k/8/8/8/8/8/K7 w - - 0 1");
    app.drag("c7c8");
    look("promotion");
    app.press("Cancel");

    app.goHome();
    app.startGame("Standard Chess");
    app.drag("e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5f7");
    look("checkmate");
    app.press("Look back");
    QTRY_VERIFY(app.button("Next moment") != nullptr);
    look("look-back");
    while (app.button("Hint") == nullptr && app.button("Next moment") != nullptr) {
        app.press("Next moment");
    }
    look("look-back-mistake");
    app.drag("a7a6");
    QTRY_VERIFY(app.button("Try again") != nullptr);
    look("second-try");
    app.press("Close");

    app.goHome();
    app.startGame("Standard Chess");
    for (const char* moves : {"e2e4", "e2e4 e7e5"}) {
        app.drag(moves);
        app.session().resign(app.session().sideToMove());
        QTest::qWait(1);
        app.press("Play again");
        look("before-a-game");
        app.press("Play");
    }
    for (const char* name : {"Home", "Standard Chess", "Far away"}) {
        app.press(name);
    }
    app.passGate();
    look("pen-friend");
    QTest::mouseClick(app.visible<Sheet>().constLast()->findChildren<Button*>().rbegin()[1], Qt::LeftButton);
    app.drag("e2e4");
    look("post-to-send");
    for (const char* name : {"Answer", "Send"}) {
        app.press(name);
        app.passGate();
        look(QString("post-") + QString(name).toLower());
        app.press(app.button("Copy the text") ? "Copy the text" : "Paste");
        app.press("Close");
    }
    look("post-waiting");
    app.goHome();
    QTRY_VERIFY(app.visible<PostTiles>().size() == 1);
    look("home-post");

    app.goHome();
    app.press("Little games");
    look("little-games");
    app.startGame("Quest Cards");
    look("quest-cards");
}

void tourLink(const GamesDriver& app, const LookAt& look)
{
    app.press("Standard Chess");
    app.press("On another computer");
    app.passGate();
    look("grown-ups-allow");
    app.press("Allow");
    look("invite-or-join");
    app.press("Join");
    look("join");
    app.press("Help for grown-ups");
    app.press("Windows");
    look("network-help");
    app.key(Qt::Key_Escape);
    {
        Stranger host(app);
        host.listen(net::writeMessage(net::says::Table{net::newToken(), "cat", "standard", host.port()}));
        QTRY_VERIFY(app.visible<Page>().constFirst()->nextStep().widget->inherits("QAbstractButton"));
        look("tables");
        QTest::mouseClick(app.visible<Page>().constFirst()->nextStep().widget, Qt::LeftButton);
    }
    QTRY_VERIFY(app.button("Apple"));
    app.press("Apple");
    look("picture-code");
    app.press("Back");
    app.press("Back");
    app.press("Invite");
    look("invite");
    Stranger guest(app);
    net::says::Knock knock = knockFor(app);
    knock.wishes = {"cat", {.enPassant = false, .castling = false}, {Square::D1}};
    guest.call();
    guest.send(knock);
    QTRY_VERIFY(app.button("Yes, play"));
    look("guest-knocks");
    app.press("Yes, play");
    look("linked-game");
    app.press("Say");
    look("phrases");
    app.press("Close");
    guest.hangUp();
    QTRY_VERIFY(app.session().isLinkDown());
    look("link-lost");
    QCOMPARE(app.visible<Page>().constFirst()->nextStep().widget.data(), app.button("Other games"));
    app.press("Other games");
    QCOMPARE(app.visible<Page>().constFirst()->nextStep().widget.data(), app.button("My journey"));
}

void tourLessons(const GamesDriver& app, const LookAt& look)
{
    app.press("Map");
    look("map");
    app.press("The Sky");
    look("map-of-another-land");
    app.press("The Meadow");
    app.press("The knight");
    look("stop");
    app.press("The knight");
    look("demonstration");
    app.press("Next");
    look("exercise");
    app.press("Hint");
    look("exercise-hint");
    const Attack shown = app.marks().arrows.at(0);
    app.drag(toQString(squareName(shown.from) + squareName(shown.to)));
    look("exercise-solved");
    app.press("Map");
    for (const char* name : {"The Mountain", "Checkmate or stalemate?", "Checkmate or stalemate?"}) {
        app.press(name);
    }
    while (app.visible<ExercisePage>().isEmpty() && app.button("Next") != nullptr) {
        app.press("Next");
    }
    look("question");
    app.press("Map");
    app.goHome();
    app.press("Puzzles");
    look("puzzles");
    app.press("Fork");
    look("puzzle");
    app.press("Puzzles");
    app.goHome();
    app.press("Rule book");
    look("rule-book");
    app.press("Castling");
    look("rule");
    app.press("Back");
}

void tourTale(const GamesDriver& app, const LookAt& look)
{
    emit app.visible<Page>().constFirst()->visit(to::Story{"meet-setup"});
    look("tale");
    app.press("Map");
    app.services().family.changePlayer(app.services().family.activePlayer().id, [](Player& player) {
        player.journey.from = "knight";
        player.castle.sittings = 1;
    });
    emit app.visible<Page>().constFirst()->visit(to::Rest{});
    look("rest");
    app.press("Stop for now");
    look("see-you");
    app.press("Go home");
}

void tourMyGames(const GamesDriver& app, const LookAt& look)
{
    app.openMyGames();
    look("my-games");
    app.clickCard(1);
    look("game-choices");
    app.press("Study");
    look("study-start");
    app.press("Next");
    look("study");
    app.drag("a7a6");
    QTRY_VERIFY(app.remark().title != QCoreApplication::translate("StudyCoach", "Let me see."));
    look("study-try");
    app.press("More");
    look("study-more");
    app.press("Write a note");
    look("study-note");
    for (const char* name : {"Done", "Close", "Score sheet"}) {
        app.press(name);
    }
    look("score-sheet-empty");
    app.drag("e2e4 e7e5");
    look("score-sheet");
    app.press("Done");
    look("score-sheet-done");
    for (const char* name : {"I won", "Close", "Set up"}) {
        app.press(name);
    }
    look("editor");
    app.paste("1. e4 e5 *\n\n1. d4 d5 2. Ke3 *\n\n1. f3 e5 2. g4 Qh4# 0-1");
    look("chooser");
    app.clickCard(1);
    look("broken-game");
    app.press("Close");
}

void tourHomework(const GamesDriver& app, const LookAt& look)
{
    app.paste("[FEN \"8/8/8/4k3/8/8/8/R3K3 w - - 0 1\"]\n\n*\n\n1. e4 e5 *\n\n"
              "[FEN \"6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1\"]\n\n1. Ra8# *");
    look("homework-children");
    app.press("Done");
    look("homework");
    QTest::keyClick(app.window().focusWidget(), Qt::Key_Space);
    look("homework-to-play-out");
    app.press("Skip");
    look("homework-to-watch");
    app.press("Puzzles");
    app.press("Grown-ups");
    app.passGate();
    look("homework-tools");
    app.press("Worksheet");
    look("homework-worksheet");
    app.press("Close");
    app.openMyGames();
    app.press("Set up");
    app.press("Puzzle");
    app.passGate();
    look("puzzle-maker");
    app.drag("e2e4");
    app.press("Give it");
    look("puzzle-maker-children");
    app.press("Done");
    GamesDriver::waitForWork();
    app.press("Puzzles");
    look("puzzles-with-homework");
    app.press("Homework");
    look("homework-sets");
}

void tourAlbum(const GamesDriver& app, const LookAt& look)
{
    app.press("My castle");
    look("castle");
    app.press("Got one!");
    app.press("Got one!");
    look("sticker");
    app.press("Close");
    for (int page = 0; page < 6 && app.button("Safe in the castle") == nullptr; ++page) {
        app.press("More stickers");
    }
    app.press("Safe in the castle");
    look("empty-place");
    app.press("Close");
}

void tourGrownUps(const GamesDriver& app, const LookAt& look)
{
    app.press("Grown-ups");
    look("gate");
    app.passGate();
    for (const char* tab : {"Print", "This computer", "Data", "Children"}) {
        app.press(tab);
        // The bin is read in the background, and its new height climbs one layout with each pass.
        app.services().folder.diskThread()->waitForDone();
        for (int pass = 0; pass < 6; ++pass) {
            QCoreApplication::sendPostedEvents();
        }
        look("grown-ups-" + QString(tab).toLower().replace(u' ', u'-'));
    }
    const auto* card = app.visible<WeekSection>().constFirst()->findChild<Card*>();
    QTest::mouseClick(card->findChild<Button*>(), Qt::LeftButton);
    look("grown-ups-child");
    app.press("Single switches");
    look("grown-ups-single-switches");
}

void tourSiblings(const GamesDriver& app, const LookAt& look)
{
    Family& family = app.services().family;
    const Player owl = *family.findPlayer("second");
    app.startGame("Standard Chess");
    app.drag("e2e4 e7e5");
    app.press("More");
    QTest::mouseClick(app.visible<Sheet>().constFirst()->findChildren<Button*>().constLast(), Qt::LeftButton);
    app.passGate();
    look("grown-ups-help-at-the-board");
    app.press("Learning");
    app.press("Back to the game");
    app.press("Oops");
    look("who-takes-back");
    app.press("Close");

    family.changePlayer(owl.id, [](Player& player) { player.secretPictures = {"sun", "sun", "sun"}; });
    app.services().limits.setAnyoneHere(false);
    app.press("Home");
    look("who-is-here");
    app.press("Owl");
    look("secret-pictures");
    for (const char* name : {"Sun", "Sun", "Sun", "Keep playing"}) {
        app.press(name);
    }
    look("are-both-here");
    for (const char* name : {"Not now", "Owl", "Fox"}) {
        app.press(name);
    }
    family.changePlayer(owl.id, [&owl](Player& player) { player = owl; });
}

void tourPlayTime(const GamesDriver& app, const LookAt& look)
{
    const auto setPlayTime = [&app](int dailyMinutes, int minutesPlayed) {
        app.services().family.changePlayer("first", [&](Player& player) {
            player.playTime = {dailyMinutes, QDate::currentDate(), minutesPlayed * 60};
        });
        app.key(Qt::Key_Shift);
    };
    setPlayTime(30, 28);
    look("last-minutes");
    app.press("All right");
    setPlayTime(30, 30);
    look("goodbye");
    app.press("Owl");
    look("gate-with-a-reason");
    app.press("Close");
    app.press("More time");
    app.passGate();
    look("grown-ups-more-time");
    app.press("15 minutes");
    setPlayTime(0, 0);
    app.services().family.changeSettings([](Settings& settings) { settings.gateCode = "2580"; });
    app.press("Grown-ups");
    look("gate-with-a-code");
    app.press("Close");
    app.services().family.changeSettings([](Settings& settings) { settings.gateCode.clear(); });
}

void tourFairGames(const GamesDriver& app, const LookAt& look)
{
    const auto start = [&app, &look](const char* way, const char* step) {
        for (const char* name : {"Standard Chess", "Someone beside me", "Just play", way, step, "Play"}) {
            app.press(name);
        }
        look(QString("start-with-") + QString(way).toLower().replace(u' ', u'-'));
        while (app.game().plyCount() < 2) {
            app.drag(namesOf(std::vector{app.game().legalMoves()[0]}));
        }
    };
    start("Turn the board", "Fox");
    app.press("Turn the board");
    qDeleteAll(app.visible<Whirl>());
    look("turn-the-board");
    app.goHome();
    start("Piece cards", "Cards for both");
    look("piece-cards");
}

void tourPictureTable(const GamesDriver& app, const LookAt& look)
{
    Family& family = app.services().family;
    const auto layFor = [&family](TableStyle table, Seating seating) {
        family.changePlayer(family.activePlayer().id, [table](Player& player) { player.look.table = table; });
        family.changeSettings([seating](Settings& settings) { settings.seating = seating; });
    };
    const bool hadMotion = family.settings().motion;
    family.changeSettings([](Settings& settings) { settings.motion = false; });
    layFor(TableStyle::Picture, Seating::SideBySide);
    app.startGame("Standard Chess", "Pip");
    app.session().amend(
        [](GameRecord& record) { QVERIFY(playUci(record.game, "e2e4 d7d5 e4d5 g8f6 b1c3 f6d5 c3d5 e7e5 g1f3 f7f6")); });
    app.session().view(app.game().plyCount());
    app.press("Pip");
    look("picture-table");
    app.press("More");
    look("picture-table-more");
    app.press("Give up");
    look("picture-table-give-up");
    app.goHome();
    app.press("Little games");
    app.startGame("Quest Cards", "Pip");
    look("picture-table-quests");
    for (const Seating seating : {Seating::FaceToFace, Seating::SideBySide}) {
        layFor(TableStyle::Picture, seating);
        app.goHome();
        for (const char* name : {"Standard Chess", "Someone beside me", "Owl", "As it is", "Play"}) {
            app.press(name);
        }
        app.drag("e2e4 d7d5 e4d5 d8d5 f1b5");
        look(seating == Seating::FaceToFace ? "picture-table-face-to-face" : "picture-table-for-two");
    }
    GameRecord won = app.session().record();
    app.session().resign(Color::Black);
    look("picture-table-ending");
    won.game = Game();
    QVERIFY(playUci(won.game, "e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5f7"));
    emit app.visible<Page>().constFirst()->visit(to::Celebration{won, true});
    for (const char* act : {"fence", "giving-up", "crowning"}) {
        look(QString("first-checkmate-") + act);
        app.press(app.button("Next") != nullptr ? "Next" : "Done");
    }
    layFor(TableStyle::Suited, Seating::SideBySide);
    family.changeSettings([hadMotion](Settings& settings) { settings.motion = hadMotion; });
}

void tourPlayground(const GamesDriver& app, const LookAt& look)
{
    app.press("Playground");
    look("playground");
}

} // namespace

void tour(const GamesDriver& app, const LookAt& look)
{
    look("home");
    for (const auto part :
         {tourLink, tourFinishing, tourGames, tourLessons, tourTale, tourMyGames, tourHomework, tourAlbum, tourGrownUps,
          tourSiblings, tourFairGames, tourPictureTable, tourPlayground, tourPlayTime}) {
        part(app, look);
        app.goHome();
    }
    look("home-with-a-game");
}

} // namespace rookling::test
