#include "computer/player.h"

#include "computer/hint.h"
#include "computer/quest_pursuit.h"
#include "help/exchange.h"
#include "rules/lookup.h"
#include "rules/random.h"

namespace rookling {
namespace {

constexpr std::uint64_t nodesToFinish = 30'000;
constexpr int firstMoveToHurry = 50;
constexpr int leadToHurry = 4;
constexpr std::uint64_t nodesToHurry = 3'000;
/// Enough to vary the first moves among sound ones.
constexpr Centipawns openingRandomBonus = 18;

/// A friend has good days and bad ones, so that the step to the next friend is a slope. In percent of its usual errors.
int carelessnessInGame(int temper, std::uint64_t seed)
{
    return Random(seed * 8 + static_cast<std::uint64_t>(temper)).pick(std::array{50, 70, 100, 140, 200});
}

/// Like a child, a friend grows careless when ahead and looks harder when behind.
int carelessnessAt(int lead)
{
    const int percent = 100 + 40 * std::min(std::abs(lead), 5);
    return lead >= 0 ? percent : 100 * 100 / percent;
}

/// How a friend plays the next move of `game`.
Strength strengthNow(Strength level, const Game& game, std::uint64_t seed)
{
    const Position& position = game.position();
    const int lead = pointLead(position, position.sideToMove());
    const int enemyPoints = pointsOf(position, opposite(position.sideToMove()));
    const bool finishes = level.finishes && game.rules().kingDecides();
    if (finishes && lead >= 4 && enemyPoints <= 5) {
        return {{nodesToFinish}, 0};
    }
    if (level.hurries && game.rules().kingDecides() && position.moveNumber() >= firstMoveToHurry &&
        lead >= leadToHurry) {
        return {{nodesToHurry}, 0};
    }
    const int carelessness = carelessnessInGame(level.temper, seed);
    level.limits.nodes = level.limits.nodes * 100 / static_cast<std::uint64_t>(carelessness);
    level.blindSpots.carelessness = carelessness * carelessnessAt(lead) / 100;
    if (finishes && lead >= enemyPoints) {
        level.blindSpots = {};
    }
    if (position.moveNumber() <= 4 && position.occupied().size() >= 30) {
        level.maxRandomBonus = std::max(level.maxRandomBonus, openingRandomBonus);
    }
    return level;
}

/// A move that the friend is looking for is not overlooked. One who overlooks every move must look again.
void dropOverlooked(std::vector<Candidate>& candidates, const Game& game, const Sight& sight)
{
    const Position& position = game.position();
    const auto overlooked = [&](const Candidate& each) {
        const bool mates = game.rules().hasCheck() && winsAtOnce(position, game.rules(), each.move);
        return each.bonus <= 0 &&
               !(mates ? sight.noticesMate(position, each.move) : sight.notices(position, each.move));
    };
    if (!std::ranges::all_of(candidates, overlooked)) {
        std::erase_if(candidates, overlooked);
    }
}

/// Pawns do not tempt, and only a queen does once the friend is a piece ahead. The bonus outweighs any loss of
/// material, but not a lost king that the friend sees coming.
void preferBiggestCapture(std::vector<Candidate>& candidates, const Position& position, bool mindsQueen)
{
    const bool isAhead = pointLead(position, position.sideToMove()) >= pointValue(PieceType::Knight);
    const int leastPoints = pointValue(isAhead ? PieceType::Queen : PieceType::Knight);
    for (Candidate& candidate : candidates) {
        const std::optional<Piece> victim = position.capturedBy(candidate.move);
        const bool isWary = mindsQueen && position.typeAt(candidate.move.from()) == PieceType::Queen;
        if (victim && pointValue(victim->type) >= leastPoints && !isWary) {
            candidate.bonus += 1'000 * pointValue(victim->type);
        }
    }
}

void addBonus(std::vector<Candidate>& candidates, Move move, Centipawns bonus)
{
    if (Candidate* candidate = entryWith(candidates, &Candidate::move, move)) {
        candidate->bonus += bonus;
    }
}

void preferTaughtReply(std::vector<Candidate>& candidates, const Game& game, Random& random)
{
    const bool followsE4 = game.position().repeats(Position::standardStart().after({Square::E2, Square::E4}));
    if (followsE4 && !game.quests()) {
        // The search likes the move too, so in the other half of the games it is held back.
        addBonus(candidates, Move(Square::E7, Square::E5), random.percent(50) ? 400 : -50);
    }
}

/// The king's pawn, the bishop and the queen, for as long as each step is safe. The search sees the mate.
void preferFourMoveMate(std::vector<Candidate>& candidates, const Game& game, Random& random)
{
    using enum Square;
    const Position& position = game.position();
    const Color us = position.sideToMove();
    const auto ours = [us](Square from, Square to) { return Move(relativeTo(us, from), relativeTo(us, to)); };
    const std::array steps{ours(E2, E4), ours(F1, C4), ours(D1, H5)};
    const auto step = static_cast<std::size_t>(position.moveNumber() - 1);
    if (step >= steps.size() || position.occupied().size() < 32 || !game.rules().kingDecides() ||
        !(step == 0 ? random.percent(50) : position.pieces(us).contains(steps.at(step - 1).to()))) {
        return;
    }
    if (Candidate* next = entryWith(candidates, &Candidate::move, steps.at(step))) {
        next->bonus += exchangeValue(position, game.rules(), next->move) >= 0 ? 400 : 0;
    }
}

void preferBookMove(std::vector<Candidate>& candidates, const Game& game, const OpeningBook& book, Random& random)
{
    auto [entry, end] = book.equal_range(game.position().hash());
    if (entry == end || !game.rules().kingDecides()) {
        return;
    }
    std::advance(entry, random.below(static_cast<std::size_t>(std::distance(entry, end))));
    addBonus(candidates, entry->second, 400);
}

} // namespace

std::optional<Move> chooseMove(const Game& game, const Strength& strength, std::uint64_t seed, const StopFlag& stop,
                               std::optional<std::chrono::milliseconds> timeLimit)
{
    if (game.isOver()) {
        return std::nullopt;
    }
    std::vector<Candidate> candidates = allCandidates(game);
    if (candidates.size() == 1) {
        return candidates.front().move;
    }
    return think(game, std::move(candidates), strength, seed, {.time = timeLimit}, stop).move;
}

SearchResult think(const Game& game, std::vector<Candidate> candidates, const Strength& strength, std::uint64_t seed,
                   const SearchLimits& limits, const StopFlag& stop)
{
    const Strength style = strengthNow(strength, game, seed);
    Random random(seed ^ (game.position().hash() + static_cast<std::uint64_t>(game.plyCount())));
    const Sight sight(game, style.blindSpots, random.next());
    if (!random.percent(style.forgetsCardPercent)) {
        pursueQuest(candidates, game);
    }
    if (style.grabsPercent > 0 && random.percent(style.grabsPercent)) {
        preferBiggestCapture(candidates, game.position(), style.blindSpots.mindsQueen);
    }
    if (strength.playsAsTaught) {
        preferTaughtReply(candidates, game, random);
    }
    if (strength.triesFourMoveMate) {
        preferFourMoveMate(candidates, game, random);
    }
    if (strength.book != nullptr) {
        preferBookMove(candidates, game, *strength.book, random);
    }
    dropOverlooked(candidates, game, sight);
    for (Candidate& candidate : candidates) {
        candidate.bonus +=
            static_cast<Centipawns>(random.below(2 * static_cast<std::size_t>(style.maxRandomBonus) + 1)) -
            style.maxRandomBonus;
    }
    const SearchLimits shorter{.nodes = std::min(style.limits.nodes, limits.nodes),
                               .depth = std::min(style.limits.depth, limits.depth),
                               .time = limits.time,
                               .judgement = Judgement::Plain};
    return search(game, std::move(candidates), shorter, stop, sight);
}

bool wantsToTurnBoard(const Game& game, const Strength& strength, std::uint64_t seed, const StopFlag& stop,
                      std::optional<std::chrono::milliseconds> timeLimit)
{
    constexpr Centipawns farBehind = -700;
    return !game.isOver() &&
           think(game, allCandidates(game), strength, seed, {.time = timeLimit}, stop).score <= farBehind;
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
