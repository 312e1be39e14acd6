#pragma once

#include "rules/rule_set.h"

/// Draws that a side can force: by checks that never end, by stalemate, or by leaving too few pieces to mate.
/// `after` is the position after that side's move.
namespace rookling::draws {

/// Whether it can no longer lose, if each of its later moves is a check or ends the game.
bool isForced(const Position& after, const RuleSet& rules);
/// A reply that escapes the draw, or else one that does not end the game, or else any. There must be one.
Move bestReply(const Position& after, const RuleSet& rules);

} // namespace rookling::draws
