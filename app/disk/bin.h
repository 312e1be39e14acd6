#pragma once

#include <QDateTime>
#include <QJsonObject>
#include <QMap>

namespace rookling {

class DataFolder;

/// Files that were deleted together: a game, or a player with her progress.
struct BinItem {
    QString id;
    QDateTime deleted = {};
    /// By the paths that they come back to: those that they had, unless something newer is there now.
    QMap<QString, QJsonObject> files = {};

    /// Of the game, the set or the player.
    QString ownId() const;
};

/// Where deleted things wait until a grown-up empties it. All of this belongs on the folder's disk thread.
namespace bin {

/// An id that no other item has. Ids sort by the time when they were made.
QString newId();
/// Moves files into a new item.
void put(DataFolder& folder, const QString& id, const QStringList& paths);
/// For what is about to be replaced. Unlike the rest, it returns at once on any thread.
void putCopy(DataFolder& folder, const QString& path, const QJsonObject& contents);
/// The newest first.
QList<BinItem> items(DataFolder& folder);
std::optional<BinItem> find(DataFolder& folder, const QString& id);
/// It never replaces a file.
void bringBack(DataFolder& folder, const BinItem& item);
void empty(DataFolder& folder);

} // namespace bin

} // namespace rookling
