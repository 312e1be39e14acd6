#include "computer/hint.h"
#include "computer/review.h"
#include "help/exchange.h"
#include "support/chess.h"
#include "support/test_runner.h"

namespace rookling::test {

class ReviewTest : public QObject {
    Q_OBJECT

    /// "good-move e2e4, missed-mate h5h4"
    static QString momentsOf(const Game& game, Color player)
    {
        QStringList found;
        for (const Moment& moment : reviewGame(game, StopFlag()).moments) {
            if (moment.player == player) {
                found << toQString(idOf(moment.kind)) + u' ' + namesOf(std::vector{moment.played});
            }
        }
        return found.join(", ");
    }

    static bool holds(const Game& game, const Moment& moment)
    {
        const Game before = game.upTo(moment.ply);
        const Position& position = before.position();
        if (moment.played != game.moveAt(moment.ply) || moment.player != position.sideToMove()) {
            return false;
        }
        if (moment.kind == Moment::Kind::GoodMove) {
            return moment.better.move == moment.played && before.legalMoves().size() > 1;
        }
        if (moment.better.move == moment.played || !before.legalMoves().contains(moment.better.move)) {
            return false;
        }
        if (moment.risk && moment.kind != Moment::Kind::Stalemated) {
            const MoveList replies = game.upTo(moment.ply + 1).legalMoves();
            return std::any_of(replies.begin(), replies.end(), [&](Move reply) {
                return reply.from() == moment.risk->attack.from &&
                       SquareSet{reply.to(), reply.captureSquare()}.contains(moment.risk->attack.to);
            });
        }
        const bool missedWin =
            moment.kind == Moment::Kind::MissedMate || moment.kind == Moment::Kind::MissedKingCapture;
        return !missedWin || winsAtOnce(position, game.rules(), moment.better.move);
    }

private slots:
    void picks_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("white");
        const auto row = [](const char* name, const char* moves, const char* white, const char* rules = "standard") {
            QTest::newRow(name) << rules << moves << white;
        };
        row("no moves", "", "");
        row("a mate, and the move before", "e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5f7", "good-move e2e4, good-move h5f7");
        row("the two-move mate", "f2f3 e7e5 g2g4 d8h4", "allowed-mate g2g4");
        row("a missed mate", "e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5d1", "good-move e2e4, missed-mate h5d1");
        row("a missed queen", "e2e4 e7e5 g1f3 d8g5 a2a3", "good-move g1f3, missed-free-piece a2a3");
        row("a bishop given away", "e2e4 e7e5 g1f3 b8c6 f1a6", "good-move g1f3, gave-away-piece f1a6");
        row("a sacrifice that mates", "e2e4 e7e5 g1f3 d7d6 f1c4 c8g4 b1c3 g7g6 f3e5 g4d1 c4f7 e8e7 c3d5",
            "good-move c4f7, good-move c3d5");
        row("a missed king", "e2e4 f7f6 d1h5 a7a6 a2a3", "good-move e2e4, missed-king-capture a2a3",
            "capture-the-king");
        row("a king left in danger", "g1h3 e7e5 f2f3 d8h4 a2a3", "good-move g1h3, left-king-in-danger a2a3",
            "capture-the-king");
        row("a trapped king", "f2f3 e7e5 g2g4 d8h4 a2a3 h4e1", "allowed-mate g2g4", "capture-the-king");
    }

    void picks()
    {
        QFETCH(QString, rules);
        QFETCH(QString, moves);
        QTEST(momentsOf(gameOf(startFen, moves, rulesOf(rules)), Color::White), "white");
    }

    void everyMomentHoldsAndNoPlayerHasMoreThanThreeMistakes()
    {
        Random random(21);
        int mistakes = 0;
        for (const Variant& variant : variantsWithSwitches()) {
            const Game game = randomGame(variant, random, 40);
            ByColor<int> counts;
            for (const Moment& moment : reviewGame(game, StopFlag()).moments) {
                QVERIFY2(holds(game, moment), qPrintable(fenOf(game.positionAt(moment.ply))));
                counts[moment.player] += moment.kind == Moment::Kind::GoodMove ? 0 : 1;
                QVERIFY(counts[moment.player] <= 3);
            }
            mistakes += counts[Color::White] + counts[Color::Black];
        }
        QVERIFY(mistakes > 0);
    }

