#pragma once

#include <QDir>
#include <QJsonObject>
#include <QMap>
#include <QObject>
#include <QThreadPool>

#include <functional>

namespace rookling {

/// The folder that holds all of a family's files, each a JSON object with a format version. Paths are relative to it.
class DataFolder : public QObject {
    Q_OBJECT

public:
    static constexpr int formatVersion = 1;

    /// Takes in a file's contents, and says whether they made sense.
    using Reader = std::function<bool(const QJsonObject&)>;

    explicit DataFolder(const QString& path);
    ~DataFolder() override;
    Q_DISABLE_COPY_MOVE(DataFolder)

    const QDir& directory() const { return m_directory; }
    /// The names, without ".json", of the files in a subfolder.
    QStringList list(const QString& subfolder) const;

    /// False if the file is missing or cannot be used. A damaged file is set aside under another name, and one from
    /// a newer version is never written to.
    bool read(const QString& path, const Reader& reader);
    /// Returns at once, so that a slow disk never stalls the board. Files are replaced whole or not at all.
    void write(const QString& path, QJsonObject contents);
    void remove(const QString& path);
    /// Waits until all that was asked for has been tried.
    void flush();

signals:
    void fileSetAside(const QString& path);
    void newerFileFound(const QString& path);
    /// Comes once, and again only after savingResumed().
    void savingFailed();
    void savingResumed();

private:
    void setAside(const QString& path);
    void retryFailed();
    void startWriting(const QString& path, const QByteArray& bytes);
    void noteWritten(const QString& path, const QByteArray& bytes, bool succeeded);

    QDir m_directory;
    QStringList m_untouchable;
    /// The newest contents of each file that is not yet known to be on disk.
    QMap<QString, QByteArray> m_unsaved;
    QStringList m_failed;
    bool m_failing = false;
    QThreadPool m_writer;
};

} // namespace rookling
