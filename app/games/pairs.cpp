#include "games/pairs.h"

#include "family/family.h"
#include "games/new_game.h"
#include "games/tally.h"

#include <algorithm>

namespace rookling {
namespace {

/// Only whole games say how the two compare.
QList<GameResult> wholeGames(const Family& family, const Seats& seats)
{
    QList<GameResult> games = gamesBetween(family, seats);
    games.removeIf([](const GameResult& each) { return !each.wholeGame || each.secondTry; });
    return games;
}

QString latestGame(const Family& family, const Seats& seats)
{
    const QList<GameResult> games = wholeGames(family, seats);
    return games.isEmpty() ? QString() : games.constLast().gameId;
}

/// As the one in White's seat has it.
std::optional<PairTerms> settledBy(const Family& family, const Seats& seats)
{
    for (const Color color : allColors) {
        const Player* player = family.findPlayer(seats[color].playerId);
        for (PairTerms each : player != nullptr ? player->pairs : QList<PairTerms>()) {
            if (each.isWith(seats[opposite(color)])) {
                each.terms = each.terms.seenBy(color);
                each.side = color == Color::White ? each.side : opposite(each.side);
                return each;
            }
        }
    }
    return std::nullopt;
}

std::optional<Color> winnerOf(const GameResult& game)
{
    return EnumArray<GameResult::Score, std::optional<Color>, 3>{
        {Color::White, std::nullopt, Color::Black}}[game.score];
}

} // namespace

Handicap firstProposalOf(const Family& family, const Player& player)
{
    return family.settings().clocks ? player.handicap : Handicap{player.handicap.headStart};
}

Terms termsOf(const ByColor<Handicap>& handicaps)
{
    Terms terms;
    for (const Color color : allColors) {
        terms.headStarts[color] = handicaps[color].headStart;
        if (handicaps[color].minutes > 0) {
            terms.clock[color] = {std::chrono::minutes(handicaps[color].minutes),
                                  std::chrono::seconds(handicaps[color].incrementSeconds)};
        }
    }
    return terms;
}

std::optional<Terms> rememberedTerms(const Family& family, const Seats& seats)
{
    const std::optional<PairTerms> settled = settledBy(family, seats);
    return settled ? std::optional(settled->terms) : std::nullopt;
}

Terms usualTerms(const Family& family, const Seats& seats)
{
    ByColor<Handicap> first;
    for (const Color color : allColors) {
        const Player* player = family.findPlayer(seats[color].playerId);
        if (seats[color].isComputer()) {
            first[color].headStart = family.settings().friendsHandicap.headStart;
        } else if (player != nullptr && !seats[opposite(color)].isComputer()) {
            first[color] = firstProposalOf(family, *player);
        }
    }
    Terms terms = termsOf(first);
    // Format 2's coach kept its own head start in the results alone.
    if (const QList<GameResult> games = wholeGames(family, seats); !games.isEmpty() && games.last().evening.step != 0) {
        terms = evened(terms, games.last().evening);
    }
    return rememberedTerms(family, seats).value_or(terms);
}

Seats inUsualColours(const Family& family, const Seats& seats)
{
    const std::optional<PairTerms> settled = settledBy(family, seats);
    if (!settled) {
        return seats;
    }
    const bool changes = seats[Color::White].friendLevel + seats[Color::Black].friendLevel == 0 &&
                         settled->lastGame != latestGame(family, seats);
    return (settled->side == Color::White) != changes ? seats : swapped(seats);
}

void rememberTerms(Family& family, const GameRecord& record)
{
    const Seats& seats = record.seats;
    Terms terms = record.terms;
    // A little game in between leaves alone how their chess is evened out.
    if (Terms usual = usualTerms(family, seats);
        eveningOf(terms) == Evening() && !suits(eveningOf(usual).way, variantOf(record))) {
        usual.clock = terms.clock;
        terms = usual;
    }
    const bool isWhole = record.hasHeadStart() || record.game.start() == Position::standardStart();
    const QString lastGame =
        isWhole ? latestGame(family, seats) : settledBy(family, seats).value_or(PairTerms()).lastGame;
    for (const Color color : allColors) {
        const Seat& other = seats[opposite(color)];
        family.changePlayer(seats[color].playerId, [&](Player& player) {
            player.pairs.removeIf([&other](const PairTerms& each) { return each.isWith(other); });
            player.pairs << PairTerms{GameResult::partnerId(other), other.friendLevel, color, terms.seenBy(color),
                                      lastGame};
        });
    }
}

std::optional<Proposal> proposalFor(const Family& family, const Seats& seats, const RuleSet& rules)
{
    if (!family.settings().headStartOffers ||
        latestGame(family, seats) == settledBy(family, seats).value_or(PairTerms()).lastGame) {
        return std::nullopt;
    }
    std::vector<PairResult> results;
    for (const GameResult& game : wholeGames(family, seats)) {
        results.push_back({game.evening, winnerOf(game)});
    }
    const Evening next = proposedAfter(results, rules);
    if (results.empty() || next == results.back().evening) {
        return std::nullopt;
    }
    // A child who keeps beating a friend is offered a stronger one instead.
    const Proposal proposal{results.back().evening, next, *results.back().winner};
    return proposal.last.step == 0 && seats[opposite(proposal.winner)].isComputer() ? std::nullopt
                                                                                    : std::optional(proposal);
}

Color weakerOf(const Family& family, const Seats& seats)
{
    const QList<GameResult> games = gamesBetween(family, seats);
    const auto standing = [&](Color color) {
        const Player* player = family.findPlayer(seats[color].playerId);
        const bool isSmall = player != nullptr && player->takesFirstSteps();
        return std::tuple(seats[color].isComputer(), std::ranges::count(games, color, winnerOf), !isSmall,
                          player != nullptr ? player->stage : Stage::Plays);
    };
    return standing(Color::Black) < standing(Color::White) ? Color::Black : Color::White;
}

} // namespace rookling