    void aMateThatWasOverlookedOnceIsNoDraw()
    {
        const Game game = gameOf("1r4k1/5ppp/8/8/8/q7/5PPP/6K1 b - -", "g8h8 g1h1 h8g8 h1g1 b8b1");
        QVERIFY(momentsOf(game, Color::White).contains("allowed-mate h1g1"));
        QVERIFY(suggestHint(game.upTo(3), StopFlag())->move != game.moveAt(3));
    }

    void showsTheMoveThatFellIntoATrap_data()
    {
        QTest::addColumn<QString>("moves");
        QTest::addColumn<int>("ply");
        const auto row = [](const char* name, const char* moves, int ply) { QTest::newRow(name) << moves << ply; };
        row("Elephant", "d2d4 d7d5 c2c4 e7e6 b1c3 g8f6 c1g5 b8d7 c4d5 e6d5 c3d5 f6d5 g5d8 f8b4 d1d2 b4d2", 10);
        row("Noah's Ark",
            "e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5a4 d7d6 d2d4 b7b5 a4b3 c6d4 f3d4 e5d4 d1d4 c7c5 d4d5 c8e6 d5c6 e6d7", 14);
        row("Greco, which is too deep to search",
            "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 c2c3 g8f6 d2d4 e5d4 c3d4 c5b4 b1c3 f6e4 e1g1 e4c3 b2c3 b4c3 d1b3 c3a1 c4f7 "
            "e8f8 c1g5 c6e7 f3e5 a1d4 f7g6 d7d5 b3f3 c8f5 g6f5",
            19);
        row("Lasker", "d2d4 d7d5 c2c4 e7e5 d4e5 d5d4 e2e3 f8b4 c1d2 d4e3 d2b4 e3f2 e1e2 f2g1n", 10);
    }

    void showsTheMoveThatFellIntoATrap()
    {
        QFETCH(QString, moves);
        QFETCH(int, ply);
        QVERIFY(std::ranges::any_of(reviewGame(gameOf(startFen, moves), StopFlag()).moments, [ply](const Moment& each) {
            return each.ply == ply && each.kind != Moment::Kind::GoodMove;
        }));
    }

    void saysWhatWasWrong_data()
    {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<int>("ply");
        QTest::addColumn<QString>("better");
        QTest::addColumn<QString>("risk");
        const auto row = [](const char* name, const char* fen, const char* moves, int ply, const char* better,
                            const char* risk) { QTest::newRow(name) << fen << moves << ply << better << risk; };
        row("the pawn that could be taken is not the loss",
            "r4rk1/bp3ppp/p2p1q2/3P1b2/P1B3n1/2NQ2B1/1PP2PPP/R4RK1 w - -", "c3e4", 0, "d3f3 steps-away",
            "loses-points");
        row("no queen is promised on a line that is not forced", startFen,
            "d2d4 e7e5 d4e5 b8c6 g1f3 d8e7 c1f4 e7b4 f4d2 b4b2 d2c3 f8b4 d1d2 b4c3 d2c3 b2c1", 10, "b1c3 good-move",
            "");
        row("both moves bring a piece out", "r1bqk2r/ppp2ppp/2p2n2/2b5/4P3/3P4/PPP2PPP/RNBQKB1R w KQkq -", "c1g5", 0,
            "f1e2 good-move", "");
    }

