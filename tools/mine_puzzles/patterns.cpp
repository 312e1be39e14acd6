#include "patterns.h"

#include "rules/attacks.h"

namespace rookling::miner {
namespace {

/// The enemy pieces, pawns aside, that a quiet move attacks if the pieces on `lifted` are gone.
SquareSet victimsOf(const Position& position, Move move, SquareSet lifted = {})
{
    if (position.capturedBy(move) || move.promotion()) {
        return {};
    }
    const Position after = position.after(move);
    const Piece mover{position.sideToMove(), position.typeAt(move.from())};
    return attacksOf(mover, move.to(), after.occupied() - lifted) &
           (after.pieces(after.sideToMove()) - after.pieces(PieceType::Pawn) - lifted);
}

/// The only piece that `move` attacks, and the one behind it.
std::optional<std::pair<PieceType, PieceType>> linedUp(const Position& position, Move move)
{
    const SquareSet front = victimsOf(position, move);
    const SquareSet behind = victimsOf(position, move, front);
    if (front.size() != 1 || behind.empty()) {
        return std::nullopt;
    }
    return std::pair{position.typeAt(front.first()), position.typeAt(behind.first())};
}

} // namespace

bool takesFreePiece(const Position& position, Move move)
{
    const std::optional<Piece> victim = position.capturedBy(move);
    return victim && victim->type != PieceType::Pawn && !move.promotion() &&
           position.after(move).attackers(move.to(), victim->color).empty();
}

bool forks(const Position& position, Move move)
{
    return victimsOf(position, move).hasSeveral();
}

bool pins(const Position& position, Move move)
{
    const auto line = linedUp(position, move);
    return line && line->second == PieceType::King;
}

bool skewers(const Position& position, Move move)
{
    const auto line = linedUp(position, move);
    return line && line->first >= PieceType::Queen && line->second < line->first;
}

} // namespace rookling::miner
