#pragma once

#include "computer/score.h"
#include "rules/position.h"

namespace rookling {

/// evaluate() for the little games, which the first pawn to arrive wins.
Centipawns evaluateRace(const Position& position);

} // namespace rookling
