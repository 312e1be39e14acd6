#pragma once

#include "rules/position.h"

namespace rookling {

struct RuleSet;

/// Where one piece may be put down.
struct Reach {
    SquareSet moves;
    /// Those of `moves` that take something.
    SquareSet captures;
    /// The player's own pieces on which a click means a move, legal or not, rather than another choice of piece.
    SquareSet gestures;
};

/// All that a board needs to show a position and take a move, with no rule left for it to apply.
struct BoardSnapshot {
    Position position;
    std::optional<Move> lastMove = std::nullopt;
    /// The pieces that may be picked up now.
    SquareSet movable = {};
    BySquare<Reach> reach = {};
    /// Kings in check.
    SquareSet startled = {};
};

/// A position to look at: nothing can be picked up.
BoardSnapshot stillSnapshot(const Position& position, const RuleSet& rules,
                            std::optional<Move> lastMove = std::nullopt);
/// A position in which the side to move may play `moves`.
BoardSnapshot playableSnapshot(const Position& position, const RuleSet& rules, const MoveList& moves,
                               std::optional<Move> lastMove = std::nullopt);

} // namespace rookling
