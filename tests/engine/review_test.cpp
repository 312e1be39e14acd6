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
        for (const Moment& moment : reviewGame(game, StopFlag())) {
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
        row("a mate, and the move before", "e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5f7", "good-move f1c4, good-move h5f7");
        row("the two-move mate", "f2f3 e7e5 g2g4 d8h4", "allowed-mate g2g4");
        row("a missed mate", "e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5d1", "good-move f1c4, missed-mate h5d1");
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
            for (const Moment& moment : reviewGame(game, StopFlag())) {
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
        row("a defence that costs the queen", fourMoves, "d8h4", "loses-piece");
        row("the queen is taken", "e2e4 e7e5 g1f3 d8g5 a2a3", "f3g5", "good");
        row("the queen is missed again", "e2e4 e7e5 g1f3 d8g5 a2a3", "d2d3", "misses");
    }

    void judgesATry()
    {
        QFETCH(QString, moves);
        QFETCH(QString, tried);
        const Game game = gameOf(startFen, moves);
        const Game before = game.upTo(game.plyCount() - 1);
        const std::vector<Moment> moments = reviewGame(game, StopFlag());
        const auto last = std::find_if(moments.begin(), moments.end(),
                                       [&](const Moment& each) { return each.ply == before.plyCount(); });
        QVERIFY(last != moments.end());
        const Verdict verdict = judgeTry(before, *last, moveIn(before.position(), tried), StopFlag());
        const QString fault = verdict.risk ? toQString(idOf(verdict.risk->kind)) : "misses";
        QTEST(verdict.good ? "good" : fault, "verdict");
    }

    void nothingAfterAStop() { QVERIFY(reviewGame(gameOf(startFen, "e2e4 e7e5"), StopFlag(true)).empty()); }
};

ROOKLING_TEST(ReviewTest)

} // namespace rookling::test

#include "review_test.moc"
