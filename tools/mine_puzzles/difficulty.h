#pragma once

#include "tasks/task.h"

#include <array>

namespace rookling::miner {

/// What makes a line hard for a person to find. difficulty.cpp names them.
using Features = std::array<double, 13>;

Features featuresOf(const Position& start, const std::vector<Move>& line);
/// What each feature adds to the rating. `mine_puzzles --fit` finds them.
const Features& fittedWeights();
double ratingOf(const Features& features, const Features& weights);

/// The rating that the puzzle might have on Lichess.
int difficultyOf(const Task& task);

} // namespace rookling::miner