    void saysWhatWasWrong()
    {
        QFETCH(QString, fen);
        QFETCH(QString, moves);
        QFETCH(int, ply);
        const Game game = gameOf(fen, moves);
        const std::vector<Moment> moments = reviewGame(game, StopFlag()).moments;
        const auto moment = std::ranges::find(moments, ply, &Moment::ply);
        QVERIFY(moment != moments.end());
        const auto kindOf = [](const std::optional<Risk>& risk) {
            return risk ? toQString(idOf(risk->kind)) : QString();
        };
        QTEST(namesOf(std::vector{moment->better.move}) + u' ' + toQString(idOf(moment->better.reason)), "better");
        QTEST(kindOf(moment->risk), "risk");
        if (const std::optional<Risk> risk = moment->risk) {
            QCOMPARE(moment->punishment.at(1).to(), risk->attack.to);
            QTEST(kindOf(judgeTry(game.upTo(ply), *moment, moment->played, StopFlag()).risk), "risk");
        }
    }

    void toRepeatAPositionOnceThrowsNoWinAway()
    {
        const QString fen = "6k1/5ppp/8/8/8/2N5/5PPP/6K1 b - -";
        const QString twice = "g8f8 c3e4 f8g8 e4c3";
        QVERIFY(!momentsOf(gameOf(fen, twice), Color::White).contains("missed"));
        QVERIFY(momentsOf(gameOf(fen, twice + ' ' + twice), Color::White).contains("missed-better-move e4c3"));
    }

    void anOnlyMoveIsNotPraised()
    {
        const Game game = gameOf("7k/8/8/8/8/8/6q1/7K w - - 0 1", "h1g2");
        QCOMPARE(momentsOf(game, Color::White), "");
    }

    void judgesATry_data()
    {
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("tried");
        QTest::addColumn<QString>("verdict");
        const auto row = [](const char* name, const char* moves, const char* tried, const char* verdict) {
            QTest::newRow(name) << moves << tried << verdict;
        };
        const char* fourMoves = "e2e4 e7e5 f1c4 b8c6 d1h5 g8f6";
        row("a defence", fourMoves, "g7g6", "good");
        row("another defence", fourMoves, "d8e7", "good");
        row("the same move", fourMoves, "g8f6", "allows-mate");
        row("no defence", fourMoves, "a7a6", "allows-mate");
        row("a mate that is worse than the lost queen", fourMoves, "d8h4", "leads-to-mate");
        row("another piece is given away", "e2e4 e7e5 g1f3 b8c6 f1a6", "f3e5", "loses-piece");
        row("the queen is taken", "e2e4 e7e5 g1f3 d8g5 a2a3", "f3g5", "good");
        row("the queen is missed again", "e2e4 e7e5 g1f3 d8g5 a2a3", "d2d3", "misses");
    }

    void judgesATry()
    {
        QFETCH(QString, moves);
        QFETCH(QString, tried);
        const Game game = gameOf(startFen, moves);
        const Game before = game.upTo(game.plyCount() - 1);
        const std::vector<Moment> moments = reviewGame(game, StopFlag()).moments;
        const auto last = std::find_if(moments.begin(), moments.end(),
                                       [&](const Moment& each) { return each.ply == before.plyCount(); });
        QVERIFY(last != moments.end());
        const Verdict verdict = judgeTry(before, *last, moveIn(before.position(), tried), StopFlag());
        const QString fault = verdict.risk ? toQString(idOf(verdict.risk->kind)) : "misses";
        QTEST(verdict.good ? "good" : fault, "verdict");
    }

    void theBestTryInALostGameIsNotCheered()
    {
        const Game game = gameOf(startFen, "e2e4 e7e5 g1f3 b8c6 f1c4 c6d4 f3e5 d8g5 e5f7 g5g2 h1f1 g2e4");
        const Moment moment{.ply = game.plyCount(), .played = moveIn(game.position(), "c4e2")};
        QVERIFY(judgeTry(game, moment, moveIn(game.position(), "d1e2"), StopFlag()).isTooLate);
        QVERIFY(!judgeTry(game.upTo(6), {.ply = 6}, moveIn(game.positionAt(6), "f3d4"), StopFlag()).isTooLate);
    }

    void nothingAfterAStop() { QVERIFY(reviewGame(gameOf(startFen, "e2e4 e7e5"), StopFlag(true)).moments.empty()); }
};

ROOKLING_TEST(ReviewTest)

} // namespace rookling::test

#include "review_test.moc"
