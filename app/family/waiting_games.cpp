#include "family/waiting_games.h"

#include "content/friends.h"
#include "disk/json_fields.h"
#include "family/results_log.h"

namespace rookling {

void WaitingGame::describe(JsonFields& fields)
{
    fields.text("game", id);
    fields.text("origin", originId);
    fields.choice("kind", other.kind, {"here", "friend", "post", "link"});
    fields.choice("side", otherSide, {"white", "black"});
    fields.text("player", other.playerId);
    fields.number("friend", other.friendLevel, 0, strongestLevel());
    fields.text("name", other.name);
    fields.text("picture", other.picture);
    if (other.isComputer()) {
        other.friendLevel = std::max(other.friendLevel, weakestLevel);
    }
}

void WaitingGames::note(const GameRecord& record, const QString& playerId)
{
    drop(record.id);
    // The other computer may still be waiting for the last move. A game by post has a tile of its own.
    const bool waits = !record.isByPost() && (!record.game.isOver() || (record.link && !record.link->settled));
    const std::optional<Color> side = record.sideOf(playerId);
    if (!waits || !side) {
        return;
    }
    const WaitingGame latest{record.id, record.seats[opposite(*side)], opposite(*side), record.origin.id};
    const auto isLike = [&latest](const WaitingGame& each) {
        return each.originId == latest.originId && each.other.friendLevel == latest.other.friendLevel &&
               GameResult::partnerId(each.other) == GameResult::partnerId(latest.other);
    };
    const bool isEmpty = record.isUntouched() && record.origin.start == Origin::Start::Usual && !record.link;
    if (isEmpty && (games.size() == most || std::ranges::any_of(games, isLike))) {
        return; // A stray tap on a friend pushes no real game away.
    }
    games.removeIf(isLike);
    games.prepend(latest);
    games.resize(std::min(games.size(), most));
}

void WaitingGames::drop(const QString& gameId)
{
    games.removeIf([&gameId](const WaitingGame& each) { return each.id == gameId; });
}

void WaitingGames::describe(JsonFields& fields)
{
    areKnown = areKnown && !fields.isReading();
    fields.flag("waitingKnown", areKnown);
    fields.list("waiting", games);
    games.resize(std::min(games.size(), most));
}

} // namespace rookling
