#include "disk/safe_write.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>
#include <QThread>

namespace rookling {

bool writeWhole(QIODevice& device, const QByteArray& bytes)
{
    return device.write(bytes) == bytes.size();
}

bool writeSafely(const QString& path, const QByteArray& bytes)
{
    return writeSafely(path, [&bytes](QIODevice& device) { return writeWhole(device, bytes); });
}

bool writeSafely(const QString& path, const std::function<bool(QIODevice&)>& write)
{
    QDir().mkpath(QFileInfo(path).absolutePath());
    // On Windows a virus scanner or an indexer may hold the file for a moment, which fails the last step.
    constexpr int tries = 3;
    for (int attempt = 0; attempt < tries; ++attempt) {
        QThread::msleep(25UL * static_cast<unsigned long>(attempt));
        QSaveFile file(path);
        // commit() alone can succeed after a short write, and would then replace the good file.
        if (!file.open(QIODevice::WriteOnly) || !write(file) || !file.flush()) {
            return false;
        }
        if (file.commit()) {
            return true;
        }
    }
    return false;
}

void removeAbandonedWrites(const QString& folder)
{
    // QSaveFile adds six random letters of either case. One-case endings such as ".backup" are a person's.
    const QRegularExpression ending("^(?=.*[a-z])(?=.+[A-Z])[A-Za-z]{6}$");
    // A younger file may be one that is being written.
    const QDateTime longAgo = QDateTime::currentDateTimeUtc().addSecs(-60);
    const QFileInfoList files = QDir(folder).entryInfoList({"*.json.??????"}, QDir::Files, QDir::Unsorted);
    for (const QFileInfo& file : files) {
        if (ending.match(file.suffix()).hasMatch() && file.lastModified() < longAgo) {
            QFile::remove(file.filePath());
        }
    }
}

} // namespace rookling
