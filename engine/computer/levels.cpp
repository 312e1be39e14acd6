#include "computer/levels.h"

#include "computer/evaluation.h"
#include "computer/player.h"

namespace rookling {
namespace {

// docs/computer.md has the matches that these figures were tuned by. Measure again after any change.
constexpr std::array<Level, strongestLevel> ladder{{
    {{2'000, 1}, 150, {80, 85, 75, 60}},
    {{2'000, 1}, 100, {50, 65, 45, 35}},
    {{2'000, 1}, 60, {25, 40, 20, 12}},
    {{3'000, 2}, 40, {10, 22}},
    {{4'000, 2}, 25, {2, 6}},
    {{5'000, 4}, 20},
    {{20'000}, 10},
    {{120'000}, 4},
}};

constexpr int firstLevelToFinish = 4;
constexpr std::uint64_t nodesToFinish = 30'000;
/// Enough to vary the first moves among sound ones.
constexpr Score openingWhim = 18;

/// Whether all that is left to do is to hunt the king down.
bool hasOnlyToFinish(const Game& game)
{
    const Color us = game.position().sideToMove();
    return game.rules().kingDecides() && pointsOf(game.position(), opposite(us)) <= 3 &&
           pointLead(game.position(), us) >= 5;
}

} // namespace

Level levelFor(int number, const Game& game)
{
    Level level = ladder.at(static_cast<std::size_t>(std::clamp(number, weakestLevel, strongestLevel) - 1));
    if (number >= firstLevelToFinish && hasOnlyToFinish(game)) {
        return {{std::max(level.limits.nodes, nodesToFinish)}, 2};
    }
    if (game.position().moveNumber() <= 4 && game.position().occupied().size() >= 30) {
        level.whim = std::max(level.whim, openingWhim);
    }
    return level;
}

} // namespace rookling
