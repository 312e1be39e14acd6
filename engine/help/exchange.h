#pragma once

#include "rules/refusal.h"

namespace rookling {

/// The points that a legal move wins, or loses if negative, once both sides have taken on its square for as long as
/// that pays. A piece that shields its king takes no part, even where the rules would let it.
int exchangeValue(const Position& position, const RuleSet& rules, Move move);

/// The captures of the side to move that win points in the exchange. Taking a king is never one of them.
std::vector<Move> winningCaptures(const Position& position, const RuleSet& rules);
/// The attacks that would win points from `color` if the other side could move now.
std::vector<Attack> threatsAgainst(const Position& position, const RuleSet& rules, Color color);

/// What a move would cost the player who makes it.
struct Risk {
    enum class Kind : std::uint8_t { LosesPiece, LosesKing, Stalemates };

    Kind kind = Kind::LosesPiece;
    /// The piece that would be lost, and the capture that takes it, in the position after the move.
    PieceType piece = PieceType::Pawn;
    Attack attack = {};
};

/// Whether a legal move stalemates, leaves the king to be taken, or puts a piece in a new danger that costs more
/// than the move itself takes.
std::optional<Risk> riskOf(const Position& position, const RuleSet& rules, Move move);
/// As riskOf(), but only ever Risk::Kind::LosesPiece: it gives no hint about the king.
std::optional<Risk> pieceGivenAway(const Position& position, const RuleSet& rules, Move move);

} // namespace rookling
