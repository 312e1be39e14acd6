#include "session/board_snapshot.h"

#include "rules/legal_moves.h"

namespace rookling {

BoardSnapshot stillSnapshot(const Position& position, const RuleSet& rules, std::optional<Move> lastMove)
{
    BoardSnapshot snapshot{position, lastMove};
    if (isInCheck(position, rules)) {
        snapshot.startled = position.pieces(position.sideToMove(), PieceType::King);
    }
    return snapshot;
}

BoardSnapshot playableSnapshot(const Position& position, const RuleSet& rules, const MoveList& moves,
                               std::optional<Move> lastMove)
{
    BoardSnapshot snapshot = stillSnapshot(position, rules, lastMove);
    snapshot.movable = position.pieces(position.sideToMove());
    for (const Move move : moves) {
        Reach& reach = snapshot.reach[move.from()];
        reach.moves |= move.to();
        if (position.capturedBy(move)) {
            reach.captures |= move.to();
        }
    }
    if (const std::optional<Square> king = position.king(position.sideToMove())) {
        snapshot.reach[*king].gestures = castlingGestures(position, *king);
    }
    return snapshot;
}

} // namespace rookling
