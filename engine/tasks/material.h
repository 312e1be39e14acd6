#pragma once

#include "help/exchange.h"

/// A search that counts only the points that children are taught, so that "wins three points" can be proved.
namespace rookling::material {

/// The score of giving checkmate, beyond any count of points.
inline constexpr int mate = 1000;

/// The balance that the side to move can force in `plies` plies and the captures that follow them. A score outside
/// `low` to `high` is given as that bound. Stalemate counts as level.
int score(const Position& position, const RuleSet& rules, int plies, int low = -mate, int high = mate);

/// Whether the side that has just moved keeps a balance of `wanted`, whatever the other does in `plies` plies.
bool keeps(const Position& position, const RuleSet& rules, int wanted, int plies);

} // namespace rookling::material
