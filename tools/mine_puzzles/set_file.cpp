#include "set_file.h"

#include "content/catalogue.h"
#include "difficulty.h"
#include "fairness.h"
#include "notation/coordinates.h"
#include "notation/fen.h"
#include "notation/identifiers.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QSaveFile>

#include <set>

namespace rookling::miner {
namespace {

template <typename Json> QByteArray oneLine(const Json& json)
{
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

QJsonObject toJson(const Puzzle& puzzle)
{
    const Task& task = puzzle.task;
    QJsonObject json{{"goal", idOf(task.goal)},
                     {"fen", toQString(toFen(task.leadIn ? task.leadIn->before : task.start))},
                     {"par", task.par}};
    const auto addText = [&json](const char* key, std::string_view text) {
        if (!text.empty()) {
            json[key] = toQString(text);
        }
    };
    std::string squares;
    for (const Square square : task.squares) {
        squares += (squares.empty() ? "" : " ") + squareName(square);
    }
    addText("squares", squares);
    addText("prompt", puzzle.prompt);
    addText("leadIn", task.leadIn ? toUci(task.leadIn->move) : "");
    addText("move", task.asked ? toUci(*task.asked) : "");
    if (task.piece) {
        json["piece"] = toQString(idOf(task.piece->color)) + u'-' + toQString(idOf(task.piece->type));
    }
    if (task.points > 0) {
        json["points"] = task.points;
    }
    if (task.isUnframed) {
        json["unframed"] = true;
    }
    return json;
}

} // namespace

std::optional<SetFile> SetFile::read(const QDir& folder, const Theme& theme)
{
    SetFile file;
    file.m_theme = &theme;
    file.m_path = folder.filePath(QString("puzzles/%1.json").arg(theme.id));
    const auto json = readJsonObject(file.m_path);
    if (!json) {
        qCritical("%s", qUtf8Printable(json.error()));
        return std::nullopt;
    }
    file.m_defaults = json->value("defaults").toObject();
    file.m_retiredIds = json->value("retired").toVariant().toStringList();
    for (const auto& item : json->value("exercises").toArray()) {
        QVariantMap keys = file.m_defaults.toVariantMap();
        keys.insert(item.toObject().toVariantMap());
        const auto exercise = exerciseFromJson(QJsonObject::fromVariantMap(keys));
        if (!exercise) {
            qCritical("%s", qUtf8Printable(exercise.error()));
            return std::nullopt;
        }
        file.m_tasks.push_back(exercise->task);
        file.m_rows.push_back(item.toObject());
    }
    return file;
}

void SetFile::add(const Puzzle& puzzle)
{
    QJsonObject row = toJson(puzzle);
    if (row["goal"] == m_defaults["goal"]) {
        row.remove("goal");
    }
    // The id follows from the position, so that mining again never moves a child's stars to another puzzle.
    const QByteArray fen = QByteArray::fromStdString(toFen(puzzle.task.start));
    const QString id =
        QString("%1-%2").arg(m_theme->id, QCryptographicHash::hash(fen, QCryptographicHash::Sha256).toHex().left(6));
    const auto hasId = [&id](const QJsonObject& other) { return other["id"] == id; };
    if (!m_retiredIds.contains(id) && std::ranges::none_of(m_rows, hasId)) {
        row["id"] = id;
        m_rows.push_back(row);
        m_tasks.push_back(puzzle.task);
        m_added.push_back(puzzle);
    }
}

void SetFile::review()
{
    const std::vector<Task> tasks = std::exchange(m_tasks, {});
    const std::vector<QJsonObject> rows = std::exchange(m_rows, {});
    for (std::size_t index = 0; index < tasks.size(); ++index) {
        if (isFair(tasks[index])) {
            m_tasks.push_back(tasks[index]);
            m_rows.push_back(rows[index]);
        } else {
            m_retiredIds << rows[index]["id"].toString();
        }
    }
}

bool SetFile::write() const
{
    // One puzzle a line, so that a change is easy to read.
    std::set<std::pair<int, QByteArray>> sorted;
    for (std::size_t index = 0; index < m_tasks.size(); ++index) {
        QJsonObject json = m_rows[index];
        json["difficulty"] = difficultyOf(m_tasks[index]);
        sorted.emplace(json["difficulty"].toInt(), "    " + oneLine(json));
    }
    QByteArrayList lines;
    for (const auto& [difficulty, line] : sorted) {
        lines << line;
    }
    QSaveFile file(m_path);
    const bool written = file.open(QIODevice::WriteOnly) &&
                         file.write("{\n  \"defaults\": " + oneLine(m_defaults) +
                                    ",\n  \"retired\": " + oneLine(QJsonArray::fromStringList(m_retiredIds)) +
                                    ",\n  \"exercises\": [\n" + lines.join(",\n") + "\n  ]\n}\n") > 0 &&
                         file.commit();
    if (!written) {
        qCritical("%s cannot be written: %s", qUtf8Printable(m_path), qUtf8Printable(file.errorString()));
    }
    return written;
}

} // namespace rookling::miner
