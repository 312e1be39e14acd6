#pragma once

#include "content/variants.h"
#include "disk/data_folder.h"
#include "family/family.h"
#include "games/game_keeper.h"
#include "games/saved_games.h"
#include "session/game_session.h"
#include "session/pace.h"
#include "support/chess.h"
#include "support/test_runner.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QSignalSpy>
#include <QTemporaryDir>

namespace rookling::test {

inline QByteArray bytesAt(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

inline void putBytes(const QString& path, const QByteArray& bytes)
{
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly));
    QCOMPARE(file.write(bytes), bytes.size());
}

/// Every file in and under a folder, by its path from there. The last good copies, which any start may add, are left
/// out.
inline QMap<QString, QByteArray> filesUnder(const QString& folder)
{
    QMap<QString, QByteArray> files;
    for (QDirIterator each(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); each.hasNext();) {
        const QString path = each.next();
        if (!path.contains("/last-good/")) {
            files[QDir(folder).relativeFilePath(path)] = bytesAt(path);
        }
    }
    return files;
}

/// A place for a data folder, which does not exist yet and has spaces and accents in its name.
struct Disk {
    QTemporaryDir root;
    QString path = root.filePath(QStringLiteral(u"Échecs für Zoë"));

    QString at(const QString& file) const { return path + u'/' + file; }
    QJsonObject json(const QString& file) const { return QJsonDocument::fromJson(bytesAt(at(file))).object(); }
};

/// The storage of one running copy of the app.
struct AppCopy {
    explicit AppCopy(const QString& path) : folder(path)
    {
        family.load();
        family.settleIn();
        folder.flush();
    }

    /// Saves a game of Standard Chess.
    void save(const QString& id, const QString& moves) const
    {
        GameRecord record;
        record.id = id;
        record.variantId = standardChessId;
        record.game = gameOf(startFen, moves);
        games.save(record);
    }

    /// The moves of every game, sorted.
    QStringList lines()
    {
        QStringList found;
        for (const QString& id : folder.list("games")) {
            folder.read("games/" + id + ".json", [&found](const QJsonObject& json) {
                found << json["moves"].toString();
                return true;
            });
        }
        found.sort();
        return found;
    }

    DataFolder folder;
    Family family{folder};
    SavedGames games{folder};
    Pace pace;
    GameSession session{pace};
    GameKeeper keeper{session, games, family};
};

} // namespace rookling::test
