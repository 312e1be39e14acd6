#include "content/catalogue.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

#include <mutex>

namespace rookling {
namespace {

/// The index gives the order and each chapter's heading. A chapter's own file is read when it is first asked for.
class Shelf {
public:
    Shelf(QString folder, Chapter::Kind kind) : m_folder(std::move(folder)), m_kind(kind)
    {
        for (const auto& heading : readJsonObject(m_folder + ".json")->value("chapters").toArray()) {
            m_headings.push_back(heading.toObject());
        }
        m_chapters.resize(m_headings.size());
    }

    const Chapter* find(const QString& id)
    {
        for (std::size_t place = 0; place < m_headings.size(); ++place) {
            if (m_headings[place].value("id") == id) {
                return &at(place);
            }
        }
        return nullptr;
    }

    const std::vector<Chapter>& all()
    {
        for (std::size_t place = 0; place < m_headings.size(); ++place) {
            at(place);
        }
        return m_chapters;
    }

private:
    const Chapter& at(std::size_t place)
    {
        const std::scoped_lock lock(m_reading);
        if (m_chapters[place].id.isEmpty()) {
            const QJsonObject& heading = m_headings[place];
            const auto content = readJsonObject(QString("%1/%2.json").arg(m_folder, heading["id"].toString()));
            auto chapter = content ? chapterFromJson(m_kind, heading, *content) : content.error();
            if (!chapter) {
                // The files are compiled in, so this is a mistake of whoever wrote them.
                qFatal("%s", qUtf8Printable(chapter.error()));
            }
            m_chapters[place] = std::move(*chapter);
        }
        return m_chapters[place];
    }

    QString m_folder;
    Chapter::Kind m_kind;
    std::vector<QJsonObject> m_headings;
    std::vector<Chapter> m_chapters;
    std::mutex m_reading;
};

Shelf& lessonShelf()
{
    static Shelf shelf(":/activities/lessons", Chapter::Kind::Lesson);
    return shelf;
}

Shelf& puzzleShelf()
{
    static Shelf shelf(":/activities/puzzles", Chapter::Kind::Puzzles);
    return shelf;
}

} // namespace

const std::vector<Chapter>& lessonStops()
{
    return lessonShelf().all();
}

const std::vector<Chapter>& puzzleSets()
{
    return puzzleShelf().all();
}

std::vector<Chapter> allChapters()
{
    std::vector<Chapter> all = lessonStops();
    all.insert(all.end(), puzzleSets().begin(), puzzleSets().end());
    return all;
}

const Chapter& welcomeTasks()
{
    static const Chapter loaded = [] {
        const QJsonObject file = *readJsonObject(":/activities/welcome.json");
        return *chapterFromJson(Chapter::Kind::Puzzles, file, file);
    }();
    return loaded;
}

const Chapter* findChapter(const QString& id)
{
    const Chapter* stop = lessonShelf().find(id);
    return stop != nullptr ? stop : puzzleShelf().find(id);
}

Result<QJsonObject, QString> readJsonObject(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return QString("%1 cannot be read: %2").arg(path, file.errorString());
    }
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(file.readAll(), &error);
    if (!document.isObject()) {
        return QString("%1 is not a JSON object: %2 at byte %3.").arg(path, error.errorString()).arg(error.offset);
    }
    return document.object();
}

} // namespace rookling
