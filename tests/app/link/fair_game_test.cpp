#include "app/link/two_computers.h"

#include "content/variants.h"
#include "games/game_formats.h"
#include "games/new_game.h"
#include "pages/shared/terms_panel.h"
#include "pgn/chess_file.h"

namespace rookling::test {

/// The sheet before a game, and the three ways of evening one out.
class FairGameTest : public QObject {
    Q_OBJECT

    static void pressAll(const Driver& app, const QStringList& names)
    {
        for (const QString& name : names) {
            app.press(name);
        }
    }

    static void sitDown(const Driver& app, const QString& partner, const QString& game = "Standard Chess")
    {
        app.goHome();
        pressAll(app, {game, "Someone beside me", partner});
    }

    static QString anyMove(const Driver& app) { return namesOf(std::vector{app.game().legalMoves()[0]}).left(4); }

    static GameRecord throughPgn(const GameRecord& record)
    {
        const QByteArray text = recordToPgn(record, {{"one", "two"}});
        return recordFromPgn(*pgn::ChessFile::read(text.toStdString(), variants())->game(0));
    }

private slots:
    void termsBelongToThePair()
    {
        Driver app;
        sitDown(app, "Owl");
        QVERIFY(app.button("Play")->accessibleDescription().contains("next step"));
        pressAll(app, {"Fewer pieces", "Owl", "Swap colours", "No clock", "5 minutes", "Play"});
        const QString foxWithoutQueen = "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
        QCOMPARE(fenOf(app.game().start()), foxWithoutQueen);

        app.goHome();
        app.startGame("Standard Chess", "Ember");
        QVERIFY(app.session().record().terms == Terms());
        sitDown(app, "Panda");
        app.press("Play");
        QVERIFY(app.session().record().terms == Terms());
        app.goHome();
        pressAll(app, {"Little games", "Pawn Race", "Someone beside me", "Owl"});
        QVERIFY(app.lacksButton("Fewer pieces"));
        app.press("Play");

        app.restartToFirstScreen();
        app.press("Owl");
        sitDown(app, "Fox");
        app.press("Play");
        QCOMPARE(fenOf(app.game().start()), foxWithoutQueen);
        QVERIFY(app.button("Fox, playing Black"));
        QVERIFY(app.shows("The clock shows 5:00."));
    }

    void anOldHeadStartIsHerFirstProposalAgainstPeopleOnly()
    {
        const Driver app;
        app.carryOverClocks();
        app.services().family.changePlayer("first", [](Player& player) {
            player.handicap.headStart = {Square::D1, Square::A2};
        });
        app.startGame("Standard Chess");
        QCOMPARE(fenOf(app.game().start()), "rnbqkbnr/pppppppp/8/8/8/8/1PPPPPPP/RNB1KBNR w KQkq - 0 1");
        QVERIFY(app.session().record().clock);
        app.goHome();
        app.startGame("Standard Chess", "Ember");
        QVERIFY(app.session().record().terms == Terms());
    }

    void aFirstStepsChildSkipsItAgainstAFriendAndItNamesHerRules()
    {
        const Driver app;
        app.services().family.changePlayer("first", [](Player& player) { player.take(Preset::FirstSteps); });
        pressAll(app, {"Standard Chess", "Pip"});
        QVERIFY(app.visible<TermsPanel>().isEmpty());
        sitDown(app, "Owl");
        QVERIFY(app.shows("There is no en passant in this game, because it is off for Fox."));
        app.press("Help for Fox");
        app.passGate();
        pressAll(app, {"Club rules", "Back to the game"});
        QVERIFY(app.lacks("There is no en passant"));
        app.press("Play");
        QVERIFY(app.game().rules().switches.enPassant);
    }

    void theBoardIsTurnedAndEverythingKnowsWhoPlayedWhat()
    {
        Driver app;
        app.services().family.changePlayer("second", [](Player& player) { player.help.hints = Allowance::None; });
        sitDown(app, "Owl");
        pressAll(app, {"Turn the board", "Fox", "1 token", "Play"});
        app.drag("f2f3 e7e5");
        app.press("Turn the board");
        QVERIFY(app.shows("Fox has turned the board"));
        QVERIFY(app.shows("Owl, playing White, Your turn"));
        QVERIFY(app.board().scene().bottom == Color::Black);
        QVERIFY(app.lacksButton("Hint") && app.lacksButton("Turn the board"));

        app.press("Oops");
        QVERIFY(app.shows("Fox, playing White, Your turn"));
        QVERIFY(app.button("Hint"));
        app.restart();
        app.press("Redo");
        app.restart();
        app.drag("g2g4 d8h4");
        QVERIFY(app.shows("Fox wins!"));
        QVERIFY(app.services().family.findPlayer("first")->results.games().last().score == GameResult::Score::Won);
        const GameRecord& record = app.session().record();
        QVERIFY(recordToPgn(record, {{"Owl", "Fox"}})
                    .simplified()
                    .contains("e5 {The board is turned: Owl takes White, and Fox takes Black.}"));
        QVERIFY(throughPgn(record).line() == record.line());
        QVERIFY(throughPgn(record).margin == Margin());

        app.session().view(0);
        QVERIFY(app.shows("Fox, playing White"));
        pressAll(app, {"Done", "Look back"});
        QTRY_VERIFY(app.shows("their queen could give checkmate"));
        QVERIFY(app.remark().spoken().contains("Owl"));
    }

