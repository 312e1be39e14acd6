#pragma once

#include "computer/score.h"
#include "rules/position.h"

namespace rookling {

enum class Judgement : std::uint8_t {
    /// Material, placement and pawns. It betrays no attack that a friend is meant to overlook.
    Plain,
    /// Also threats, pins, trapped pieces and the danger to each king.
    Keen,
};

/// White's lead.
Centipawns appraise(const Position& position, Judgement judgement);

} // namespace rookling
