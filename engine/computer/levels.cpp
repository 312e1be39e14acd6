#include "computer/levels.h"

#include "computer/evaluation.h"
#include "computer/player.h"
#include "rules/random.h"

namespace rookling {
namespace {

// docs/computer.md has the matches that these figures were tuned by. Measure again after any change.
constexpr std::array<Level, strongestLevel> ladder{{
    {{2'000, 1}, 120, {94, 92, 90, 80}, 65},
    {{2'000, 1}, 100, {77, 79, 45, 50}, 50},
    {{2'000, 2}, 75, {53, 56, 12, 22}, 35},
    {{2'000, 3}, 55, {37, 41, 2, 7}, 25},
    {{3'000, 4}, 35, {16, 20}, 15},
    {{6'000}, 20, {5, 7}, 8},
    {{12'000}, 10, {1, 1}, 4},
    {{20'000}, 4},
}};

constexpr int firstLevelToFinish = 4;
constexpr std::uint64_t nodesToFinish = 30'000;
/// Enough to vary the first moves among sound ones.
constexpr Centipawns openingWhim = 18;

/// A friend has good days and bad ones, so that the step to the next friend is a slope. In percent of its usual errors.
int carelessnessOfDay(int number, std::uint64_t seed)
{
    return Random(seed * strongestLevel + static_cast<std::uint64_t>(number)).pick(std::array{50, 70, 100, 140, 200});
}

/// Like a child, a friend grows careless when ahead and looks harder when behind.
int carelessnessAt(int lead)
{
    const int percent = 100 + 40 * std::min(std::abs(lead), 5);
    return lead >= 0 ? percent : 100 * 100 / percent;
}

} // namespace

Level levelFor(int number, const Game& game, std::uint64_t seed)
{
    const Position& position = game.position();
    const int lead = pointLead(position, position.sideToMove());
    const int resistance = pointsOf(position, opposite(position.sideToMove()));
    const bool finishes = number >= firstLevelToFinish && game.rules().kingDecides();
    if (finishes && lead >= 4 && resistance <= 5) {
        return {{nodesToFinish}, 0};
    }
    Level level = ladder.at(static_cast<std::size_t>(std::clamp(number, weakestLevel, strongestLevel) - 1));
    const int today = carelessnessOfDay(number, seed);
    level.limits.nodes = level.limits.nodes * 100 / static_cast<std::uint64_t>(today);
    level.blindSpots.carelessness = today * carelessnessAt(lead) / 100;
    if (finishes && lead >= resistance) {
        level.blindSpots = {};
    }
    if (position.moveNumber() <= 4 && position.occupied().size() >= 30) {
        level.whim = std::max(level.whim, openingWhim);
    }
    return level;
}

} // namespace rookling
