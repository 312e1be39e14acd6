#pragma once

#include "rules/random.h"
#include "set_file.h"

#include <set>

namespace rookling::miner {

/// Fills the sets from games, with no position twice.
class Collection {
public:
    Collection(std::vector<SetFile> sets, std::uint64_t seed);

    /// Takes only a few puzzles of each theme from a game, whose first moves go to different squares.
    void search(const Game& game);
    bool isFull() const;
    const std::vector<SetFile>& sets() const { return m_sets; }

private:
    std::vector<Scene> scenesOf(const Game& game);
    std::vector<Scene> attacksAfter(const std::vector<Scene>& scenes);
    std::optional<Position> afterSafeMove(const Position& position, bool attacks);
    std::vector<Scene> thinned(const std::vector<Scene>& scenes, const ByPieceType<int>& percentLifted);
    /// `keys` are the first moves of what the set has taken from this game.
    void offer(SetFile& set, Scene& scene, std::vector<Move>& keys);

    Random m_random;
    std::vector<SetFile> m_sets;
    std::set<std::uint64_t> m_seen;
};

} // namespace rookling::miner
