#include "computer/transposition_table.h"

namespace rookling {
namespace {

/// A win or a loss as it looks from `plies` further down the line.
Centipawns seenLater(Centipawns score, int plies)
{
    if (!isDecisive(score)) {
        return score;
    }
    return score > 0 ? score + plies : score - plies;
}

} // namespace

bool TranspositionTable::Finding::settles(int wantedDepth, Centipawns alpha, Centipawns beta) const
{
    return depth >= wantedDepth &&
           (bound == Bound::Exact || (bound == Bound::AtLeast ? score >= beta : score <= alpha));
}

TranspositionTable::TranspositionTable(std::uint64_t nodes)
    : m_entries(static_cast<std::size_t>(std::bit_ceil(std::clamp<std::uint64_t>(nodes / 2, 256, 1U << 20))))
{
}

std::optional<TranspositionTable::Finding> TranspositionTable::find(std::uint64_t hash, int ply) const
{
    const Entry& entry = m_entries[indexOf(hash)];
    if (entry.hash != hash) {
        return std::nullopt;
    }
    return Finding{entry.move, seenLater(entry.score, -ply), entry.depth, entry.bound};
}

void TranspositionTable::store(std::uint64_t hash, int ply, const Finding& finding)
{
    m_entries[indexOf(hash)] = {hash, finding.move, static_cast<std::int16_t>(seenLater(finding.score, ply)),
                                static_cast<std::uint8_t>(finding.depth), finding.bound};
}

} // namespace rookling
