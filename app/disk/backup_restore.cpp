#include "disk/backup_restore.h"

#include "disk/safe_write.h"
#include "disk/stored_file.h"

#include <QDeadlineTimer>
#include <QJsonDocument>
#include <QSemaphore>
#include <QThreadPool>

#include <atomic>

namespace rookling {
namespace {

constexpr QLatin1StringView unpackingPrefix("unpacking-backup-");
constexpr QLatin1StringView keptPrefix("before-restore-");
/// While a committed folder still has this subfolder, its restore is not finished.
constexpr QLatin1StringView incomingFolder("/incoming/");
constexpr QLatin1StringView keptBackupName("/before-restore.rookling-backup");

QStringList replacedItems()
{
    return dataSubfolders() + QStringList{lastGoodFolder, settingsFileName};
}

/// Oldest first.
QStringList keptFolders(const QDir& directory)
{
    return directory.entryList({keptPrefix + u'*'}, QDir::Dirs, QDir::Name);
}

/// On Windows an antivirus program holds fresh files for a while, and their folder cannot be renamed meanwhile.
bool renamePatiently(QDir directory, const QString& from, const QString& to, QDeadlineTimer deadline)
{
    while (!directory.rename(from, to)) {
        if (deadline.hasExpired()) {
            return false;
        }
        QThread::msleep(100);
    }
    return true;
}

/// Moves the live files into `kept`, and the incoming ones into their place. It can take up from any point at which
/// it was interrupted. If a move fails, it takes back those that it has made.
bool swapIn(const QDir& directory, const QString& kept, std::chrono::seconds patience)
{
    QList<std::pair<QString, QString>> moves;
    for (const QString& item : replacedItems()) {
        if (const QString incoming = kept + incomingFolder + item; directory.exists(incoming)) {
            if (directory.exists(item)) {
                moves.emplace_back(item, unusedName(directory, kept + u'/' + item));
            }
            moves.emplace_back(incoming, item);
        }
    }
    QDeadlineTimer deadline(patience);
    for (qsizetype made = 0; made < moves.size(); ++made) {
        if (!renamePatiently(directory, moves[made].first, moves[made].second, deadline)) {
            deadline.setRemainingTime(patience);
            while (made > 0 && renamePatiently(directory, moves[made - 1].second, moves[made - 1].first, deadline)) {
                --made;
            }
            return false;
        }
    }
    directory.rmdir(kept + incomingFolder);
    return true;
}

bool holdsReplacedFiles(const QDir& kept)
{
    return !kept.entryList(replacedItems()).isEmpty();
}

/// Everything that can be replaced comes in, even if empty, so that nothing old stays among the new.
bool makeEmptyFamily(const QString& incoming)
{
    return std::all_of(dataSubfolders().begin(), dataSubfolders().end(),
                       [&](const QString& name) { return QDir().mkpath(incoming + name); }) &&
           QDir().mkpath(incoming + lastGoodFolder) && writeSafely(incoming + settingsFileName, StoredFile::encode({}));
}

} // namespace

Result<UnpackedBackup, BackupError> unpackBackup(const QString& filePath, const Backup& backup,
                                                 const QString& folderPath, const QHash<QString, QByteArray>& unsaved,
                                                 const ReportProgress& report)
{
    QDir().mkpath(folderPath);
    auto unpacked = std::make_shared<QTemporaryDir>(folderPath + u'/' + unpackingPrefix + "XXXXXX");
    const QString incoming = unpacked->path() + incomingFolder;
    if (!unpacked->isValid() || !makeEmptyFamily(incoming)) {
        return BackupError::CannotWrite;
    }
    // Of a bar of 100, the first tenth is for this, as writing one file is far quicker than writing many.
    const Result<Backup, BackupError> present =
        writeBackup(unpacked->path() + keptBackupName, folderPath, unsaved,
                    [&report](qsizetype done, qsizetype total) { return report(10 * done / total, 100); });
    if (!present) {
        return present.error();
    }
    // Each file waits for the disk to confirm it, and a disk confirms many at once as quickly as one.
    constexpr int filesAtOnce = 16;
    std::atomic<bool> failed = false;
    QSemaphore room(2 * filesAtOnce);
    QThreadPool writers;
    writers.setMaxThreadCount(filesAtOnce);
    const Result<Backup, BackupError> found = readBackup(
        filePath, [&report](qsizetype done, qsizetype total) { return report(10 + 90 * done / total, 100); },
        [&](const QString& path, const QJsonObject& contents) {
            room.acquire();
            writers.start([&, path, contents] {
                if (!writeSafely(incoming + path, QJsonDocument(contents).toJson())) {
                    failed = true;
                }
                room.release();
            });
            return !failed;
        });
    writers.waitForDone();
    if (failed) {
        return BackupError::CannotWrite;
    }
    if (!found || found->checksum != backup.checksum) {
        return found ? BackupError::Garbled : found.error();
    }
    return unpacked;
}

std::optional<QString> commitRestore(QDir directory, const QString& unpackedPath)
{
    QString kept = keptPrefix + QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmmss");
    // The latest must sort last, even if the clock was once ahead.
    if (const QStringList earlier = keptFolders(directory); !earlier.isEmpty() && earlier.last() >= kept) {
        kept = unusedName(directory, earlier.last());
    }
    constexpr std::chrono::seconds patience(30);
    if (!renamePatiently(directory, unpackedPath, kept, QDeadlineTimer(patience))) {
        return std::nullopt;
    }
    if (swapIn(directory, kept, patience)) {
        return directory.filePath(kept);
    }
    // If even going back has failed, the next start goes forward.
    if (!holdsReplacedFiles(directory.filePath(kept))) {
        directory.rename(kept, unpackedPath);
    }
    return std::nullopt;
}

void finishInterruptedRestore(const QDir& directory)
{
    for (const QString& kept : keptFolders(directory)) {
        if (directory.exists(kept + incomingFolder)) {
            swapIn(directory, kept, std::chrono::seconds(3)); // The window waits for this.
        }
    }
}

void removeAbandonedRestores(const QString& folderPath)
{
    const QDateTime yesterday = QDateTime::currentDateTimeUtc().addDays(-1);
    const QFileInfoList folders = QDir(folderPath).entryInfoList({unpackingPrefix + "??????"}, QDir::Dirs);
    for (const QFileInfo& folder : folders) {
        if (!folder.isSymLink() && folder.lastModified() < yesterday) {
            QDir(folder.filePath()).removeRecursively();
        }
    }
}

std::optional<QString> backupBeforeLastRestore(const QDir& directory)
{
    const QStringList kept = keptFolders(directory);
    if (kept.isEmpty() || !directory.exists(kept.last() + keptBackupName)) {
        return std::nullopt;
    }
    return directory.filePath(kept.last() + keptBackupName);
}

} // namespace rookling
