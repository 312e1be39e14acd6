#include "games/tally.h"

#include "family/family.h"
#include "games/new_game.h"

#include <algorithm>
#include <array>

namespace rookling {
namespace {

/// The games between two seats, as White sees them, from the log of whichever is a player of the family.
std::optional<QList<GameResult>> gamesBetween(const Family& family, const Seats& seats)
{
    for (const Color color : allColors) {
        const Player* player = family.findPlayer(seats[color].playerId);
        if (!player || !seats[color].isHere() || seats[opposite(color)].isComputer()) {
            continue;
        }
        QList<GameResult> games = player->results.gamesWith(GameResult::partnerId(seats[opposite(color)]));
        for (GameResult& game : games) {
            game = color == Color::White ? game : game.fromTheOtherSide();
        }
        return games;
    }
    return std::nullopt;
}

} // namespace

SquareSet piecesGivenAt(int step, Color color)
{
    const SquareSet rooks = SquareSet(Square::A1) | Square::H1;
    const std::array<SquareSet, largestHeadStartStep + 1> ladder{
        SquareSet(),        Square::A1,
        Square::D1,         SquareSet(Square::D1) | Square::A1,
        rooks | Square::D1, rooks | Square::D1 | Square::B1 | Square::G1};
    return ladder.at(static_cast<std::size_t>(std::max(0, color == Color::White ? step : -step)));
}

bool haveFinishedAGameTogether(const Family& family, const Seats& seats)
{
    return !gamesBetween(family, seats).value_or(QList<GameResult>()).isEmpty();
}

std::optional<Tally> tallyOf(const Family& family, const GameRecord& record)
{
    std::optional<QList<GameResult>> games = gamesBetween(family, record.seats);
    if (!games || !family.settings().tally) {
        return std::nullopt;
    }
    // The log may or may not have this game yet.
    games->removeIf([&record](const GameResult& each) { return each.gameId == record.id; });
    if (record.game.isOver()) {
        *games << GameResult::of(record, Color::White);
    }
    const auto count = [&games](GameResult::Score score) {
        return static_cast<int>(std::ranges::count(*games, score, &GameResult::score));
    };
    return Tally{{{count(GameResult::Score::Won), count(GameResult::Score::Lost)}}, count(GameResult::Score::Drawn)};
}

HeadStartAdvice headStartAdviceFor(const Family& family, const Seats& seats)
{
    constexpr int firstRun = 3;
    constexpr int laterRun = 2;
    constexpr int winsToGiveBack = 2;
    QList<GameResult> games = gamesBetween(family, seats).value_or(QList<GameResult>());
    games.removeIf([](const GameResult& each) { return !each.wholeGame || each.secondTry; });
    const bool setByHand = std::ranges::any_of(playersIn(family, seats),
                                               [](const Player* each) { return each->handicap.headStart.any(); });
    if (games.isEmpty() || setByHand || !family.settings().headStartOffers || !seats[Color::White].isHere() ||
        !seats[Color::Black].isHere()) {
        return {};
    }
    // Only the games at the present step say how well it suits.
    const GameResult latest = games.constLast();
    const int step = latest.headStartStep;
    const auto newest = games.crbegin();
    const auto oldest =
        std::find_if(newest, games.crend(), [step](const GameResult& each) { return each.headStartStep != step; });
    const int winner = latest.score == GameResult::Score::Won ? 1 : -1;
    HeadStartAdvice advice{step, step};
    if (latest.score == GameResult::Score::Drawn) {
        return advice;
    }
    const auto sameWinner = [&latest](const GameResult& each) { return each.score == latest.score; };
    if (step * winner < 0) {
        advice.next += std::count_if(newest, oldest, sameWinner) >= winsToGiveBack ? winner : 0;
        return advice;
    }
    // After a no, it takes another whole run to be asked again.
    const auto run = std::find_if_not(newest, oldest, sameWinner) - newest;
    if (run % (step == 0 ? firstRun : laterRun) == 0 && std::abs(step) < largestHeadStartStep) {
        advice.proposed = step + winner;
    }
    return advice;
}

} // namespace rookling
