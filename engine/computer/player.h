#pragma once

#include "computer/search.h"

#include <map>

namespace rookling {

/// The moves of real openings, by the hash of the position that they are played in. A popular one is there often.
using OpeningBook = std::multimap<std::uint64_t, Move>;

/// How one friend plays.
struct Strength {
    SearchLimits limits;
    /// The most that chance adds to a move's score, or takes from it.
    Centipawns maxRandomBonus = 0;
    BlindSpots blindSpots = {};
    /// In Quest Cards: the percentage of turns on which the friend does not think of its card.
    int forgetsCardPercent = 0;
    /// The percentage of turns on which the friend takes the biggest piece in reach, guarded or not.
    int grabsPercent = 0;
    /// Whether it plays carefully once it is far ahead.
    bool finishes = false;
    /// Whether it does so at least late in a game, so that none drags on.
    bool hurries = false;
    /// Whether it answers 1.e4 as the lessons do, in half of its games on purpose.
    bool playsAsTaught = false;
    /// Friends who differ in this have their good days in different games.
    int temper = 0;
    bool triesFourMoveMate = false;
    const OpeningBook* book = nullptr;
};

/// A friend's move, or nothing if the game is over. One seed always gives one move in one game,
/// and may serve for all of its moves. When stopped or out of time, it returns at once with its best so far.
std::optional<Move> chooseMove(const Game& game, const Strength& strength, std::uint64_t seed, const StopFlag& stop,
                               std::optional<std::chrono::milliseconds> timeLimit = {});

/// chooseMove() for a caller that sets the terms: the friend picks among `candidates`, of which there must be one,
/// and `limits` can only shorten its thinking.
SearchResult think(const Game& game, std::vector<Candidate> candidates, const Strength& strength, std::uint64_t seed,
                   const SearchLimits& limits, const StopFlag& stop);

/// Whether a friend who has a token spends it: when, as far as it sees, its own army is lost.
bool wantsToTurnBoard(const Game& game, const Strength& strength, std::uint64_t seed, const StopFlag& stop,
                      std::optional<std::chrono::milliseconds> timeLimit = {});

/// A friend accepts when it is not ahead. This takes a few milliseconds.
bool acceptsDraw(const Game& game, Color friendColor);

} // namespace rookling
