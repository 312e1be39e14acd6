#include "app/link/two_computers.h"
#include "content/variants.h"
#include "games/new_game.h"
#include "notation/coordinates.h"
#include "pages/book/rule_book_page.h"
#include "session/pace.h"

#include <QDir>
#include <QLineEdit>

namespace rookling::test {

class LinkPlayTest : public QObject {
    Q_OBJECT

    static void changeOwn(const Driver& app, const std::function<void(Player&)>& change)
    {
        app.services().family.changePlayer(app.services().family.activePlayer().id, change);
    }

    /// Of any kind, in this process.
    static qsizetype openSockets()
    {
        QFileInfoList files = QDir("/proc/self/fd").entryInfoList(QDir::System | QDir::Files);
        files.removeIf([](const QFileInfo& file) { return !file.symLinkTarget().contains("socket:"); });
        return files.size();
    }

private slots:
    void testsAreHeldToLoopback()
    {
        const Driver app;
        QVERIFY(!app.services().link.access());
        app.services().family.changeSettings([](Settings& settings) { settings.link = {true, true, true}; });
        const net::Access access = *app.services().link.access();
        QVERIFY(access.reach.scope == net::Reach::Scope::Loopback);
        app.press("Standard Chess");
        app.press("On another computer");
        app.press("Invite");
        QVERIFY(app.shows("type this address there: 127.0.0.1"));
        QVERIFY(app.shows("Picture code: " + codeOn(app).join(", ")));
    }

    void aGrownUpAllowsItOnce()
    {
        Driver app;
        app.press("Standard Chess");
        app.press("On another computer");
        QVERIFY(app.lacksButton("Allow"));
        app.passGate();
        QVERIFY(app.shows("It sends no name"));
        app.press("Not now");
        QVERIFY(app.lacksButton("Invite"));
        chooseAnotherComputer(app);
        app.restart();
        app.press("Standard Chess");
        app.press("On another computer");
        QVERIFY(app.button("Invite"));
        app.setAndRestart("This computer", {"Allow games between two computers"});
        QVERIFY(!app.services().link.access());
    }

    void socketsAreOpenOnlyAtATable()
    {
        if (QSysInfo::kernelType() != "linux") {
            QSKIP("Only Linux lists them.");
        }
        const TwoComputers two;
        const qsizetype before = openSockets();
        chooseAnotherComputer(two.host);
        QCOMPARE(openSockets(), before);
        two.pair();
        QVERIFY(openSockets() > before);
        two.host.goHome();
        two.joiner.goHome();
        QTRY_COMPARE(openSockets(), before);
    }

    void aWholeGameAndARematch()
    {
        const TwoComputers two;
        two.pair();
        QCOMPARE(two.host.remark().title, "Standard Chess");
        QVERIFY(two.joiner.board().options().bottom == Color::Black);
        two.joiner.drag("e7e5");
        QCOMPARE(two.joiner.game().plyCount(), 0);
        two.play("f2f3 e7e5 g2g4 d8h4");
        QVERIFY(two.host.shows("Good try, Fox!"));
        QVERIFY(two.joiner.shows("You did it!"));
        two.compareSaves();
        QVERIFY(two.host.lacksButton("Oops"));

        two.joiner.press("Play again");
        QTRY_VERIFY(two.host.button("Yes, a new game"));
        QVERIFY(two.joiner.game().isOver());
        two.host.press("Yes, a new game");
        QTRY_COMPARE(two.joiner.game().plyCount(), 0);
        QVERIFY(two.joiner.session().isTurnHere());
        two.play("e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5f7");
        two.compareSaves();
        for (const Driver* each : {&two.host, &two.joiner}) {
            QCOMPARE(each->services().games.ids().size(), 2);
            QCOMPARE(each->services().family.activePlayer().results.games().size(), 2);
        }

        // Both ask at once.
        two.joiner.button("Play again")->click();
        two.host.button("Play again")->click();
        QTRY_COMPARE(two.joiner.game().plyCount(), 0);
        QVERIFY(two.host.session().isTurnHere());
    }

    void twoChildrenWithOnePictureAreToldApart()
    {
        const TwoComputers two;
        changeOwn(two.joiner, [](Player& player) { player.picture = "fox"; });
        two.pair();
        QVERIFY(two.host.shows("Fox 2, playing Black"));
        QVERIFY(two.joiner.shows("Fox 2, playing White"));
        QVERIFY(two.joiner.shows("Fox, playing Black"));
    }

    void everyTwoSidedGameCanBePlayed()
    {
        const TwoComputers two;
        Random random(1);
        for (const Variant& variant : variants()) {
            if (defenderIn(variant.start, variant.rules)) {
                continue;
            }
            chooseAnotherComputer(two.host);
            emit two.host.visible<Page>().constFirst()->visit(to::Link{variant, to::Link::Part::Invite});
            chooseAnotherComputer(two.joiner);
            two.joiner.press("Join");
            QTRY_VERIFY(two.joiner.button("Table of Fox"));
            two.joiner.press("Table of Fox");
            tapPictures(two.joiner, codeOn(two.host));
            QTRY_VERIFY(two.host.button("Yes, play"));
            two.host.press("Yes, play");
            QTRY_VERIFY(!two.joiner.visible<BoardView>().isEmpty());
            for (int ply = 0; ply < 2 && !two.host.game().isOver(); ++ply) {
                two.play(toQString(toUci(random.pick(two.host.game().legalMoves()))));
            }
            QVERIFY(two.joiner.game().rules() == two.host.game().rules());
            two.compareSaves();
        }
    }

