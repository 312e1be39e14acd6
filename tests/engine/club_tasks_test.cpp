#include "content/catalogue.h"
#include "notation/coordinates.h"
#include "rules/legal_moves.h"
#include "support/chess.h"
#include "support/test_runner.h"
#include "tasks/attempt.h"
#include "tasks/quiz.h"

#include <set>

namespace rookling::test {

class ClubTasksTest : public QObject {
    Q_OBJECT

    static Task taskOf(Goal goal, const QString& fen, int par = 1)
    {
        return {.goal = goal, .rules = rulesFor(goal), .start = positionOf(fen), .par = par};
    }

private slots:
    void onlyAForcedDrawIsAccepted_data()
    {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("moves");
        QTest::newRow("checks for ever") << "6k1/6p1/8/7Q/8/1r6/q4PPP/6K1 w - - 0 1"
                                         << "h5e8";
        QTest::newRow("a check that runs out") << "6k1/5pp1/7p/7Q/8/1r6/q4PPP/6K1 w - - 0 1"
                                               << "";
        QTest::newRow("the last pawn") << "8/8/8/8/8/2B2k2/3p4/K7 w - - 0 1"
                                       << "c3d2";
        QTest::newRow("a rook given for stalemate") << "6k1/R4ppp/8/3b4/8/5pp1/7p/7K w - - 0 1"
                                                    << "a7a8";
    }

    void onlyAForcedDrawIsAccepted()
    {
        QFETCH(const QString, fen);
        const Task task = taskOf(Goal::Draw, fen, 3);
        std::vector<Move> accepted;
        for (const Move move : legalMoves(task.start, task.rules)) {
            if (const std::optional<Mistake> mistake = Attempt(task).take(move)) {
                QVERIFY(mistake->kind == Mistake::Kind::NoDraw);
            } else {
                accepted.push_back(move);
            }
        }
        QTEST(namesOf(accepted), "moves");
    }

    void aPassedPawnHasNoPawnAheadOnThreeFiles()
    {
        QCOMPARE(namesOf(quiz::rightSquares(taskOf(Goal::TapPassed, "4k3/1p6/8/P2P3p/6P1/4p3/5P2/4K3 w - - 0 1"))),
                 "d5");
    }

    void theThreeSpellingsDifferAndTheRightOneMovesAbout()
    {
        std::set<Answer> places;
        for (const Exercise& puzzle : findChapter("read-and-write")->exercises) {
            if (const Task& task = puzzle.task; task.goal == Goal::AskWritten) {
                QSet<QString> moves;
                for (const Answer answer : quiz::choices(task.goal)) {
                    const QString move = toQString(toUci(quiz::moveFor(task, answer)));
                    moves << move;
                    QCOMPARE(!Attempt(task).take(answer), move == toQString(toUci(*task.asked)));
                }
                QCOMPARE(moves.size(), 3);
                places.insert(quiz::rightAnswer(task));
            }
        }
        QCOMPARE(places.size(), std::size_t{3});
    }
};

ROOKLING_TEST(ClubTasksTest)

} // namespace rookling::test

#include "club_tasks_test.moc"
