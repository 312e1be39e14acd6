#pragma once

#include "computer/appraisal.h"
#include "computer/score.h"
#include "computer/sight.h"
#include "computer/transposition_table.h"

#include <atomic>
#include <chrono>

namespace rookling {

/// Set from any thread to make a computation return at once.
using StopFlag = std::atomic<bool>;

/// A search ends at whichever of these it reaches first.
struct SearchLimits {
    static constexpr int deepest = 48;

    std::uint64_t nodes = UINT64_MAX;
    int depth = deepest;
    std::optional<std::chrono::milliseconds> time = std::nullopt;
    /// What earlier searches of the same game have learnt, to use and add to. Without one, it begins afresh.
    TranspositionTable* table = nullptr;
    /// Whether to come back once to a position of the game is no draw. That is right for judging a move; a player who
    /// chose moves so would go round in circles.
    bool repeatsFreely = false;
    Judgement judgement = Judgement::Keen;
};

/// A move to choose from, and what is added to its score for reasons that the search does not know.
struct Candidate {
    Move move{};
    Centipawns bonus = 0;
};

struct SearchResult {
    Move move{};
    /// Without the move's bonus.
    Centipawns score = 0;
    /// The deepest iteration that was finished.
    int depth = 0;
    std::uint64_t nodes = 0;
};

/// Finds the best of `candidates`, which are legal moves of the game's position; there must be at least one.
SearchResult search(const Game& game, std::vector<Candidate> candidates, const SearchLimits& limits,
                    const StopFlag& stop, const Sight& sight = {});

/// Every move that the game could go on with, none with a bonus.
std::vector<Candidate> allCandidates(const Game& game);

} // namespace rookling
