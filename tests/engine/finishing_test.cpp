#include "computer/player.h"
#include "content/friends.h"
#include "content/variants.h"
#include "finishing/method.h"
#include "rules/setup.h"
#include "support/chess.h"
#include "support/test_runner.h"

namespace rookling::test {

class FinishingTest : public QObject {
    Q_OBJECT

    static int numberOf(FinishingStep step) { return static_cast<int>(step); }

private slots:
    void namesTheStep_data()
    {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<int>("step");
        QTest::addColumn<QString>("fits");
        QTest::addColumn<QString>("doesNotFit");
        const auto row = [](const char* name, const char* fen, FinishingStep step, const char* fits,
                            const char* other) { QTest::newRow(name) << fen << numberOf(step) << fits << other; };
        using enum FinishingStep;
        row("mate", "4k3/R7/8/8/8/8/8/1R2K3 w - -", WinNow, "b1b8", "a7a8");
        row("a free knight", "4k3/8/8/8/n7/8/8/R2QK3 w - -", TakePiece, "a1a4", "e1e2");
        row("the pawn that he cannot catch", "8/7k/8/P7/8/8/7P/2B1K3 w - -", MakeQueen, "a5a6", "h2h4");
        row("the first fence", "8/8/8/4k3/8/8/8/RR2K3 w - -", BuildFence, "a1a4", "a1a5");
        row("the ladder", "8/8/5k2/R7/8/8/8/1R2K3 w - -", PushBack, "b1b6", "a5a6");
        row("the king comes too close", "8/8/2k5/R7/1R6/8/8/4K3 w - -", StepAway, "a5h5", "b4b6");
        row("the queen's box", "8/8/8/4k3/8/8/8/3QK3 w - -", ShrinkBox, "d1d3", "d1h5");
        row("the box is small enough", "k7/3Q4/8/8/8/8/8/4K3 w - -", BringKing, "e1d2", "d7c7");
        row("a rook needs her king", "8/8/8/4k3/R7/8/8/7K w - -", BringKing, "h1g2", "a4d4");
    }

    void namesTheStep()
    {
        QFETCH(QString, fen);
        QFETCH(QString, fits);
        QFETCH(QString, doesNotFit);
        const std::optional<FinishingTip> tip = finishingTip(gameOf(fen));
        QVERIFY(tip);
        QTEST(numberOf(tip->step), "step");
        QVERIFY2(namesOf(tip->moves).contains(fits), qPrintable(namesOf(tip->moves)));
        QVERIFY(!namesOf(tip->moves).contains(doesNotFit));
    }

    void drawsTheFenceAndKnowsTheStalemates()
    {
        const Paddock ladder = finishingTip(gameOf("8/8/5k2/R7/8/8/8/1R2K3 w - -"))->paddock;
        QCOMPARE(namesOf(ladder.fence), "b5 c5 d5 e5 f5 g5 h5");
        QCOMPARE(ladder.field, SquareSet::rank(5) | SquareSet::rank(6) | SquareSet::rank(7));

        QCOMPARE(namesOf(finishingTip(gameOf("8/8/2k5/8/3Q4/8/8/4K3 w - -"))->paddock.fence), "a4 b4 c4 d5 d6 d7 d8");

        const FinishingTip corner = *finishingTip(gameOf("k7/3Q4/8/8/8/8/8/4K3 w - -"));
        QCOMPARE(namesOf(corner.paddock.field), "a8 b8");
        QCOMPARE(namesOf(corner.stalemates), "d7c7");
    }

    void isOnlyForAGameThatIsWon()
    {
        QVERIFY(!finishingTip(Game()));
        QVERIFY(!finishingTip(gameOf("4k3/8/8/8/8/8/4P3/4K3 w - -")));
        QVERIFY(!finishingTip(gameOf("4k3/8/8/8/8/8/8/1NB1K3 w - -")));
        QVERIFY(!finishingTip(gameOf("4k3/8/8/8/8/8/8/3QK3 b - -")));
        QVERIFY(!finishingTip(gameOf("4k3/8/8/8/8/8/8/3QK3 w - -", {}, rulesOf(questCardsId))));
    }

    void aGameIsHopelessUnlessSheCanStrikeBack()
    {
        QVERIFY(isHopeless(gameOf("r2qk3/8/8/8/8/8/7P/7K w - -")));
        QVERIFY(!isHopeless(gameOf("r3k3/8/8/8/8/6q1/7P/7K w - -")));
        QVERIFY(!isHopeless(gameOf("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NB1KBNR w - -")));
    }

    void anyMoveThatFitsLeadsToTheWin_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("practice");
        for (const char* rules : {"standard", "capture-the-king"}) {
            for (const char* practice : {"mate-queen-and-rook", "mate-two-rooks", "mate-queen", "mate-rook"}) {
                QTest::addRow("%s, %s", rules, practice) << rules << practice;
            }
        }
    }

    void anyMoveThatFitsLeadsToTheWin()
    {
        QFETCH(QString, rules);
        QFETCH(QString, practice);
        Random random(1);
        QSet<QString> starts;
        for (int round = 0; round < 8; ++round) {
            Game game(variedStart(findVariant(practice)->start, random.next()), rulesOf(rules));
            QVERIFY(!findProblem(game.start(), {}));
            starts << fenOf(game.start());
            while (!game.isOver() && game.claims().empty()) {
                const std::optional<FinishingTip> tip = finishingTip(game);
                QVERIFY(game.play(tip ? random.pick(tip->moves)
                                      : *chooseMove(game, strengthOf(1 + round / 2), 1, StopFlag())));
            }
            QVERIFY2(game.outcome().value_or(Outcome()).winner == Color::White, qPrintable(fenOf(game.position())));
        }
        QCOMPARE(starts.size(), 8);
    }
};

ROOKLING_TEST(FinishingTest)

} // namespace rookling::test

#include "finishing_test.moc"
