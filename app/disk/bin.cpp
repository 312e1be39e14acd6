#include "disk/bin.h"

#include "disk/backup.h"
#include "disk/data_folder.h"

#include <QFileInfo>
#include <QUuid>

QString rookling::BinItem::ownId() const
{
    return QFileInfo(files.firstKey()).completeBaseName();
}

namespace rookling::bin {

namespace {

QString pathOf(const QString& id)
{
    return "bin/" + id + ".json";
}

void writeItem(DataFolder& folder, const QString& id, const QJsonObject& files)
{
    folder.write(pathOf(id), {{"deleted", QDateTime::currentDateTimeUtc().toString(Qt::ISODate)}, {"files", files}});
}

/// If one of its paths is `claimed`, or holds something else by now, the item takes the id that it has in the bin.
BinItem besideTheNewer(DataFolder& folder, BinItem item, const QSet<QString>& claimed = {})
{
    bool isTaken = false;
    for (const auto& [path, contents] : item.files.asKeyValueRange()) {
        folder.read(path, [&isTaken, own = contents](const QJsonObject& there) {
            isTaken = isTaken || there != own;
            return true;
        });
        isTaken = isTaken || claimed.contains(path) || folder.isLeftAlone(path);
    }
    if (isTaken) {
        // What follows the time and the random number tells a game by post, or one from a file.
        const QString name = item.id + item.ownId().section(u'-', 3, -1, QString::SectionIncludeLeadingSep) + ".json";
        const QMap<QString, QJsonObject> files = std::exchange(item.files, {});
        for (const auto& [path, contents] : files.asKeyValueRange()) {
            item.files[path.section(u'/', 0, 0) + u'/' + name] = contents;
        }
    }
    return item;
}

std::optional<BinItem> readItem(DataFolder& folder, const QString& id)
{
    BinItem item{id};
    const bool sound = folder.read(pathOf(id), [&item](const QJsonObject& json) {
        item.deleted = QDateTime::fromString(json["deleted"].toString(), Qt::ISODate);
        const QJsonObject files = json["files"].toObject();
        for (auto file = files.begin(); file != files.end(); ++file) {
            item.files[file.key()] = file->toObject();
        }
        // The paths come from a file that anyone can edit, and must not lead out of the folder.
        return !files.isEmpty() && std::all_of(item.files.keyBegin(), item.files.keyEnd(), isDataPath);
    });
    return sound ? std::optional(item) : std::nullopt;
}

} // namespace

QString newId()
{
    return QDateTime::currentDateTimeUtc().toString("yyyyMMdd-HHmmsszzz-") +
           QUuid::createUuid().toString(QUuid::Id128).left(8);
}

void put(DataFolder& folder, const QString& id, const QStringList& paths)
{
    QJsonObject files;
    for (const QString& path : paths) {
        folder.read(path, [&files, &path](const QJsonObject& json) {
            files[path] = json;
            return true;
        });
    }
    if (!files.isEmpty()) {
        writeItem(folder, id, files);
    }
    for (const QString& path : files.keys()) {
        folder.remove(path, pathOf(id));
    }
}

void putCopy(DataFolder& folder, const QString& path, const QJsonObject& contents)
{
    QJsonObject stored = contents;
    stored["version"] = StoredFile::formatVersion;
    writeItem(folder, newId(), {{path, stored}});
}

QList<BinItem> items(DataFolder& folder)
{
    QList<BinItem> found;
    QSet<QString> claimed;
    QStringList ids = folder.list("bin");
    std::ranges::reverse(ids);
    for (const QString& id : std::as_const(ids)) {
        if (const std::optional<BinItem> item = readItem(folder, id)) {
            found << besideTheNewer(folder, *item, claimed);
            claimed << found.constLast().files.firstKey();
        }
    }
    return found;
}

std::optional<BinItem> find(DataFolder& folder, const QString& id)
{
    const std::optional<BinItem> item = readItem(folder, id);
    return item ? std::optional(besideTheNewer(folder, *item)) : std::nullopt;
}

void bringBack(DataFolder& folder, const BinItem& item)
{
    const BinItem placed = besideTheNewer(folder, item);
    for (const auto& [path, contents] : placed.files.asKeyValueRange()) {
        folder.write(path, contents);
    }
    folder.remove(pathOf(item.id), placed.files.lastKey());
}

void empty(DataFolder& folder)
{
    for (const QString& id : folder.list("bin")) {
        folder.remove(pathOf(id));
    }
}

} // namespace rookling::bin
