#pragma once

#include "computer/search.h"

namespace rookling {

/// How one friend plays.
struct Level {
    SearchLimits limits;
    /// The most that a move is liked or disliked on a whim.
    Centipawns whim = 0;
    BlindSpots blindSpots = {};
    /// In Quest Cards: the percentage of turns on which the friend does not think of its card.
    int forgetsCard = 0;
};

/// How the friend of `number` plays the next move of `game`. A number out of range counts as the nearest level.
Level levelFor(int number, const Game& game, std::uint64_t seed);

} // namespace rookling
