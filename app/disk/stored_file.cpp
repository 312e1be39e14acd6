#include "disk/stored_file.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QRegularExpression>

namespace rookling {

StoredFile StoredFile::read(const QString& fullPath)
{
    QFile file(fullPath);
    if (!file.open(QIODevice::ReadOnly)) {
        return {file.exists() ? State::Unreadable : State::Missing};
    }
    if (file.size() > mostBytes) {
        return {State::Damaged};
    }
    const QByteArray bytes = file.readAll();
    return file.error() == QFile::NoError ? parse(bytes) : StoredFile{State::Unreadable};
}

StoredFile StoredFile::parse(const QByteArray& bytes)
{
    const QJsonObject contents = QJsonDocument::fromJson(bytes).object();
    const double version = contents["version"].toDouble();
    if (version < 1) {
        return {State::Damaged, bytes};
    }
    return {version > formatVersion ? State::Newer : State::Sound, bytes, contents};
}

QByteArray StoredFile::encode(QJsonObject contents)
{
    contents["version"] = formatVersion;
    return QJsonDocument(contents).toJson();
}

const QStringList& dataSubfolders()
{
    static const QStringList names{"bin", "games", "homework", "players", "progress"};
    return names;
}

QStringList storedFileNames(const QDir& directory, const QString& subfolder)
{
    // QDir::entryList() would hold a QFileInfo for every file.
    QStringList names;
    for (QDirIterator each(directory.filePath(subfolder), {"*.json"}, QDir::Files | QDir::CaseSensitive);
         each.hasNext();) {
        names << each.nextFileInfo().fileName();
    }
    return names;
}

bool isCopyName(const QString& name)
{
    // Most add spaces, dots or brackets. OneDrive adds only a hyphen and the computer's name to one of our ids.
    static const QRegularExpression copy(
        R"([^\w-].*\.json\z|\A(?>settings|first|second|[0-9a-f]{32}|\d{8}-\d{9}-[0-9a-f]{8}(-[0-9a-f]{16}|-post-[0-9a-f]{8})?)[-_])",
        QRegularExpression::UseUnicodePropertiesOption);
    return copy.match(name).hasMatch();
}

QStringList copiesIn(const QDir& directory)
{
    QStringList paths = directory.entryList({"*settings?*.json", "?*settings.json"}, QDir::Files);
    for (const QString& subfolder : dataSubfolders()) {
        for (const QString& name : storedFileNames(directory, subfolder)) {
            if (isCopyName(name)) {
                paths << subfolder + u'/' + name;
            }
        }
    }
    paths.sort();
    return paths;
}

QString unusedName(const QDir& directory, const QString& name)
{
    QString unused = name;
    for (int number = 2; directory.exists(unused); ++number) {
        unused = name + u'-' + QString::number(number);
    }
    return unused;
}

bool setAside(QDir directory, const QString& path)
{
    return directory.rename(path, unusedName(directory, path + ".damaged"));
}

} // namespace rookling
