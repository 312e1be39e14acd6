#include "support/chess.h"
#include "support/test_runner.h"

#include "notation/fen.h"
#include "rules/random.h"
#include "tasks/attempt.h"
#include "tasks/playground.h"
#include "tasks/quiz.h"

#include <QSet>

#include <cmath>
#include <set>

namespace rookling::test {

class PlaygroundTest : public QObject {
    Q_OBJECT

    static QString keyOf(const Task& task)
    {
        return QStringList{fenOf(task.start), namesOf(task.stars), namesOf(task.walls), namesOf(task.squares),
                           QString::number(task.piece ? static_cast<int>(task.piece->type) : -1)}
            .join(u'|');
    }

private slots:
    void everyTaskIsSolvedInParOnItsBoardAndFewRepeat_data()
    {
        QTest::addColumn<int>("level");
        QTest::addColumn<bool>("knowsOnlyTheRook");
        for (int level = 1; level <= playground::highestLevel; ++level) {
            QTest::addRow("%d", level) << level << false;
            QTest::addRow("%d, rook", level) << level << true;
        }
    }

    void everyTaskIsSolvedInParOnItsBoardAndFewRepeat()
    {
        QFETCH(const int, level);
        QFETCH(const bool, knowsOnlyTheRook);
        const playground::Taught taught =
            knowsOnlyTheRook ? playground::Taught{{}, false, false, false} : playground::Taught();
        QSet<QString> seen;
        std::set<playground::Kind> kinds;
        for (std::uint64_t seed = 0; seed < 300; ++seed) {
            const auto [kind, task] = playground::make(level, seed, taught);
            seen << keyOf(task);
            kinds.insert(kind);
            QVERIFY(((task.start.occupied() | task.stars | task.walls) - task.area()).empty());
            QVERIFY(!knowsOnlyTheRook || task.start.occupied() == task.start.pieces(PieceType::Rook));
            if (seed < 40) {
                const int steps = task.goal == Goal::TapAttacked ? quiz::rightSquares(task).size() : task.par;
                QVERIFY2(std::ssize(solve(Attempt(task))) == steps, qPrintable(keyOf(task)));
            }
        }
        QVERIFY2(level == 1 || seen.size() > 291, qPrintable(QString::number(seen.size())));
        QVERIFY(knowsOnlyTheRook ? kinds.size() == 3 : level < 6 || kinds.size() == 7);
        QVERIFY(playground::make(level, 5, taught).task == playground::make(level, 5, taught).task);
    }

    void aSmallBoardHasNoWayRoundItsEdge()
    {
        const Task task{.rules = rulesFor(Goal::CollectStars),
                        .start = positionOf("8/8/8/8/8/8/8/R7 w - -", rulesFor(Goal::CollectStars)),
                        .stars = Square::D1,
                        .walls = {Square::B1, Square::B2, Square::B3, Square::B4},
                        .size = 4};
        QVERIFY(solve(Attempt(task)).empty());
    }

    void placingTellsCheckFromMate()
    {
        Attempt attempt({.goal = Goal::PlaceMate,
                         .start = positionOf("8/8/8/8/8/1K6/8/1k6 w - -"),
                         .piece = Piece{Color::White, PieceType::Rook},
                         .size = 6});
        QCOMPARE(namesOf(quiz::rightSquares(attempt.task())), "d1 e1 f1");
        QVERIFY(attempt.take(Square::C1)->kind == Mistake::Kind::NoMateFromThere);
        QVERIFY(attempt.take(Square::F2)->kind == Mistake::Kind::NoCheckFromThere);
        QVERIFY(!attempt.take(Square::E1) && attempt.position().pieceAt(Square::E1));
    }

    /// A scripted child knows nothing of levels. She slips at each step with a chance that grows with all that is on
    /// the board.
    void threeChildrenEachSucceedSevenTimesInEight()
    {
        int lastLevel = 0;
        for (const double slip : {0.016, 0.009, 0.005}) {
            Random random(1);
            playground::Standing standing;
            int successes = 0;
            int levels = 0;
            constexpr int tasks = 600;
            for (int count = 0; count < tasks; ++count) {
                const Task task = playground::make(standing.level(), random.next()).task;
                const int steps = task.goal == Goal::TapAttacked ? quiz::rightSquares(task).size() : task.par;
                const int things = (task.start.occupied() | task.stars | task.walls).size() + task.size / 2;
                const bool succeeds =
                    static_cast<double>(random.below(10'000)) < 10'000 * std::pow(1 - slip * things, steps);
                standing.note(succeeds);
                successes += succeeds ? 1 : 0;
                levels += standing.level();
            }
            qInfo() << "Slips" << slip << "succeeds" << 100.0 * successes / tasks << "% at level"
                    << 1.0 * levels / tasks;
            QVERIFY(successes >= tasks * 85 / 100 && successes <= tasks * 90 / 100);
            QVERIFY(levels > std::exchange(lastLevel, levels));
        }
    }
};

ROOKLING_TEST(PlaygroundTest)

} // namespace rookling::test

#include "playground_test.moc"
