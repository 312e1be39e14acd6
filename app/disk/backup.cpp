#include "disk/backup.h"

#include "disk/backup_format.h"
#include "disk/safe_write.h"
#include "disk/stored_file.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace rookling {
namespace {

QStringList pathsToBackUp(const QDir& directory, const QHash<QString, QByteArray>& unsaved)
{
    QStringList paths = unsaved.keys() << settingsFileName;
    for (const QString& subfolder : dataSubfolders()) {
        for (const QString& name : storedFileNames(directory, subfolder)) {
            paths << subfolder + u'/' + name;
        }
    }
    paths.removeDuplicates();
    paths.sort();
    return paths;
}

Result<Backup, BackupError> encodeFolder(QIODevice& device, const QDir& directory,
                                         const QHash<QString, QByteArray>& unsaved, const ReportProgress& report)
{
    const QStringList paths = pathsToBackUp(directory, unsaved);
    Backup backup{QDateTime::currentDateTimeUtc()};
    BackupEncoder encoder(device);
    if (!encoder.begin(backup.made)) {
        return BackupError::CannotWrite;
    }
    QSet<QString> taken;
    for (qsizetype index = 0; index < paths.size(); ++index) {
        if (!report(index, paths.size())) {
            return BackupError::Stopped;
        }
        const QString& path = paths.at(index);
        const StoredFile file =
            unsaved.contains(path) ? StoredFile::parse(unsaved[path]) : StoredFile::read(directory.filePath(path));
        if (file.state == StoredFile::State::Missing || (unsaved.contains(path) && file.bytes.isEmpty())) {
            continue;
        }
        if (file.contents.isEmpty() || !isDataPath(path) || taken.contains(path.toCaseFolded())) {
            backup.leftOut << path;
            continue;
        }
        if (!encoder.add(path, file.contents)) {
            return BackupError::CannotWrite;
        }
        backup.paths << path;
        taken << path.toCaseFolded();
    }
    if (!encoder.finish()) {
        return BackupError::CannotWrite;
    }
    if (device.pos() > Backup::mostBytes) {
        return BackupError::TooLarge;
    }
    return backup;
}

} // namespace

int Backup::countIn(const QString& subfolder) const
{
    const QString prefix = subfolder + u'/';
    return static_cast<int>(std::count_if(paths.begin(), paths.end(), [&prefix](const QString& path) {
        return path.startsWith(prefix) && !isCopyName(path.sliced(prefix.size()));
    }));
}

bool isDataPath(const QString& path)
{
    constexpr qsizetype longestName = 200;
    // Windows has no files with these characters, and takes these names for devices in any folder.
    static const QRegularExpression portable(
        R"(\A(?!\.|(?i:con|prn|aux|nul|com\d|lpt\d) *\.)[^\x00-\x1f/\\:*?"<>|]+\.json\z)");
    const QString name = path.section(u'/', 1);
    return path == settingsFileName || (dataSubfolders().contains(path.section(u'/', 0, 0)) &&
                                        name.toUtf8().size() <= longestName && portable.match(name).hasMatch());
}

Result<Backup, BackupError> writeBackup(const QString& filePath, const QString& folderPath,
                                        const QHash<QString, QByteArray>& unsaved, const ReportProgress& report)
{
    Result<Backup, BackupError> backup = BackupError::CannotWrite;
    const bool saved = writeSafely(filePath, [&](QIODevice& device) {
        backup = encodeFolder(device, folderPath, unsaved, report);
        return static_cast<bool>(backup);
    });
    return saved || !backup ? backup : BackupError::CannotWrite;
}

Result<Backup, BackupError> readBackup(const QString& filePath, const ReportProgress& report, const TakeFile& take)
{
    QFile file(filePath);
    if (!QFileInfo(filePath).isFile() || !file.open(QIODevice::ReadOnly)) {
        return BackupError::CannotRead;
    }
    if (file.size() > Backup::mostBytes) {
        return BackupError::TooLarge;
    }
    const Result<Backup, BackupError> backup = decodeBackup(file, report, take);
    return backup || file.error() == QFile::NoError ? backup : BackupError::CannotRead;
}

} // namespace rookling
