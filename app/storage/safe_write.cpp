#include "storage/safe_write.h"

#include <QDir>
#include <QSaveFile>
#include <QThread>

namespace rookling {

bool writeSafely(const QString& path, const QByteArray& bytes)
{
    QDir().mkpath(QFileInfo(path).absolutePath());
    // On Windows a virus scanner or an indexer may hold the file for a moment.
    constexpr int tries = 3;
    for (int attempt = 0; attempt < tries; ++attempt) {
        QThread::msleep(25UL * static_cast<unsigned long>(attempt));
        QSaveFile file(path);
        // commit() alone can succeed after a short write, and would then replace the good file.
        if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() && file.commit()) {
            return true;
        }
    }
    return false;
}

} // namespace rookling
