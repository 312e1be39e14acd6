#include "disk/data_folder.h"

#include "disk/backup_restore.h"
#include "disk/safe_write.h"

#include <QFile>

#include <csignal>

namespace rookling {

namespace {

bool isKeptTwice(const QString& path)
{
    return path == settingsFileName || path.startsWith(u"players/") || path.startsWith(u"progress/");
}

} // namespace

DataFolder::DataFolder(const QString& path, Access access) : m_path(QDir(path).absolutePath()), m_access(access)
{
#ifdef SIGXFSZ
    // A write past a limit on file sizes should fail like any other, not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    m_diskThread.setMaxThreadCount(1);
    m_retry.setSingleShot(true);
    m_retry.setInterval(std::chrono::seconds(2));
    m_retry.callOnTimeout(this, &DataFolder::retry);
    if (access == Access::ReadWrite) {
        finishInterruptedRestore(m_path);
        m_diskThread.start([this] {
            for (const QString& root : {m_path, lastGoodPath({})}) {
                removeAbandonedWrites(root);
                for (const QString& subfolder : dataSubfolders()) {
                    removeAbandonedWrites(root + u'/' + subfolder);
                }
            }
            removeAbandonedRestores(m_path);
            QFile::remove(m_path + "/start-pictures.cache"); // Release 0.2 kept pictures here.
        });
    }
}

DataFolder::~DataFolder()
{
    disconnect();
    flush();
}

void DataFolder::write(const QString& path, const QJsonObject& contents)
{
    write(path, [contents] { return contents; });
}

void DataFolder::write(const QString& path, const std::function<QJsonObject()>& contents)
{
    add(path, {std::async(std::launch::deferred, [contents] { return StoredFile::encode(contents()); })});
}

void DataFolder::remove(const QString& path, const QString& copyPath)
{
    add(path, {{}, copyPath});
}

void DataFolder::lookForCopies()
{
    m_diskThread.start([this] {
        if (const QStringList paths = copiesIn(m_path); !paths.isEmpty()) {
            emit copiesFound(paths);
        }
    });
}

void DataFolder::writeNow(const QString& path, const QJsonObject& contents)
{
    write(path, contents);
    save(path);
}

void DataFolder::add(const QString& path, const Change& change)
{
    const QMutexLocker lock(&m_mutex);
    m_unsaved[path] = change;
    queue(path);
}

/// Changes to a file that is in the queue already collapse into one write. The mutex must be held.
void DataFolder::queue(const QString& path)
{
    if (m_access == Access::ReadWrite && !m_leftAlone.contains(path) && !m_queued.contains(path)) {
        m_queued << path;
        m_diskThread.start([this, path] { save(path); });
    }
}

void DataFolder::retry()
{
    const QMutexLocker lock(&m_mutex);
    // Removals go last, since they may be waiting for a copy.
    for (const bool removals : {false, true}) {
        for (const QString& path : std::as_const(m_failed)) {
            if (m_unsaved.value(path).isRemoval() == removals) {
                queue(path);
            }
        }
    }
}

void DataFolder::save(const QString& path)
{
    QMutexLocker lock(&m_mutex);
    if (!m_queued.remove(path)) {
        return;
    }
    const Change change = m_unsaved.value(path);
    const bool waitsForCopy = !m_unsaved.value(change.copyPath).isRemoval();
    lock.unlock();
    const bool saved = !waitsForCopy && apply(path, change);
    lock.relock();
    m_failed.remove(path);
    if (!saved && !m_leftAlone.contains(path)) {
        m_failed << path;
    } else if (saved && !m_queued.contains(path)) {
        m_unsaved.remove(path);
    }
    QMetaObject::invokeMethod(this, &DataFolder::reportFailing, Qt::QueuedConnection);
}

bool DataFolder::apply(const QString& path, const Change& change)
{
    const QString fullPath = m_path + u'/' + path;
    const StoredFile::State found = inspect(path, {}).state;
    if (found == StoredFile::State::Unreadable || found == StoredFile::State::Newer) {
        return false;
    }
    if (change.isRemoval()) {
        // The copy goes first, or it would bring the file back.
        return (QFile::remove(lastGoodPath(path)) || !QFile::exists(lastGoodPath(path))) &&
               (found != StoredFile::State::Sound || QFile::remove(fullPath));
    }
    const bool saved = writeSafely(fullPath, change.bytes());
    if (saved) {
        keepLastGood(path, change.bytes());
    }
    return saved;
}

QString DataFolder::lastGoodPath(const QString& path) const
{
    return m_path + u'/' + lastGoodFolder + u'/' + path;
}

void DataFolder::keepLastGood(const QString& path, const QByteArray& bytes) const
{
    if (isKeptTwice(path) && StoredFile::read(lastGoodPath(path)).bytes != bytes) {
        writeSafely(lastGoodPath(path), bytes);
    }
}

/// Reads a file from the disk, and deals with whatever is the matter with it.
StoredFile DataFolder::inspect(const QString& path, const Reader& reader)
{
    using enum StoredFile::State;
    StoredFile file = StoredFile::read(m_path + u'/' + path);
    if (file.state == Sound && reader && !reader(file.contents)) {
        file.state = Damaged;
    }
    if (file.state == Damaged && (m_access == Access::ReadOnly || !setAside(m_path, path))) {
        file.state = Unreadable;
    }
    if (file.state == Damaged && !reader) {
        emit fileRecovered(path); // What is about to be written has all that it held.
    }
    // A file that was read earlier is only out of reach for now, and saving it is tried again.
    if (file.state == Newer || (file.state == Unreadable && reader)) {
        QMutexLocker lock(&m_mutex);
        if (!m_leftAlone.contains(path)) {
            m_leftAlone << path;
            lock.unlock();
            emit(this->*(file.state == Newer ? &DataFolder::newerFileFound : &DataFolder::fileUnreadable))(path);
        }
    }
    return file;
}

void DataFolder::reportFailing()
{
    QMutexLocker lock(&m_mutex);
    const bool failing = !m_failed.isEmpty();
    const bool idle = m_queued.isEmpty();
    lock.unlock();
    if (failing && idle && !m_retry.isActive()) {
        m_retry.start();
    }
    if (std::exchange(m_failing, failing) != failing) {
        emit(this->*(failing ? &DataFolder::savingFailed : &DataFolder::savingResumed))();
    }
}

QStringList DataFolder::list(const QString& subfolder) const
{
    // In this order, a file that is saved meanwhile is in one of the two.
    const QHash<QString, QByteArray> changes = unsaved();
    QStringList names = storedFileNames(m_path, subfolder) + storedFileNames(lastGoodPath({}), subfolder);
    names.removeIf(isCopyName);
    for (const auto& [path, bytes] : changes.asKeyValueRange()) {
        if (path.section(u'/', 0, -2) == subfolder && bytes.isEmpty()) {
            names.removeAll(path.section(u'/', -1));
        } else if (path.section(u'/', 0, -2) == subfolder) {
            names << path.section(u'/', -1);
        }
    }
    names.removeDuplicates();
    for (QString& name : names) {
        name.chop(QStringView(u".json").size());
    }
    names.sort();
    return names;
}

bool DataFolder::read(const QString& path, const Reader& reader)
{
    QMutexLocker lock(&m_mutex);
    const std::optional<Change> change = m_unsaved.contains(path) ? std::optional(m_unsaved[path]) : std::nullopt;
    lock.unlock();
    if (change) {
        return !change->isRemoval() && reader(StoredFile::parse(change->bytes()).contents);
    }
    using enum StoredFile::State;
    const StoredFile file = inspect(path, reader);
    if (file.state == Sound && isKeptTwice(path) && m_access == Access::ReadWrite) {
        // A folder from an older Rookling has no copies yet. The file is read again, since it may have changed by then.
        m_diskThread.start([this, path] {
            if (const StoredFile now = StoredFile::read(m_path + u'/' + path); now.state == Sound) {
                keepLastGood(path, now.bytes);
            }
        });
    }
    if (file.state == Sound || file.state == Newer) {
        return file.state == Sound;
    }
    const StoredFile copy = isKeptTwice(path) ? StoredFile::read(lastGoodPath(path)) : StoredFile();
    const bool isRecovered = copy.state == Sound && reader(copy.contents);
    if (isRecovered && file.state != Unreadable) {
        write(path, copy.contents);
        emit fileRecovered(path);
    } else if (file.state == Damaged) {
        emit fileSetAside(path);
    }
    return isRecovered;
}

bool DataFolder::isLeftAlone(const QString& path) const
{
    const QMutexLocker lock(&m_mutex);
    return m_leftAlone.contains(path);
}

QHash<QString, QByteArray> DataFolder::unsaved() const
{
    QMutexLocker lock(&m_mutex);
    const QHash<QString, Change> changes = m_unsaved;
    const QSet<QString> leftAlone = m_leftAlone;
    lock.unlock();
    QHash<QString, QByteArray> files;
    for (const auto& [path, change] : changes.asKeyValueRange()) {
        // A backup takes such a file itself, not the defaults that stand in for it.
        if (!leftAlone.contains(path)) {
            files[path] = change.bytes();
        }
    }
    return files;
}

std::optional<QString> DataFolder::restore(const QString& unpackedPath)
{
    std::optional<QString> keptPath =
        m_access == Access::ReadWrite ? commitRestore(m_path, unpackedPath) : std::nullopt;
    if (keptPath) {
        QMutexLocker lock(&m_mutex);
        m_unsaved.clear();
        m_queued.clear();
        m_failed.clear();
        m_leftAlone.clear();
        lock.unlock();
        emit restored(*keptPath);
    }
    return keptPath;
}

bool DataFolder::flush()
{
    m_diskThread.waitForDone();
    retry();
    m_diskThread.waitForDone();
    reportFailing();
    return unsaved().isEmpty();
}

} // namespace rookling
