#pragma once

#include "computer/hint.h"

namespace rookling {

/// A move worth looking back at.
struct Moment {
    enum class Kind : std::uint8_t { GoodMove, MissedMate, MissedKingCapture, MissedFreePiece, GaveAwayPiece };

    Kind kind = Kind::GoodMove;
    Color player = Color::White;
    /// The position before the move.
    int ply = 0;
    Move played{};
    /// For every kind but a good move: what to play instead.
    std::optional<Move> better = std::nullopt;
    /// For a piece given away: the reply that takes it, played or not. In Capture the King that may be the king.
    std::optional<Move> punishment = std::nullopt;
    /// For a good move.
    std::optional<HintReason> whyGood = std::nullopt;
};

/// White's moments, then Black's: up to three each, a good move first, and no kind twice. None when stopped.
std::vector<Moment> reviewGame(const Game& game, const StopFlag& stop);

} // namespace rookling
