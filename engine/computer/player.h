#pragma once

#include "computer/search.h"

namespace rookling {

inline constexpr int weakestLevel = 1;
inline constexpr int strongestLevel = 8;

/// The move of the friend of `level`, or nothing if the game is over. One seed always gives one move in one game,
/// and may serve for all of its moves. When stopped or out of time, it returns at once with its best so far.
std::optional<Move> chooseMove(const Game& game, int level, std::uint64_t seed, const StopFlag& stop,
                               std::optional<std::chrono::milliseconds> timeLimit = {});

/// chooseMove() for a caller that sets the terms: the friend picks among `candidates`, of which there must be one,
/// and `limits` can only shorten its thinking.
SearchResult think(const Game& game, std::vector<Candidate> candidates, int level, std::uint64_t seed,
                   const SearchLimits& limits, const StopFlag& stop);

/// A friend accepts when it is not ahead. This takes a few milliseconds.
bool acceptsDraw(const Game& game, Color friendColor);

} // namespace rookling
