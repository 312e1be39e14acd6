#include "computer/player.h"

#include "computer/evaluation.h"
#include "computer/levels.h"
#include "computer/quest_pursuit.h"
#include "computer/reasons.h"
#include "help/exchange.h"
#include "rules/random.h"

namespace rookling {
namespace {

/// A move that the friend is looking for is not overlooked. One who overlooks every move must look again.
void dropOverlooked(std::vector<Candidate>& candidates, const Game& game, const Sight& sight)
{
    const Position& position = game.position();
    const auto overlooked = [&](const Candidate& each) {
        const bool mates = game.rules().hasCheck() && winsAtOnce(position, game.rules(), each.move);
        return each.liking <= 0 &&
               !(mates ? sight.noticesMate(position, each.move) : sight.notices(position, each.move));
    };
    if (!std::all_of(candidates.begin(), candidates.end(), overlooked)) {
        std::erase_if(candidates, overlooked);
    }
}

} // namespace

std::optional<Move> chooseMove(const Game& game, int level, std::uint64_t seed, const StopFlag& stop,
                               std::optional<std::chrono::milliseconds> timeLimit)
{
    if (game.isOver()) {
        return std::nullopt;
    }
    std::vector<Candidate> candidates = allCandidates(game);
    if (candidates.size() == 1) {
        return candidates.front().move;
    }
    return think(game, std::move(candidates), level, seed, {.time = timeLimit}, stop).move;
}

SearchResult think(const Game& game, std::vector<Candidate> candidates, int level, std::uint64_t seed,
                   const SearchLimits& limits, const StopFlag& stop)
{
    const Level style = levelFor(level, game, seed);
    Random random(seed ^ (game.position().hash() + static_cast<std::uint64_t>(game.plyCount())));
    const Sight sight(game, style.blindSpots, random.next());
    if (!random.percent(style.forgetsCard)) {
        pursueQuest(candidates, game);
    }
    dropOverlooked(candidates, game, sight);
    for (Candidate& candidate : candidates) {
        candidate.liking +=
            static_cast<Centipawns>(random.below(2 * static_cast<std::size_t>(style.whim) + 1)) - style.whim;
    }
    const SearchLimits shorter{std::min(style.limits.nodes, limits.nodes), std::min(style.limits.depth, limits.depth),
                               limits.time};
    return search(game, std::move(candidates), shorter, stop, sight);
}

bool acceptsDraw(const Game& game, Color friendColor)
{
    if (game.isOver()) {
        return false;
    }
    if (const QuestState* quests = game.quests()) {
        return quests->of(friendColor).crowns <= quests->of(opposite(friendColor)).crowns;
    }
    const Position& position = game.position();
    const int forFriend = position.sideToMove() == friendColor ? 1 : -1;
    const SearchResult best = search(game, allCandidates(game), {4'000}, StopFlag());
    if (isDecisive(best.score)) {
        return best.score * forFriend < 0;
    }
    // Ahead means what a child can count: more points, once a trade that is under way is finished.
    const int aboutToBeWon = std::max(0, exchangeValue(position, game.rules(), best.move));
    return pointLead(position, friendColor) + aboutToBeWon * forFriend <= 0;
}

} // namespace rookling
