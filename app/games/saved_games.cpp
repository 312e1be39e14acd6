#include "games/saved_games.h"

#include "disk/bin.h"
#include "disk/data_folder.h"
#include "games/game_formats.h"

#include <algorithm>

namespace rookling {

namespace {

constexpr QLatin1StringView postMark("-post-");

/// An id comes from a file that anyone can edit, and must not lead out of the folder.
QString gamePath(QString id)
{
    return "games/" + id.replace(u'/', u'-').replace(u'\\', u'-') + ".json";
}

} // namespace

void givePostKey(GameRecord& record, const QString& key)
{
    record.postKey = key.isEmpty() ? newGameId().section(u'-', -1) : key;
    record.id = newGameId() + postMark + record.postKey;
}

void SavedGames::save(const GameRecord& record) const
{
    m_folder->write(gamePath(record.id), gameToJson(record));
}

void SavedGames::saveNow(const GameRecord& record) const
{
    m_folder->writeNow(gamePath(record.id), gameToJson(record));
}

void SavedGames::discard(const QString& id) const
{
    m_folder->remove(gamePath(id));
}

void SavedGames::putCopyInBin(const GameRecord& record) const
{
    bin::putCopy(*m_folder, gamePath(newGameId()), gameToJson(record.atThisBoard()));
}

QString SavedGames::moveToBin(const QString& id) const
{
    QString binId = bin::newId();
    m_folder->diskThread()->start([folder = m_folder, binId, id] { bin::put(*folder, binId, {gamePath(id)}); });
    return binId;
}

void SavedGames::bringBack(const QString& binId) const
{
    m_folder->diskThread()->start([folder = m_folder, binId] {
        if (const std::optional<BinItem> item = bin::find(*folder, binId)) {
            bin::bringBack(*folder, *item);
        }
    });
}

std::optional<GameRecord> SavedGames::gameIn(const BinItem& item)
{
    std::optional<GameRecord> record = gameFromJson(item.files.first());
    if (record) {
        record->id = item.ownId();
    }
    return record;
}

QStringList SavedGames::ids() const
{
    QStringList found = m_folder->list("games");
    std::reverse(found.begin(), found.end());
    return found;
}

std::optional<GameRecord> SavedGames::load(const QString& id) const
{
    std::optional<GameRecord> record;
    m_folder->read(gamePath(id), [&record](const QJsonObject& json) {
        record = gameFromJson(json);
        return record.has_value();
    });
    if (record) {
        record->id = id;
        if (record->isByPost() && record->postKey.isEmpty()) { // Format 2 kept it only in the id.
            record->postKey = id.section(postMark, 1, 1);
        }
    }
    return record;
}

std::vector<GameRecord> SavedGames::loadThoseByPost() const
{
    std::vector<GameRecord> found;
    for (const QString& id : ids().filter(postMark)) {
        if (std::optional<GameRecord> record = load(id); record && record->isByPost()) {
            found.push_back(std::move(*record));
        }
    }
    return found;
}

} // namespace rookling
