#pragma once

#include "computer/score.h"
#include "rules/move.h"

#include <vector>

namespace rookling {

/// What one search has learnt about positions that it may reach again by another order of moves.
class TranspositionTable {
public:
    enum class Bound : std::uint8_t { Exact, AtLeast, AtMost };

    struct Finding {
        Move move{};
        Centipawns score = 0;
        int depth = 0;
        Bound bound = Bound::Exact;

        /// Whether a search of `wantedDepth` between `alpha` and `beta` could add nothing.
        bool settles(int wantedDepth, Centipawns alpha, Centipawns beta) const;
    };

    /// Takes as much memory as a search of `nodes` can fill, and 16 MiB at most.
    explicit TranspositionTable(std::uint64_t nodes);

    /// `ply` is the distance from the root, from which wins and losses are counted.
    std::optional<Finding> find(std::uint64_t hash, int ply) const;
    void store(std::uint64_t hash, int ply, const Finding& finding);

private:
    struct Entry {
        std::uint64_t hash = 0;
        Move move{};
        std::int16_t score = 0;
        std::uint8_t depth = 0;
        Bound bound = Bound::Exact;
    };

    std::size_t indexOf(std::uint64_t hash) const { return static_cast<std::size_t>(hash & (m_entries.size() - 1)); }

    std::vector<Entry> m_entries;
};

} // namespace rookling
