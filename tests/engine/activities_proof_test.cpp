#include "computer/pawn_ending.h"
#include "content/catalogue.h"
#include "notation/coordinates.h"
#include "prover.h"
#include "rules/attacks.h"
#include "rules/legal_moves.h"
#include "support/chess.h"
#include "support/test_runner.h"
#include "tasks/attempt.h"
#include "tasks/duel.h"
#include "tasks/playground.h"

#include <QRegularExpression>

#include <set>

namespace rookling::test {

/// Proves every exercise and puzzle, in a row named by its id.
class ActivitiesProofTest : public QObject {
    Q_OBJECT

    struct Row {
        const Chapter& chapter;
        Exercise exercise;
    };

    std::vector<Chapter> m_chapters;
    std::vector<Row> m_rows;

    template <typename Test> void addRows(Test wanted) const
    {
        QTest::addColumn<int>("index");
        int index = 0;
        for (const Row& row : m_rows) {
            if (wanted(row)) {
                QTest::newRow(qPrintable(row.exercise.id)) << index;
            }
            ++index;
        }
    }

    const Row& currentRow() const
    {
        QFETCH(const int, index);
        return m_rows.at(static_cast<std::size_t>(index));
    }

    /// The judge must accept the first moves that `isRight` accepts, and no others. There must be one, and none
    /// that would do with a move less.
    template <typename Test> static void compareWithJudge(const Task& task, Test isRight)
    {
        std::vector<Move> proved;
        std::vector<Move> accepted;
        for (const Move move : legalMoves(task.start, task.rules)) {
            QVERIFY2(task.par == 1 || !isRight(move, task.par - 1), toUci(move).c_str());
            if (isRight(move, task.par)) {
                proved.push_back(move);
            }
            if (duel::succeeds(task, task.start, move, task.par)) {
                accepted.push_back(move);
            }
        }
        QVERIFY(!proved.empty());
        QCOMPARE(namesOf(accepted), namesOf(proved));
    }

private slots:
    void initTestCase()
    {
        QTest::failOnWarning(QRegularExpression(".*"));
        m_chapters = allChapters();
        for (const Chapter& chapter : m_chapters) {
            for (const Exercise& exercise : chapter.exercises) {
                m_rows.push_back({chapter, exercise});
            }
        }
    }

    void idsAndPuzzlesAreDistinct()
    {
        QSet<QString> seen;
        for (const Row& row : m_rows) {
            QStringList keys{row.exercise.id};
            if (row.chapter.kind == Chapter::Kind::Puzzles) {
                keys << fenOf(row.exercise.task.start);
            }
            for (const QString& key : keys) {
                QVERIFY2(!seen.contains(key), qPrintable(row.exercise.id));
                seen << key;
            }
        }
    }

    void everyGoalIsTaught()
    {
        std::set<Goal> goals;
        for (const Row& row : m_rows) {
            goals.insert(row.exercise.task.goal);
        }
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            goals.insert(playground::make(playground::highestLevel, seed).task.goal);
        }
        QCOMPARE(goals.size(), static_cast<std::size_t>(Goal::AskTrade) + 1);
    }

    void solvesInParUnderEverySwitch_data()
    {
        addRows([](const Row&) { return true; });
    }

    void solvesInParUnderEverySwitch()
    {
        const Row& row = currentRow();
        const std::vector<Step> usual = solve(Attempt(row.exercise.task));
        QCOMPARE(std::ssize(usual), row.exercise.task.par);
        for (const Switches switches :
             {Switches{.enPassant = false}, Switches{.castling = false}, Switches{.storybookCastling = true}}) {
            QVERIFY(!row.chapter.exerciseIds(switches).contains(row.exercise.id) ||
                    solve(Attempt(row.exercise.task, switches)) == usual);
        }
    }

    void soloParIsTheMinimum_data()
    {
        addRows([](const Row& row) { return row.exercise.task.activity() == Activity::Solo; });
    }

    void soloParIsTheMinimum()
    {
        const Task& task = currentRow().exercise.task;
        QCOMPARE(prover::fewestSoloMoves(task), task.par);
    }

    void mateIsExact_data()
    {
        addRows([](const Row& row) { return row.exercise.task.goal == Goal::Mate; });
    }

    void mateIsExact()
    {
        const Task& task = currentRow().exercise.task;
        compareWithJudge(task, [&](Move move, int moves) { return prover::forcesMate(task.start, {}, move, moves); });
    }

    void tacticWinsWhatItSays_data()
    {
        addRows([](const Row& row) { return row.exercise.task.goal == Goal::WinPoints; });
    }

    void tacticWinsWhatItSays()
    {
        const Task& task = currentRow().exercise.task;
        compareWithJudge(
            task, [&](Move move, int moves) { return prover::forcesGain(task, task.start, move, moves, task.points); });
    }

    void promotionIsForced_data()
    {
        addRows([](const Row& row) { return row.exercise.task.goal == Goal::Promote; });
    }

    void promotionIsForced()
    {
        const Task& task = currentRow().exercise.task;
        const std::vector<Step> steps = solve(Attempt(task));
        QVERIFY(!steps.empty());
        QVERIFY(std::get<Move>(steps.back()).promotion() == PieceType::Queen);
        QVERIFY(prover::forcesGain(task, task.start, std::get<Move>(steps.front()), task.par, 7));
    }

