#include "games/tally.h"

#include "family/family.h"
#include "games/new_game.h"

#include <algorithm>

namespace rookling {

QList<GameResult> gamesBetween(const Family& family, const Seats& seats)
{
    for (const Color color : allColors) {
        if (const Player* player = family.findPlayer(seats[color].playerId)) {
            QList<GameResult> games = player->results.gamesWith(seats[opposite(color)]);
            for (GameResult& game : games) {
                game = color == Color::White ? game : game.fromTheOtherSide();
            }
            return games;
        }
    }
    return {};
}

std::optional<Tally> tallyOf(const Family& family, const GameRecord& record)
{
    if (playersIn(family, record.seats).isEmpty() || record.otherSeat().isComputer() || !family.settings().tally) {
        return std::nullopt;
    }
    // The log may or may not have this game yet.
    QList<GameResult> games = gamesBetween(family, record.seats);
    games.removeIf([&record](const GameResult& each) { return each.gameId == record.id; });
    if (record.game.isOver()) {
        games << GameResult::of(record, Color::White);
    }
    const auto count = [&games](GameResult::Score score) {
        return static_cast<int>(std::ranges::count(games, score, &GameResult::score));
    };
    return Tally{{{count(GameResult::Score::Won), count(GameResult::Score::Lost)}}, count(GameResult::Score::Drawn)};
}

} // namespace rookling
