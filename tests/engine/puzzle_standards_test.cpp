#include "computer/geometry.h"
#include "computer/search.h"
#include "content/catalogue.h"
#include "support/test_runner.h"
#include "tasks/attempt.h"
#include "tasks/duel.h"

namespace rookling::test {

/// What holds for the collection as a whole, and what the computer's search thinks of the judge's verdicts.
class PuzzleStandardsTest : public QObject {
    Q_OBJECT

    static constexpr Centipawns clearly = 150;

    static Centipawns bestOf(const Attempt& attempt, const std::vector<Candidate>& moves, int depth = 4)
    {
        const StopFlag stop;
        return moves.empty() ? -infiniteScore
                             : search(attempt.game(), moves, {.nodes = 60'000, .depth = depth}, stop).score;
    }

    static std::vector<Candidate> refusedIn(const Attempt& attempt, const Task& task)
    {
        std::vector<Candidate> refused;
        for (const Move move : attempt.moves()) {
            if (!duel::succeeds(task, attempt.position(), move, task.par - attempt.movesMade())) {
                refused.push_back({move});
            }
        }
        return refused;
    }

    /// On the back rank and near a corner, behind two pawns or more.
    static bool looksCastled(const Position& position, Color color)
    {
        const Square king = *position.king(color);
        const SquareSet front = forward(color, squaresBeside(king) | king);
        return relativeRank(color, king) == 0 && (fileOf(king) <= 2 || fileOf(king) >= 6) &&
               (position.pieces(color, PieceType::Pawn) & (front | forward(color, front))).hasSeveral();
    }

private slots:
    void thereIsEnoughOfEverything()
    {
        std::size_t exercises = 0;
        for (const Chapter& stop : lessonStops()) {
            exercises += stop.exercises.size();
        }
        std::vector<int> pieces;
        int forBlack = 0;
        for (const Chapter& set : puzzleSets()) {
            for (const Exercise& puzzle : set.exercises) {
                pieces.push_back(puzzle.task.start.occupied().size());
                forBlack += puzzle.task.child() == Color::Black ? 1 : 0;
            }
        }
        std::sort(pieces.begin(), pieces.end());
        QCOMPARE_GE(exercises, std::size_t{300});
        QCOMPARE_GE(std::ssize(pieces), 3500);
        QCOMPARE_GE(3 * forBlack, std::ssize(pieces));
        QCOMPARE_GE(pieces[pieces.size() / 2], 10);
    }

    void theMatesAreLikeThoseOfRealGames()
    {
        int mates = 0;
        int inThree = 0;
        int castled = 0;
        int lopsided = 0;
        for (const Chapter& set : puzzleSets()) {
            for (const Exercise& puzzle : set.exercises) {
                if (const Task& task = puzzle.task; task.goal == Goal::Mate) {
                    ++mates;
                    inThree += task.par == 3 ? 1 : 0;
                    castled += looksCastled(task.start, opposite(task.child())) ? 1 : 0;
                    lopsided += pointLead(task.start, task.child()) >= 9 ? 1 : 0;
                }
            }
        }
        qInfo("%d mates: %d in three, %d against a castled king, %d nine points ahead", mates, inThree, castled,
              lopsided);
        QCOMPARE_GE(inThree, 150);
        QCOMPARE_GE(4 * castled, mates);
        QCOMPARE_LE(3 * lopsided, mates);
    }

    void grabbingAPieceSeldomStopsTheMate()
    {
        const std::vector<Exercise>& puzzles = findChapter("save-your-king")->exercises;
        const auto grabs = std::ranges::count_if(puzzles, [](const Exercise& puzzle) {
            return std::ranges::any_of(winningCaptures(puzzle.task.start, {}),
                                       [&](Move move) { return !Attempt(puzzle.task).take(move); });
        });
        QCOMPARE_LE(5 * grabs, std::ssize(puzzles));
    }

    void eachSetGrowsHarder()
    {
        for (const Chapter& set : puzzleSets()) {
            int before = 1;
            for (const Exercise& puzzle : set.exercises) {
                QVERIFY2(puzzle.difficulty >= std::exchange(before, puzzle.difficulty), qPrintable(puzzle.id));
                QVERIFY2(!set.retiredIds.contains(puzzle.id), qPrintable(puzzle.id));
            }
        }
    }

    void nothingClearlyBetterIsRefusedAndNobodyIsLeftLost()
    {
        const QList<Goal> openGoals{Goal::WinPoints, Goal::Save, Goal::StopMate, Goal::Promote};
        QStringList faults;
        for (const Chapter& chapter : allChapters()) {
            for (const Exercise& exercise : chapter.exercises) {
                Attempt attempt(exercise.task);
                for (const Step& step : openGoals.contains(exercise.task.goal) ? solve(attempt) : std::vector<Step>()) {
                    const Centipawns score = bestOf(attempt, {{std::get<Move>(step)}});
                    const std::vector<Candidate> refused = refusedIn(attempt, exercise.task);
                    // Four plies can end in the middle of an attack, so a deeper search has to agree.
                    const auto deepScore = [&] {
                        return bestOf(attempt, {{std::get<Move>(step)}}, SearchLimits::deepest);
                    };
                    if (bestOf(attempt, refused) > score + clearly &&
                        bestOf(attempt, refused, SearchLimits::deepest) > deepScore() + clearly) {
                        faults << exercise.id + " refuses a better move";
                    }
                    if (chapter.isPuzzles() && score < -clearly && deepScore() < -clearly) {
                        faults << exercise.id + " leaves the child lost";
                    }
                    attempt.take(step);
                    if (attempt.awaitsDefence()) {
                        attempt.defend();
                    }
                }
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(", ")));
    }

    /// Until all six pieces are taught, a piece that has not been either sleeps or has its guarded squares shown.
    void noPieceMattersBeforeItIsTaught()
    {
        using enum PieceType;
        QList<PieceType> untaught{Rook, Bishop, Queen, King, Knight, Pawn};
        for (const char* stop : {"rook", "bishop", "queen", "king", "knight", "pawn"}) {
            untaught.removeFirst();
            for (const Exercise& exercise : findChapter(stop)->exercises) {
                const Task& task = exercise.task;
                const SquareSet matters =
                    task.enemiesSleep || task.showsGuarded ? task.start.pieces(task.child()) : task.start.occupied();
                for (const PieceType type : std::as_const(untaught)) {
                    QVERIFY2((matters & task.start.pieces(type)).empty(), qPrintable(exercise.id));
                }
            }
        }
    }

    void noSpecialMoveIsNeededOutsideItsOwnLessons()
    {
        const QStringList special{"castling", "en-passant",     "promotion",   "pawn-square", "opposition",
                                  "writing",  "finish-opening", "passed-pawn", "key-squares"};
        for (const Chapter& stop : lessonStops()) {
            for (const Exercise& exercise : special.contains(stop.id) ? std::vector<Exercise>() : stop.exercises) {
                for (const Step& step : solve(Attempt(exercise.task))) {
                    const Move* move = std::get_if<Move>(&step);
                    QVERIFY2(move == nullptr || move->kind() == Move::Kind::Ordinary, qPrintable(exercise.id));
                }
            }
        }
    }
};

ROOKLING_TEST(PuzzleStandardsTest)

} // namespace rookling::test

#include "puzzle_standards_test.moc"
