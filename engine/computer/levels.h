#pragma once

#include "computer/search.h"

namespace rookling {

/// How one friend plays.
struct Level {
    SearchLimits limits;
    /// The most that a move is liked or disliked on a whim.
    Score whim = 0;
    BlindSpots blindSpots = {};
};

/// How the friend of `number` plays the next move of `game`. A number out of range counts as the nearest level.
Level levelFor(int number, const Game& game);

} // namespace rookling