    void termsAreAgreedAndHelpIsEachChildsOwn()
    {
        const TwoComputers two;
        two.host.carryOverClocks();
        two.joiner.carryOverClocks();
        changeOwn(two.joiner, [](Player& player) {
            player.name = "Zoë";
            player.switches.enPassant = false;
            player.handicap = {Square::D1, 3, 2};
            player.help = clubRulesHelp;
            player.look.board = BoardStyle::Classic;
        });
        two.knock();
        for (const Driver* each : {&two.host, &two.joiner}) {
            QTRY_VERIFY(each->shows("Fewer pieces\n3 minutes, and 2 seconds a move"));
            QVERIFY(each->shows("There is no en passant in this game, because it is off for " +
                                QString(each == &two.host ? "Owl." : "Zoë.")));
        }
        two.host.press("Yes, play");
        QTRY_VERIFY(!two.joiner.visible<BoardView>().isEmpty());
        QVERIFY(!two.host.game().position().pieceAt(Square::D8));
        QVERIFY(two.host.session().record().clock->remaining[Color::Black] == std::chrono::minutes(3));
        QVERIFY(!two.host.shownText().contains("Zoë"));
        QVERIFY(two.joiner.shownText().contains("Zoë"));
        QVERIFY(two.host.board().options().look != two.joiner.board().options().look);
        two.play("e2e4 e7e5");
        QVERIFY(two.host.button("Oops"));
        QVERIFY(two.joiner.lacksButton("Oops"));

        two.joiner.press("Pause");
        QTRY_VERIFY(two.host.session().isPaused());
        two.compareSaves();
        two.host.press("Go on");
        QTRY_VERIFY(two.joiner.session().isClockRunning());
        two.play("g1f3");
        // Only the host's clock ends a game.
        emit two.joiner.session().stopwatch().timePassed(std::chrono::hours(1));
        QVERIFY(!two.joiner.game().isOver());
        emit two.host.session().stopwatch().timePassed(std::chrono::hours(1));
        QTRY_VERIFY(two.joiner.game().outcome() == Outcome({Ending::Time, Color::White}));
        two.compareSaves();
    }

    void takeBacksAndDrawsAsk()
    {
        const TwoComputers two;
        two.pair();
        two.play("e2e4 e7e5 g1f3");
        two.host.press("Oops");
        QTRY_VERIFY(two.joiner.button("Yes, take it back"));
        two.joiner.press("No");
        QTRY_VERIFY(two.host.shows("Owl wants to play on."));
        QCOMPARE(two.host.game().plyCount(), 3);

        two.joiner.press("Oops");
        QTRY_VERIFY(two.host.button("Yes, take it back"));
        two.joiner.press("Never mind");
        QTRY_VERIFY(two.host.lacksButton("Yes, take it back"));
        two.joiner.press("Oops");
        QTRY_VERIFY(two.host.button("Yes, take it back"));
        two.host.press("Yes, take it back");
        QTRY_COMPARE(two.joiner.game().plyCount(), 1);
        QCOMPARE(two.joiner.session().record().takeBacksUsed[Color::Black], 1);
        two.play("c7c5");

        two.host.press("More");
        two.host.press("Draw");
        QTRY_VERIFY(two.joiner.button("Yes, a draw"));
        two.joiner.press("Yes, a draw");
        QTRY_VERIFY(two.joiner.game().outcome() == Outcome{Ending::Agreement});
        two.compareSaves();
    }

    void aGameThatIsBrokenOffIsKeptAndTheGuestMayGiveUp()
    {
        const TwoComputers two;
        two.pair();
        two.play("e2e4 e7e5");
        const QString first = two.joiner.session().record().id;
        two.host.press("More");
        two.host.press("New game");
        QTRY_VERIFY(two.joiner.button("Yes, a new game"));
        two.joiner.press("Yes, a new game");
        QTRY_COMPARE(two.joiner.game().plyCount(), 0);
        const GameRecord kept = *two.joiner.services().games.load(first);
        QCOMPARE(kept.game.plyCount(), 2);
        QVERIFY(kept.isBetweenPeopleHere());

        two.play("d2d4");
        two.joiner.press("Give up");
        two.joiner.press("Owl gives up");
        QTRY_VERIFY(two.host.game().outcome() == Outcome({Ending::Resignation, Color::White}));
        two.compareSaves();
    }

