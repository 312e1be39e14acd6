#pragma once

#include "computer/score.h"
#include "rules/rule_set.h"

namespace rookling {

/// How good a position looks for the side to move, without trying any move. The game must not be over.
Centipawns evaluate(const Position& position, const RuleSet& rules);

/// The points that `color` has on the board, as children count them.
int pointsOf(const Position& position, Color color);
/// The points of `color` less those of the other side.
int pointLead(const Position& position, Color color);

} // namespace rookling
