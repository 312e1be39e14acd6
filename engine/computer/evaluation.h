#pragma once

#include "computer/appraisal.h"
#include "rules/rule_set.h"

namespace rookling {

/// How good a position looks for the side to move, without trying any move. The game must not be over.
Centipawns evaluate(const Position& position, const RuleSet& rules, Judgement judgement = Judgement::Keen);

} // namespace rookling
