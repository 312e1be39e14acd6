#include "support/chess.h"
#include "support/test_runner.h"
#include "tasks/attempt.h"
#include "tasks/own_puzzle.h"

Q_DECLARE_METATYPE(std::optional<rookling::Goal>)

namespace rookling::test {

class OwnPuzzleTest : public QObject {
    Q_OBJECT

private slots:
    void makes_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<std::optional<Goal>>("goal");
        QTest::addColumn<bool>("turnedRound");
        const auto row = [](const char* name, const char* fen, const char* moves, std::optional<Goal> goal,
                            bool turnedRound, const char* rules = "standard") {
            QTest::newRow(name) << rules << fen << moves << goal << turnedRound;
        };
        row("the two-move mate", startFen, "f2f3 e7e5 g2g4", Goal::Mate, true);
        row("the four-move mate", startFen, "e2e4 e7e5 f1c4 b8c6 d1h5 g8f6", Goal::StopMate, false);
        row("a missed mate", startFen, "e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5d1", Goal::Mate, false);
        row("a missed queen", startFen, "e2e4 e7e5 g1f3 d8g5 a2a3", Goal::WinPoints, false);
        row("a knight left hanging", startFen, "e2e4 g8f6 e4e5 a7a6", Goal::Save, false);
        row("a bishop given away", startFen, "e2e4 e7e5 g1f3 b8c6 f1a6", Goal::WinPoints, true);
        row("a fork allowed", "r3k3/pp6/8/3N4/8/8/PP6/4K3 b - -", "a7a6", Goal::WinPoints, true);
        row("points without check", startFen, "e2e4 e7e5 g1f3 d8g5 a2a3", Goal::WinPoints, false, "capture-the-king");
        row("no mate without check", startFen, "f2f3 e7e5 g2g4", std::nullopt, false, "capture-the-king");
    }

    /// The last of the moves is the mistake.
    void makes()
    {
        QFETCH(QString, rules);
        QFETCH(QString, fen);
        QFETCH(QString, moves);
        const Game game = gameOf(fen, moves, rulesOf(rules));
        const std::vector<Moment> moments = reviewGame(game, StopFlag()).moments;
        const auto last = std::find_if(moments.begin(), moments.end(),
                                       [&](const Moment& each) { return each.ply == game.plyCount() - 1; });
        QVERIFY(last != moments.end());
        const std::optional<Task> task = puzzleFrom(game, *last);
        QTEST(task ? std::optional(task->goal) : std::nullopt, "goal");
        QTEST(task && task->leadIn, "turnedRound");
    }

    void everyPuzzleCanBeSolvedButNotByTheMistake()
    {
        Random random(41);
        int puzzles = 0;
        for (int round = 0; round < 4; ++round) {
            const RuleSet rules = rulesOf(round % 2 == 0 ? "standard" : "capture-the-king");
            const Game game = randomGame({{}, {}, rules, Position::standardStart()}, random, 40);
            for (const Moment& moment : reviewGame(game, StopFlag()).moments) {
                if (const std::optional<Task> task = puzzleFrom(game, moment)) {
                    ++puzzles;
                    QVERIFY2(!solve(Attempt(*task)).empty(), qPrintable(fenOf(task->start)));
                    QVERIFY2(task->leadIn || Attempt(*task).take(moment.played), qPrintable(fenOf(task->start)));
                }
            }
        }
        QVERIFY(puzzles >= 6);
    }
};

ROOKLING_TEST(OwnPuzzleTest)

} // namespace rookling::test

#include "own_puzzle_test.moc"
