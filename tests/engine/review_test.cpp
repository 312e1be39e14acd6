#include "computer/reasons.h"
#include "computer/review.h"
#include "help/exchange.h"
#include "support/chess.h"
#include "support/test_runner.h"

namespace rookling::test {

class ReviewTest : public QObject {
    Q_OBJECT

    /// "good e2e4, mate h5h4"
    static QString momentsOf(const Game& game, Color player)
    {
        const QStringList kinds{"good", "mate", "king", "free", "gave"};
        QStringList found;
        for (const Moment& moment : reviewGame(game, StopFlag())) {
            if (moment.player == player) {
                found << kinds.at(static_cast<int>(moment.kind)) + u' ' + namesOf(std::vector{moment.played});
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
            return moment.whyGood == reasonFor(before, moment.played) && !moment.better;
        }
        if (!moment.better || moment.better == moment.played || !before.legalMoves().contains(*moment.better)) {
            return false;
        }
        if (moment.kind == Moment::Kind::GaveAwayPiece) {
            const Game after = game.upTo(moment.ply + 1);
            return moment.punishment && after.legalMoves().contains(*moment.punishment) &&
                   after.position().capturedBy(*moment.punishment);
        }
        return moment.kind == Moment::Kind::MissedFreePiece ? exchangeValue(position, game.rules(), *moment.better) > 0
                                                            : winsAtOnce(position, game.rules(), *moment.better);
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
        row("a mate", "e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5f7", "good h5f7");
        row("a missed mate", "e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5d1", "good f1c4, mate h5d1");
        row("a missed queen", "e2e4 e7e5 g1f3 d8g5 a2a3", "good g1f3, free a2a3");
        row("a bishop given away", "e2e4 e7e5 g1f3 b8c6 f1a6", "good g1f3, gave f1a6");
        row("a sacrifice that mates", "e2e4 e7e5 g1f3 d7d6 f1c4 c8g4 b1c3 g7g6 f3e5 g4d1 c4f7 e8e7 c3d5", "good c3d5");
        row("a missed king", "e2e4 f7f6 d1h5 a7a6 a2a3", "good e2e4, king a2a3", "capture-the-king");
        row("a king left in danger", "g1h3 e7e5 f2f3 d8h4 a2a3", "good g1h3, gave a2a3", "capture-the-king");
    }

    void picks()
    {
        QFETCH(QString, rules);
        QFETCH(QString, moves);
        QTEST(momentsOf(gameOf(startFen, moves, rulesOf(rules)), Color::White), "white");
    }

    void everyMomentHoldsAndNoPlayerHasMoreThanThree()
    {
        Random random(21);
        for (const Variant& variant : variantsWithSwitches()) {
            const Game game = randomGame(variant, random, 80);
            ByColor<int> counts;
            for (const Moment& moment : reviewGame(game, StopFlag())) {
                QVERIFY2(holds(game, moment), qPrintable(fenOf(game.positionAt(moment.ply))));
                QVERIFY(moment.kind != Moment::Kind::GoodMove || counts[moment.player] == 0);
                QVERIFY(++counts[moment.player] <= 3);
            }
            QVERIFY(counts[Color::White] + counts[Color::Black] > 0);
        }
    }

    void nothingAfterAStop() { QVERIFY(reviewGame(gameOf(startFen, "e2e4 e7e5"), StopFlag(true)).empty()); }
};

ROOKLING_TEST(ReviewTest)

} // namespace rookling::test

#include "review_test.moc"