    void rescueIsNeededAndLosesNothing_data()
    {
        addRows([](const Row& row) {
            return row.exercise.task.goal == Goal::Save || row.exercise.task.goal == Goal::Protect;
        });
    }

    void rescueIsNeededAndLosesNothing()
    {
        const Task& task = currentRow().exercise.task;
        const Task theirs{.rules = task.rules, .start = task.start.afterPass()};
        const auto isThreatenedIn = [&](int moves) {
            return std::ranges::any_of(legalMoves(theirs.start, task.rules), [&](Move move) {
                return prover::forcesGain(theirs, theirs.start, move, moves, 1);
            });
        };
        QVERIFY(isThreatenedIn(1) || isThreatenedIn(2));
        for (const Move move : legalMoves(task.start, task.rules)) {
            QVERIFY2(Attempt(task).take(move) || prover::forcesGain(task, task.start, move, 1, 0), toUci(move).c_str());
        }
    }

    void mateIsThreatenedAndStopped_data()
    {
        addRows([](const Row& row) { return row.exercise.task.goal == Goal::StopMate; });
    }

    void mateIsThreatenedAndStopped()
    {
        const Task& task = currentRow().exercise.task;
        const auto canMate = [](const Position& position, int moves) {
            const MoveList all = legalMoves(position, {});
            return std::any_of(all.begin(), all.end(),
                               [&](Move move) { return prover::forcesMate(position, {}, move, moves); });
        };
        QVERIFY(canMate(task.start.afterPass(), 1));
        for (const Move move : legalMoves(task.start, task.rules)) {
            QVERIFY2(Attempt(task).take(move) || !canMate(task.start.after(move), 2), toUci(move).c_str());
        }
    }

    void pawnsSquareDecidesTheRace_data()
    {
        addRows([](const Row& row) {
            return row.exercise.task.goal == Goal::CatchPawn || row.exercise.task.goal == Goal::AskCatch;
        });
    }

    void pawnsSquareDecidesTheRace()
    {
        const Task& task = currentRow().exercise.task;
        const Color runner = opposite(task.child());
        if (task.goal == Goal::AskCatch) {
            QCOMPARE(!Attempt(task).take(Answer::Yes), prover::catchesPawn(task.start, runner));
        } else {
            compareWithJudge(task, [&](Move move, int) { return prover::catchesPawn(task.start.after(move), runner); });
        }
    }

    void keySquaresWin_data()
    {
        addRows([](const Row& row) {
            return row.exercise.task.goal == Goal::Reach && row.exercise.task.start.occupied().size() == 3;
        });
    }

    void keySquaresWin()
    {
        const Task& task = currentRow().exercise.task;
        for (const Move move : legalMoves(task.start, task.rules)) {
            QVERIFY2(Attempt(task).take(move) || pawn_ending::isWon(task.start.after(move)), toUci(move).c_str());
        }
    }

    void themeIsThere_data()
    {
        addRows([](const Row& row) {
            return QStringList{"free-piece", "fork", "pin", "skewer", "discovery", "take-the-guard", "avoid-stalemate"}
                .contains(row.chapter.id);
        });
    }

    void themeIsThere()
    {
        const QString theme = currentRow().chapter.id;
        const Task& task = currentRow().exercise.task;
        const std::vector<Step> steps = solve(Attempt(task));
        QVERIFY(!steps.empty());
        const Move key = std::get<Move>(steps.front());
        const Square prize = std::get<Move>(steps.back()).to();
        const Position after = task.start.after(key);
        const SquareSet enemies = after.pieces(after.sideToMove()) - after.pieces(PieceType::Pawn);
        const auto sees = [&](SquareSet lifted) {
            return attacksOf({task.child(), after.typeAt(key.to())}, key.to(), after.occupied() - lifted) & enemies;
        };
        const SquareSet attacked = sees({});
        const SquareSet behind = sees(attacked) - attacked;
        const MoveList moves = legalMoves(task.start, task.rules);

        if (theme == "free-piece") {
            QVERIFY(task.start.capturedBy(key));
            QVERIFY(after.attackers(prize, after.sideToMove()).empty());
        } else if (theme == "fork") {
            QVERIFY(attacked.hasSeveral());
        } else if (theme == "pin") {
            QVERIFY((behind & after.pieces(PieceType::King)).any());
        } else if (theme == "skewer") {
            QVERIFY(behind.contains(prize));
        } else if (theme == "discovery") {
            bool uncovers = false;
            for (const Square enemy : enemies) {
                uncovers =
                    uncovers ||
                    (after.attackers(enemy, task.child()) - task.start.attackers(enemy, task.child()) - key.to()).any();
            }
            QVERIFY(uncovers);
        } else if (theme == "take-the-guard") {
            QVERIFY(task.start.attackers(prize, after.sideToMove()) == key.to());
        } else {
            QVERIFY(std::any_of(moves.begin(), moves.end(), [&](Move move) {
                return outcomeOf(task.start.after(move), {}) == Outcome{Ending::Stalemate};
            }));
        }
    }
};

ROOKLING_TEST(ActivitiesProofTest)

} // namespace rookling::test

#include "activities_proof_test.moc"
