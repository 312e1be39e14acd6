#include "computer/warnings.h"
#include "support/chess.h"
#include "support/test_runner.h"

namespace rookling::test {

class WarningsTest : public QObject {
    Q_OBJECT

private slots:
    void asks_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("risk");
        const auto row = [](const char* name, const char* fen, const char* moves, const char* risk,
                            const char* rules = "standard") { QTest::newRow(name) << rules << fen << moves << risk; };
        row("a quiet move", startFen, "e2e4", "");
        row("the two-move mate", startFen, "f2f3 e7e5 g2g4", "allows-mate");
        row("the four-move mate", startFen, "e2e4 e7e5 f1c4 b8c6 d1h5 g8f6", "allows-mate");
        row("a mate that no move stops", "8/8/8/8/8/1r6/r7/4k2K w - -", "h1g1", "");
        row("a mate in two", startFen, "f2f3 e7e5 h2h3", "leads-to-mate");
        row("a bishop given away", startFen, "e2e4 a7a5 f1a6", "loses-piece");
        row("a knight left hanging", startFen, "e2e4 g8f6 e4e5 a7a6", "loses-piece");
        row("a fork", "r3k3/pp6/8/3N4/8/8/PP6/4K3 b - -", "a7a6", "allows-tactic");
        row("a sacrifice that mates", "kbK5/pp6/1P6/8/8/8/8/R7 w - -", "a1a6", "");
        row("a missed capture loses nothing", startFen, "e2e4 e7e5 g1f3 d8g5 d2d3", "");
        row("stalemate", "7k/8/6K1/8/8/8/8/5Q2 w - -", "f1f7", "stalemates");
        row("checkmate", "7k/8/6K1/8/8/8/8/5Q2 w - -", "f1f8", "");
        row("the king is taken", "7k/8/6K1/8/8/8/8/5Q2 w - -", "g6g7", "loses-king", "capture-the-king");
        row("a pawn arrives", "8/6Q1/8/7p/8/8/p7/8 w - -", "g7g3", "loses-game", "queen-vs-pawns");
        row("the pawn is stopped", "8/6Q1/8/7p/8/8/p7/8 w - -", "g7a1", "", "queen-vs-pawns");
        row("no move stops both pawns", "8/6Q1/8/8/8/8/p6p/8 w - -", "g7g3", "", "queen-vs-pawns");
        row("the last piece is taken", "8/8/8/7p/8/8/8/3Q4 w - -", "d1g4", "loses-game", "queen-vs-pawns");
        row("the king is trapped", startFen, "f2f3 e7e5 g2g4", "allows-mate", "capture-the-king");
    }

    /// The last of the moves is the one in question.
    void asks()
    {
        QFETCH(QString, rules);
        QFETCH(QString, fen);
        QFETCH(QString, moves);
        const Game played = gameOf(fen, moves, rulesOf(rules));
        const std::optional<Risk> risk =
            findRisk(played.upTo(played.plyCount() - 1), played.moves().back(), StopFlag());
        QTEST(risk ? toQString(idOf(risk->kind)) : QString(""), "risk");
    }

    void aPoisonedPawnGetsNoStar()
    {
        const Game game = gameOf("3qk2r/rpp2ppp/2n2n2/4p3/1P1p4/3PPN1P/1P1P1PPR/R1BQK3 b - -");
        QVERIFY(namesOf(winningCaptures(game.position(), {})).contains("c6b4"));
        QCOMPARE(namesOf(findWarnings(game, StopFlag()).freeCaptures), "a7a1");
    }

    void aMoveAloneGetsTheSameAnswerAndEveryPunishmentIsLegal()
    {
        Random random(31);
        for (const Variant& variant : variantsWithSwitches()) {
            const Game game = randomGame(variant, random, 17);
            const Warnings warnings = findWarnings(game, StopFlag(), findBestMove(game, StopFlag()));
            const MoveList moves = game.legalMoves();
            for (std::size_t index = 0; index < moves.size(); index += 8) {
                QCOMPARE(findRisk(game, moves[index], StopFlag()).has_value(),
                         warnings.riskOf(moves[index]).has_value());
            }
            for (const auto& [move, risk] : warnings.risks) {
                QVERIFY(!isWorthAQuestion(risk) || mayBeWorthAQuestion(game, move, StopFlag()));
                Game next = game;
                next.play(move);
                const auto [from, to] = risk.attack;
                const bool passing = next.position().enPassant().has_value();
                QVERIFY2(next.isOver() || passing || next.findMove({from, to}) ||
                             next.findMove({from, to, PieceType::Queen}),
                         qPrintable(fenOf(next.position())));
            }
        }
    }

    void nothingAfterAStop() { QVERIFY(findWarnings(gameOf(startFen, "f2f3 e7e5"), StopFlag(true)).risks.empty()); }
};

ROOKLING_TEST(WarningsTest)

} // namespace rookling::test

#include "warnings_test.moc"
