#include "computer/geometry.h"
#include "computer/pawn_ending.h"
#include "help/exchange.h"
#include "tasks/quiz.h"
#include "themes.h"

namespace rookling::miner {
namespace {

SquareSet ownPieces(const Position& position, PieceType type)
{
    return position.pieces(position.sideToMove(), type);
}

SquareSet theirPawns(const Position& position)
{
    return position.pieces(opposite(position.sideToMove()), PieceType::Pawn);
}

/// Level, with nothing to take on either side.
bool isQuiet(const Position& position)
{
    return leadOf(position) == 0 && winningCaptures(position, standard).empty() &&
           threatsAgainst(position, standard, position.sideToMove()).empty();
}

Task reachOf(const Position& position, PieceType type, SquareSet squares, int par)
{
    Task task = taskOf(Goal::Reach, position, par);
    task.piece = Piece{position.sideToMove(), type};
    task.squares = squares;
    return task;
}

std::optional<Puzzle> unframed(Task task, std::size_t mostSolutions, std::string_view prompt = {})
{
    task.isUnframed = true;
    const std::optional<Puzzle> found = task.squares.any() ? withFewSolutions(task, mostSolutions) : std::nullopt;
    return found ? std::optional(Puzzle{task, found->key, prompt}) : std::nullopt;
}

template <int fewestMoves, int mostMoves> std::optional<Puzzle> findPromotion(Scene& scene)
{
    const Position& position = scene.position();
    for (const Square pawn : ownPieces(position, PieceType::Pawn)) {
        for (int par = std::max(fewestMoves, 7 - relativeRank(position.sideToMove(), pawn));
             par <= mostMoves && leadOf(position) <= widestLead && position.occupied().size() <= 9; ++par) {
            std::optional<Puzzle> puzzle = withFewSolutions(taskOf(Goal::Promote, position, par), 1);
            // A pawn that only has to run is no puzzle.
            if (puzzle && !canMateIn(position, par) &&
                (fewestMoves == 1 || 7 - relativeRank(position.sideToMove(), pawn) < par)) {
                return puzzle;
            }
        }
    }
    return std::nullopt;
}

std::optional<Puzzle> findKeySquare(Scene& scene)
{
    // Only the kings and one pawn are kept.
    Position position = scene.position();
    const Color us = position.sideToMove();
    const SquareSet pawn = ownPieces(position, PieceType::Pawn) - SquareSet::file(0) - SquareSet::file(7);
    if (pawn.size() != 1 || relativeRank(us, pawn.first()) > 3) {
        return std::nullopt;
    }
    for (const Square square : position.occupied() - position.pieces(PieceType::King) - pawn) {
        position.remove(square);
    }
    const SquareSet middle = forward(us, forward(us, pawn));
    for (int par = 1; par <= 3 && !isInCheck(position.afterPass(), standard); ++par) {
        const Task task = reachOf(position, PieceType::King, middle | squaresBeside(middle), par);
        // Every other move must let the win slip.
        const auto wins = [&](Move move) { return pawn_ending::isWon(position.after(move)); };
        if (const std::vector<Move> solutions = solutionsOf(task);
            !solutions.empty() && solutions == movesThat(position, wins)) {
            return Puzzle{task, solutions.front()};
        }
    }
    return std::nullopt;
}

std::optional<Puzzle> findLastSleeper(Scene& scene)
{
    const Position& position = scene.position();
    const Position start = Position::standardStart();
    const SquareSet asleep =
        (ownPieces(position, PieceType::Knight) & start.pieces(position.sideToMove(), PieceType::Knight)) |
        (ownPieces(position, PieceType::Bishop) & start.pieces(position.sideToMove(), PieceType::Bishop));
    if (asleep.size() != 1 || position.occupied().size() < 28 || !isQuiet(position)) {
        return std::nullopt;
    }
    const PieceType type = position.typeAt(asleep.first());
    SquareSet squares;
    SquareSet twins;
    for (const Move move : movesThat(position, [&](Move each) { return position.typeAt(each.from()) == type; })) {
        (move.from() == asleep.first() ? squares : twins) |= move.to();
    }
    return (squares & twins).empty() ? unframed(reachOf(position, type, squares, 1), 4) : std::nullopt;
}

std::optional<Puzzle> findPlan(Scene& scene)
{
    const Position& position = scene.position();
    const Color us = position.sideToMove();
    if (position.occupied().size() < 16 || !isQuiet(position)) {
        return std::nullopt;
    }
    // An outpost: guarded by a pawn of hers, in their half, where no pawn of theirs can come to attack it.
    const SquareSet outposts = pawnAttacks(us, ownPieces(position, PieceType::Pawn)) - position.occupied() -
                               squaresAhead(opposite(us), squaresBeside(theirPawns(position)));
    for (const Square square : outposts) {
        if (relativeRank(us, square) >= 4 && linesFromEdge(fileOf(square)) >= 2) {
            if (auto puzzle = withFewSolutions(reachOf(position, PieceType::Knight, square, 2), 2)) {
                return puzzle;
            }
        }
    }
    const SquareSet pawns = position.pieces(PieceType::Pawn);
    const SquareSet open = ~(pawns | squaresAhead(us, pawns) | squaresAhead(opposite(us), pawns));
    return open.size() == 8 && (open & ownPieces(position, PieceType::Rook)).empty()
               ? unframed(reachOf(position, PieceType::Rook, open, 1), 2, "Put a rook on the file that has no pawns!")
               : std::nullopt;
}

std::optional<Puzzle> findPassedPawn(Scene& scene)
{
    const Task task = taskOf(Goal::TapPassed, scene.position(), 1);
    const SquareSet passed = quiz::rightSquares(task);
    if (passed.size() == 1 && ownPieces(task.start, PieceType::Pawn).size() >= 3) {
        return Puzzle{task, Move(passed.first(), passed.first()), "Tap your passed pawn!"};
    }
    return findPromotion<2, 3>(scene);
}

/// The move that was played, to read or to write in turn.
std::optional<Puzzle> findMoveToWrite(Scene& scene)
{
    const std::optional<PlayedMove>& last = scene.leadIn();
    if (!last || last->move.promotion() || isInCheck(last->before, standard)) {
        return std::nullopt;
    }
    const bool isRead = last->before.hash() % 2 == 0;
    Task task = taskOf(isRead ? Goal::PlayWritten : Goal::AskWritten, last->before, 1);
    task.asked = MoveRequest{last->move.from(), last->move.to()};
    return Puzzle{task, last->move, isRead ? "" : "How do you write the move that the arrow shows?"};
}

constexpr std::array quiet{
    Theme{"promote", 100, findPromotion<1, 2>, Source::Ending},
    Theme{"run-pawn-run", 40, findPassedPawn, Source::Ending},
    Theme{"find-the-key", 40, findKeySquare, Source::Ending},
    Theme{"everybody-out", 40, findLastSleeper},
    Theme{"make-a-plan", 40, findPlan},
    Theme{"read-and-write", 50, findMoveToWrite},
};

} // namespace

std::span<const Theme> quietThemes()
{
    return quiet;
}

} // namespace rookling::miner
