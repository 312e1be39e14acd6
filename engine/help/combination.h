#pragma once

#include "help/tactics.h"

namespace rookling {

/// What a line of play wins for the side that begins it, and by which tactic.
struct Combination {
    /// As far as the move after which the points stay won.
    std::vector<Move> line;
    int points = 0;
    /// The dearest piece that is taken and not paid for with its like. None if the points come from a promotion.
    std::optional<PieceType> prize = std::nullopt;
    /// Whether something smaller is given for it.
    bool hasPrice = false;
    std::optional<Tactic> tactic = std::nullopt;
    /// The place in `line` of the move that makes the tactic. Its squares are those of the position after that move.
    std::size_t tacticPly = 0;
};

/// `line` is legal from `position`, and ends in a calm one. Nothing if it wins no points.
std::optional<Combination> combinationIn(const Position& position, const RuleSet& rules, std::vector<Move> line);

} // namespace rookling
