#pragma once

#include <QDir>
#include <QJsonObject>

namespace rookling {

/// What was found where one of the family's files belongs. Any thread may read one.
struct StoredFile {
    static constexpr int formatVersion = 3;
    static constexpr qint64 mostBytes = qint64{16} << 20;

    enum class State : std::uint8_t {
        Missing,
        Unreadable, ///< The system would not hand it over, which says nothing about its contents.
        Damaged,
        Newer,
        Sound,
    };

    static StoredFile read(const QString& fullPath);
    static StoredFile parse(const QByteArray& bytes);
    /// The bytes to store, with the format version added.
    static QByteArray encode(QJsonObject contents);

    State state = State::Missing;
    QByteArray bytes = {};
    QJsonObject contents = {};
};

inline constexpr QLatin1StringView settingsFileName("settings.json");
/// Holds a second copy of the settings, the players and their progress, under the same paths.
inline constexpr QLatin1StringView lastGoodFolder("last-good");
/// The subfolders whose files, with the settings, are all that a family has.
const QStringList& dataSubfolders();

/// The names, with ".json", of the files in a subfolder.
QStringList storedFileNames(const QDir& directory, const QString& subfolder);
/// Whether a file's name is one that a sync program or a file manager gives to a copy: "first (conflicted copy).json".
bool isCopyName(const QString& name);
/// The paths of all such files among the family's, sorted.
QStringList copiesIn(const QDir& directory);
/// `name`, or else the first of "name-2", "name-3" and so on that nothing in `directory` has.
QString unusedName(const QDir& directory, const QString& name);
/// Gives a damaged file a name that is never read or written. False if it has to stay.
bool setAside(QDir directory, const QString& path);

} // namespace rookling
