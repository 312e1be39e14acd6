#include "post/post_games.h"

namespace rookling::post {
namespace {

constexpr QLatin1StringView keyMark("-post-");

} // namespace

QString newId(const QString& key)
{
    return newGameId() + keyMark + (key.isEmpty() ? newGameId().section(u'-', -1) : key);
}

QString keyOf(const QString& gameId)
{
    return gameId.section(keyMark, 1, 1);
}

std::vector<GameRecord> gamesIn(const SavedGames& games)
{
    std::vector<GameRecord> found;
    for (const QString& id : games.ids()) {
        if (std::optional<GameRecord> record = id.contains(keyMark) ? games.load(id) : std::nullopt;
            record && record->isByPost()) {
            found.push_back(std::move(*record));
        }
    }
    return found;
}

} // namespace rookling::post