    void aFriendSpendsItsTokenAndAHelpedWinEarnsNoBadge()
    {
        const Driver app;
        pressAll(app, {"Capture the King", "Ember", "Turn the board", "Ember", "Play"});
        app.session().amend([](GameRecord& record) {
            record.game = Game(positionOf("4k3/8/8/8/8/8/PPPP4/QR2K3 w - -"), record.game.rules());
        });
        app.session().requestMove(Square::A2, Square::A3);
        QTRY_VERIFY(app.shows("Ember has turned the board"));
        QVERIFY(app.shows("Fox, playing Black, Your turn"));

        app.goHome();
        pressAll(app, {"Standard Chess", "Pip", "Fewer pieces", "Play"});
        app.session().resign(Color::Black);
        QVERIFY(!app.services().family.activePlayer().results.hasBeaten(1));
    }

    void aGuestPlaysWithCardsWhichAreSavedAndExported()
    {
        Driver app;
        sitDown(app, "Just play", "Capture the King");
        pressAll(app, {"Piece cards", "Team Plum", "1 card", "Play"});
        const bool showsPawn = app.game().freePieces().contains(Square::E2);
        QVERIFY(app.shows(showsPawn ? "Move one of these: Pawn" : "Move one of these: Knight"));
        app.drag(showsPawn ? "g1f3" : "e2e4");
        QVERIFY(app.shows("You have no card for that piece."));
        for (int ply = 0; ply < 8; ++ply) {
            app.drag(anyMove(app));
        }
        const SquareSet free = app.game().freePieces();
        app.restart();
        QCOMPARE(app.game().plyCount(), 8);
        QCOMPARE(namesOf(app.game().freePieces()), namesOf(free));
        QVERIFY(throughPgn(app.session().record()).game.rules() == app.game().rules());
    }

    void eitherComputerMayTurnTheBoard_data()
    {
        QTest::addColumn<bool>("hostTurns");
        QTest::newRow("host") << true;
        QTest::newRow("joiner") << false;
    }

    void eitherComputerMayTurnTheBoard()
    {
        QFETCH(const bool, hostTurns);
        TwoComputers two;
        const Driver& turner = hostTurns ? two.host : two.joiner;
        const Driver& other = hostTurns ? two.joiner : two.host;
        two.knock();
        pressAll(two.host, {"Swap colours", "Turn the board", hostTurns ? "Fox" : "Owl"});
        QTRY_VERIFY(two.joiner.shows("2 tokens"));
        two.host.press("Yes, play");
        QTRY_VERIFY(!two.joiner.visible<BoardView>().isEmpty());
        two.play(hostTurns ? "e2e4" : "e2e4 e7e5");
        const Color first = turner.session().record().sideHere();
        turner.press("Turn the board");
        QTRY_VERIFY(other.session().isTurnHere());
        turner.press("Oops");
        QTRY_VERIFY(other.button("Yes, take it back"));
        other.press("Yes, take it back");
        QTRY_VERIFY(turner.session().canTurnBoard());
        turner.press("Turn the board");
        QTRY_VERIFY(other.session().record().sideHere() == first && other.session().isTurnHere());
        two.play(hostTurns ? "e7e5" : "g1f3");
        two.compareSaves();

        two.joiner.restart();
        two.waitForLink();
        two.play(anyMove(turner));
        other.session().resign(first);
        QTRY_VERIFY(turner.game().isOver());
        QTRY_VERIFY(two.host.session().record().link->settled);
        two.host.press("Play again");
        QTRY_VERIFY(two.joiner.button("Yes, a new game"));
        two.joiner.press("Yes, a new game");
        QTRY_COMPARE(two.joiner.game().plyCount(), 0);
        QCOMPARE(turner.session().record().tokensLeftAt(opposite(first), 0), 2);
        QVERIFY(turner.session().record().sideHere() == opposite(first));
    }

    void bothComputersDealTheSameCards()
    {
        const TwoComputers two;
        two.knock();
        pressAll(two.host, {"Piece cards", "Cards for both", "Yes, play"});
        QTRY_VERIFY(!two.joiner.visible<BoardView>().isEmpty());
        for (int ply = 0; ply < 6; ++ply) {
            QCOMPARE(namesOf(two.joiner.game().freePieces()), namesOf(two.host.game().freePieces()));
            two.play(anyMove(two.host));
        }
        QVERIFY(two.joiner.game().rules().cards.areUsed());
    }
};

ROOKLING_TEST(FairGameTest)

} // namespace rookling::test

#include "fair_game_test.moc"
