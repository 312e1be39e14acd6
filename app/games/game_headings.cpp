#include "games/game_headings.h"

#include "disk/data_folder.h"
#include "disk/safe_write.h"
#include "games/game_formats.h"
#include "games/saved_games.h"

#include <QDataStream>
#include <QFileInfo>

#include <filesystem>

namespace rookling {

struct CachedHeading {
    /// The file's time and size when it was read.
    std::pair<qint64, qint64> stamp;
    GameHeading heading;
};

QDataStream& operator<<(QDataStream& stream, const CachedHeading& cached)
{
    for (const Color color : allColors) {
        const Seat& seat = cached.heading.seats[color];
        stream << seat.kind << seat.playerId << seat.friendLevel << seat.name << seat.picture;
    }
    return stream << cached.heading.favourite << cached.stamp;
}

QDataStream& operator>>(QDataStream& stream, CachedHeading& cached)
{
    for (const Color color : allColors) {
        Seat& seat = cached.heading.seats[color];
        stream >> seat.kind >> seat.playerId >> seat.friendLevel >> seat.name >> seat.picture;
    }
    return stream >> cached.heading.favourite >> cached.stamp;
}

namespace {

using HeadingCache = QHash<QString, CachedHeading>;

/// The file begins with this, so one that is damaged, or from another version, counts as empty.
QByteArray sealOf(QByteArrayView contents)
{
    return QByteArray::number(static_cast<quint64>(qHashBits(contents.data(), contents.size()))) + " " ROOKLING_VERSION
                                                                                                   "\n";
}

HeadingCache loadCache(const QString& path)
{
    HeadingCache cache;
    if (QFile file(path); file.open(QIODevice::ReadOnly)) {
        const QByteArray seal = file.readLine();
        if (const QByteArray contents = file.readAll(); seal == sealOf(contents)) {
            QDataStream stream(contents);
            stream >> cache;
        }
    }
    return cache;
}

void saveCache(const QString& path, const HeadingCache& cache)
{
    QByteArray contents;
    QDataStream stream(&contents, QIODevice::WriteOnly);
    stream << cache;
    writeSafely(path, sealOf(contents) + contents);
}

} // namespace

GameListing::GameListing(DataFolder& folder)
    : m_folderPath(folder.path()), m_unsaved(folder.unsaved()), m_ids(SavedGames(folder).ids()),
      m_mayWrite(folder.access() == DataFolder::Access::ReadWrite)
{
}

QHash<QString, GameHeading> GameListing::readHeadings(const StopFlag& stop) const
{
    const QString cachePath = m_folderPath + "/games.cache";
    HeadingCache cache = loadCache(cachePath);
    const qsizetype cachedBefore = cache.size();
    QHash<QString, GameHeading> headings;
    headings.reserve(m_ids.size());
    bool hasNews = false;
    for (const QString& id : m_ids) {
        if (stop) {
            return {};
        }
        const QString path = "games/" + id + ".json";
        if (m_unsaved.contains(path)) {
            headings[id] = headingFromJson(StoredFile::parse(m_unsaved[path]).contents);
            continue;
        }
        const QFileInfo info(m_folderPath + u'/' + path);
        CachedHeading& cached = cache[id];
        // QFileInfo's own time goes by way of the time zone, which takes longer than all the rest.
        std::error_code unknown;
        const auto time = std::filesystem::last_write_time(info.filesystemFilePath(), unknown).time_since_epoch();
        if (const std::pair stamp(static_cast<qint64>(time.count()), info.size()); stamp != cached.stamp) {
            const StoredFile file = StoredFile::read(info.filePath());
            if (file.state != StoredFile::State::Sound) {
                continue;
            }
            cached = {stamp, headingFromJson(file.contents)};
            hasNews = true;
        }
        headings.insert(id, cached.heading);
    }
    cache.removeIf([&headings](HeadingCache::iterator each) { return !headings.contains(each.key()); });
    if ((hasNews || cache.size() != cachedBefore) && m_mayWrite) {
        saveCache(cachePath, cache);
    }
    return headings;
}

} // namespace rookling
