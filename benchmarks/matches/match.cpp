#include "match.h"

#include "rules/random.h"

#include <cmath>

namespace rookling::matches {
namespace {

std::optional<Outcome> playGame(Game game, const ByColor<const Player*>& players, Random& random)
{
    const ByColor<std::uint64_t> seeds{{random.next(), random.next()}};
    while (!game.isOver() && game.claims().empty() && game.plyCount() < longestGame) {
        const Color mover = game.position().sideToMove();
        const std::optional<Move> move = (*players[mover])(game, seeds[mover]);
        if (!move || !game.play(*move)) {
            return std::nullopt;
        }
    }
    return game.outcome().value_or(Outcome{Ending::Agreement});
}

} // namespace

QString Tally::summary() const
{
    const int games = wins + draws + losses;
    const double mean = (wins + draws / 2.0) / games;
    const double variance = (wins + draws / 4.0) / games - mean * mean;
    return QString("+%1 =%2 -%3 in %4 games: %5% ± %6")
        .arg(wins)
        .arg(draws)
        .arg(losses)
        .arg(games)
        .arg(100 * mean, 0, 'f', 1)
        .arg(196 * std::sqrt(variance / games), 0, 'f', 1);
}

std::optional<Tally> playMatch(const Variant& variant, const Player& first, const Player& second, int games,
                               std::uint64_t seed)
{
    Random random(seed);
    Tally tally;
    for (int round = 0; round < games; ++round) {
        const Color own = round % 2 == 0 ? Color::White : Color::Black;
        ByColor<const Player*> players;
        players[own] = &first;
        players[opposite(own)] = &second;
        const std::optional<Outcome> outcome = playGame(Game(variant.start, variant.rules), players, random);
        if (!outcome) {
            return std::nullopt;
        }
        if (outcome->winner) {
            ++(outcome->winner == own ? tally.wins : tally.losses);
        } else {
            ++tally.draws;
        }
    }
    return tally;
}

} // namespace rookling::matches