    void lookingElsewhereLosesNoMove()
    {
        const TwoComputers two;
        two.pair();
        two.play("e2e4 e7e5");
        two.joiner.session().view(0);
        two.play("g1f3");
        QCOMPARE(fenOf(two.joiner.board().scene().position), fenOf(two.host.game().position()));
        emit two.host.visible<Page>().constFirst()->visit(to::RuleBook{Topic::Knight});
        two.play("b8c6");
        QCOMPARE(two.host.visible<RuleBookPage>().size(), 1);
        two.host.press("Back");
        two.play("f1b5");
        two.compareSaves();
    }

    void phrasesShowAndCanBeMuted()
    {
        const TwoComputers two;
        two.pair();
        two.joiner.press("Say");
        two.joiner.press("Good move!");
        QTRY_VERIFY(two.host.shows("Good move!"));
        two.host.press("Say");
        two.host.press("Mute my friend");
        two.joiner.press("Say");
        two.joiner.press("Thank you!");
        two.play("e2e4 e7e5");
        QVERIFY(two.host.lacks("Thank you!"));
    }

    void aRestartOfEitherSideGoesOn()
    {
        TwoComputers two;
        two.pair();
        two.play("e2e4");
        two.host.restart([&two] {
            QTRY_VERIFY(two.joiner.shows("Fox has left the table."));
            two.joiner.drag("e7e5");
            QCOMPARE(two.joiner.game().plyCount(), 1);
        });
        QVERIFY(two.host.shows("I am looking for Owl."));
        two.waitForLink();
        two.play("e7e5");

        // Another day, after other games.
        const GameRecord unfinished = two.joiner.session().record();
        two.joiner.goHome();
        two.joiner.startGame("Capture the King");
        two.joiner.restart([&two] { two.host.restart(); });
        emit two.joiner.visible<Page>().constFirst()->visit(to::Board{two.joiner.services().games.load(unfinished.id)});
        two.waitForLink();
        two.play("g1f3 b8c6");
        two.compareSaves();
    }

    void movesThatOneDiskMissedComeBack()
    {
        TwoComputers two;
        two.pair();
        two.play("e2e4");
        for (Driver* each : {&two.host, &two.joiner}) {
            const GameRecord old = each->session().record();
            two.play(each == &two.host ? "e7e5 g1f3" : "b8c6 f1b5");
            two.compareSaves();
            each->restart([path = each->dataPath(), &old] {
                DataFolder folder(path);
                SavedGames(folder).saveNow(old);
            });
            two.waitForLink();
            QCOMPARE(each->game().plyCount(), old.game.plyCount() + 2);
            two.compareSaves();
        }
        two.play("a7a6");
    }

    void aMateThatNeverArrivedIsDeliveredLater()
    {
        TwoComputers two;
        two.pair();
        two.play("f2f3 e7e5 g2g4");
        // The host goes before it has read the move.
        two.joiner.session().requestMove(Square::D8, Square::H4);
        two.host.restart([&two] { two.joiner.restart(); });
        QVERIFY(!two.host.game().isOver());
        QVERIFY(two.joiner.shows("may not have seen the end yet"));
        QTRY_VERIFY_WITH_TIMEOUT(two.host.game().isOver(), 20'000);
        two.compareSaves();
        QTRY_VERIFY(!two.host.services().keeper.hasUnfinishedGame());
        QVERIFY(!two.joiner.services().keeper.hasUnfinishedGame());
    }

    void bothPagesSayWhatAGrownUpMustDoOnEachSystem()
    {
        const TwoComputers two;
        for (const auto& [app, part] : {std::pair{&two.joiner, "Join"}, {&two.host, "Invite"}}) {
            chooseAnotherComputer(*app);
            app->press(part);
            app->press("Help for grown-ups");
            app->press("Windows");
            QVERIFY(app->shows("give an administrator's password"));
            app->press("macOS");
            QVERIFY(app->shows("Local Network"));
            app->press("Linux");
            QVERIFY(app->shows("28764 to 28767"));
        }
    }

    void aGrownUpCanTypeTheAddress()
    {
        const TwoComputers two;
        two.joiner.services().pace.linkBeat = std::chrono::milliseconds(40);
        chooseAnotherComputer(two.joiner);
        two.joiner.press("Join");
        QTRY_VERIFY(two.joiner.shows("I cannot find a table yet."));
        two.joiner.press("Back");
        two.joiner.services().pace.linkBeat = std::chrono::seconds(2);
        two.joiner.press("Join");
        two.joiner.press("Type an address");
        two.joiner.passGate();
        chooseAnotherComputer(two.host);
        two.host.press("Invite");
        QLineEdit* field = two.joiner.visible<QLineEdit>().constFirst();
        for (const char* wrong : {"localhost", "127.0.0", "127.0.0.256", "127.0.0.1:0"}) {
            field->setText(wrong);
            two.joiner.press("Go on");
            QVERIFY(two.joiner.shows("An address is four numbers"));
        }
        field->setText(" 127.0.0.1 ");
        two.joiner.press("Go on");
        tapPictures(two.joiner, codeOn(two.host));
        QTRY_VERIFY(two.host.button("Yes, play"));
        two.host.press("Not now");
        QTRY_VERIFY(two.joiner.shows("does not want to play"));
    }
};

ROOKLING_TEST(LinkPlayTest)

} // namespace rookling::test

#include "link_play_test.moc"
