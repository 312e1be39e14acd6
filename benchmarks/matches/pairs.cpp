#include "pairs.h"

#include "match.h"

#include "computer/player.h"
#include "content/friends.h"
#include "rules/random.h"
#include "session/history.h"

#include <algorithm>

namespace rookling::matches {
namespace {

constexpr int gamesInRun = 25;
constexpr int gamesToSettle = 5;

/// The level that has won. A draw that could be claimed counts as one, and so does a very long game.
std::optional<int> winnerOf(GameRecord record, Random& random)
{
    const std::uint64_t seed = random.next();
    const Game& game = record.game;
    while (!game.isOver() && game.claims().empty() && game.plyCount() < longestGame) {
        const Strength strength = strengthOf(record.seats[game.position().sideToMove()].friendLevel);
        const bool turns = record.canTurnBoard() && wantsToTurnBoard(game, strength, seed, StopFlag());
        history::play(record, turns ? boardTurn : *chooseMove(game, strength, seed, StopFlag()));
    }
    const std::optional<Color> winner = game.outcome().value_or(Outcome()).winner;
    return winner ? std::optional(record.seats[*winner].friendLevel) : std::nullopt;
}

struct Run {
    double percent = 0;
    double step = 0;
};

/// In the results, the stronger is White.
Run playRun(const Variant& variant, int weaker, int stronger, Random& random)
{
    constexpr double counted = gamesInRun - gamesToSettle;
    std::vector<PairResult> results;
    Run run;
    for (int round = 0; round < gamesInRun; ++round) {
        const Color strongSide = allColors.at(static_cast<std::size_t>(round % 2));
        const Evening evening = proposedAfter(results, variant.rules);
        GameRecord record =
            history::start(variant, evened({}, evening).seenBy(strongSide), static_cast<std::uint32_t>(random.next()));
        record.seats[strongSide] = Seat::ofFriend(stronger);
        record.seats[opposite(strongSide)] = Seat::ofFriend(weaker);
        const std::optional<int> winner = winnerOf(record, random);
        results.push_back({evening, std::nullopt});
        if (winner) {
            results.back().winner = winner == stronger ? Color::White : Color::Black;
        }
        if (round >= gamesToSettle) {
            run.percent += ((winner == stronger ? 0 : 50) + (winner == weaker ? 50 : 0)) / counted;
            run.step += evening.step / counted;
        }
    }
    return run;
}

} // namespace

QString measurePair(const Variant& variant, int weaker, int stronger, int runs, std::uint64_t seed)
{
    Random random(seed * 100 + static_cast<std::uint64_t>(weaker * 10 + stronger));
    Run mean;
    std::vector<double> percents;
    for (int index = 0; index < runs; ++index) {
        const Run run = playRun(variant, weaker, stronger, random);
        mean = {mean.percent + run.percent / runs, mean.step + run.step / runs};
        percents.push_back(run.percent);
    }
    return QString("%1 against %2: %3% (single runs %4% to %5%), at step %6 on average")
        .arg(weaker)
        .arg(stronger)
        .arg(mean.percent, 0, 'f', 1)
        .arg(std::ranges::min(percents), 0, 'f', 1)
        .arg(std::ranges::max(percents), 0, 'f', 1)
        .arg(mean.step, 0, 'f', 1);
}

} // namespace rookling::matches
