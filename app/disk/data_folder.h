#pragma once

#include "disk/stored_file.h"

#include <QHash>
#include <QMutex>
#include <QObject>
#include <QSet>
#include <QThreadPool>
#include <QTimer>

#include <functional>
#include <future>
#include <optional>

namespace rookling {

/// The folder that holds all of a family's files, each a JSON object with a format version. Paths are relative to it.
/// It has one thread for the disk, which works in the order asked, so the window's thread never waits. Files are
/// replaced whole or not at all. The settings, the players and their progress are each kept twice.
class DataFolder : public QObject {
    Q_OBJECT

public:
    enum class Access : std::uint8_t {
        ReadWrite,
        ReadOnly, ///< Another window holds the folder. Changes last until quitting.
    };
    /// Takes in a file's contents, and says whether they made sense.
    using Reader = std::function<bool(const QJsonObject&)>;

    /// Finishes a restore that was interrupted.
    explicit DataFolder(const QString& path, Access access = Access::ReadWrite);
    ~DataFolder() override;
    Q_DISABLE_COPY_MOVE(DataFolder)

    QString path() const { return m_path; }
    Access access() const { return m_access; }

    // These three return at once, from any thread. What fails is tried again.
    void write(const QString& path, const QJsonObject& contents);
    /// For a file that grows with the years. `contents` is called on any thread, so it must own all that it reads.
    void write(const QString& path, const std::function<QJsonObject()>& contents);
    /// The file stays for as long as `copyPath`, which takes over its contents, is not on the disk.
    void remove(const QString& path, const QString& copyPath = {});

    void lookForCopies();

    /// Where all of the following belong, once there is a window.
    QThreadPool* diskThread() { return &m_diskThread; }
    /// The names, sorted and without ".json", of the files in a subfolder, but not of other programs' copies. Like
    /// read(),
    /// it shows unsaved changes and what can be recovered.
    QStringList list(const QString& subfolder) const;
    /// False if the file is missing or cannot be used, and has no last good copy. A damaged file is set aside under
    /// another name. One that cannot be read, or is from a newer version, is never written to.
    bool read(const QString& path, const Reader& reader);
    bool isLeftAlone(const QString& path) const;
    /// Does now what write() would do later, so that a long job's progress is what has reached the disk.
    void writeNow(const QString& path, const QJsonObject& contents);
    /// The bytes of files that the disk does not show yet, none for a removed one.
    QHash<QString, QByteArray> unsaved() const;
    /// Swaps all files for those that unpackBackup() has prepared. Returns the folder that keeps the old ones, or
    /// nothing if all is as it was.
    std::optional<QString> restore(const QString& unpackedPath);

    /// Waits until all that was asked for has been tried, and says whether all of it is saved. This is for quitting.
    bool flush();

signals:
    // Each of these four comes once for a file.
    /// It was damaged or missing, and nothing is lost.
    void fileRecovered(const QString& path);
    /// It was damaged, and what it held is lost.
    void fileSetAside(const QString& path);
    void fileUnreadable(const QString& path);
    void newerFileFound(const QString& path);
    /// Comes soon after the start, if other programs have made copies.
    void copiesFound(const QStringList& paths);
    /// Comes once, and again only after savingResumed().
    void savingFailed();
    void savingResumed();
    /// All that was read before is out of date. The old files are in `keptPath`.
    void restored(const QString& keptPath);

private:
    struct Change {
        /// Encoded by the first thread that needs them. There are none for a removal.
        std::shared_future<QByteArray> encoded;
        QString copyPath = {};

        bool isRemoval() const { return !encoded.valid(); }
        QByteArray bytes() const { return isRemoval() ? QByteArray() : encoded.get(); }
    };

    void add(const QString& path, const Change& change);
    void queue(const QString& path);
    void retry();
    void save(const QString& path);
    bool apply(const QString& path, const Change& change);
    StoredFile inspect(const QString& path, const Reader& reader);
    void keepLastGood(const QString& path, const QByteArray& bytes) const;
    QString lastGoodPath(const QString& path) const;
    void reportFailing();

    const QString m_path;
    const Access m_access;

    /// Guards the four containers, and is never held while the disk works.
    mutable QMutex m_mutex;
    QHash<QString, Change> m_unsaved;
    QSet<QString> m_queued;
    QSet<QString> m_failed;
    /// Files whose contents are unknown, which changes made from defaults must not replace.
    QSet<QString> m_leftAlone;

    bool m_failing = false;
    QTimer m_retry;
    QThreadPool m_diskThread;
};

} // namespace rookling
