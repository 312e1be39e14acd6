#include "family/mistake_log.h"

#include "content/text.h"
#include "disk/json_fields.h"
#include "notation/coordinates.h"
#include "notation/fen.h"

#include <QMap>
#include <QSet>

namespace rookling {

namespace {

constexpr std::array daysUntilReturn{1, 3, 7, 14};

/// How long a puzzle rests after its latest go.
int restAfter(int goes)
{
    return daysUntilReturn.at(static_cast<std::size_t>(std::clamp<int>(goes, 1, daysUntilReturn.size()) - 1));
}

/// With the keys that an activity file has. One that a damaged file has spoilt is left out.
void describePuzzle(JsonFields& fields, std::optional<Task>& puzzle)
{
    constexpr std::array goals{Goal::Mate, Goal::WinPoints, Goal::StopMate, Goal::Save};
    Task task = puzzle.value_or(Task{Goal::Watch});
    auto goal = std::ranges::find(goals, task.goal) - goals.begin();
    QString fen = puzzle ? toQString(toFen(task.leadIn ? task.leadIn->before : task.start)) : QString();
    QString leadIn = task.leadIn ? toQString(toUci(task.leadIn->move)) : QString();
    fields.choice("goal", goal, {"mate", "win-points", "stop-mate", "save", ""});
    fields.text("fen", fen);
    fields.text("leadIn", leadIn);
    fields.number("par", task.par, 1, 2);
    fields.number("points", task.points, 0, pointValue(PieceType::Queen) * 15);
    if (!fields.isReading() || goal == std::ssize(goals)) {
        return;
    }
    task.goal = goals.at(static_cast<std::size_t>(goal));
    task.rules = rulesFor(task.goal);
    if (const auto start = readFen(fen.toStdString(), task.rules)) {
        task.start = *start;
        const std::optional<Move> move = findUciMove(*start, task.rules, leadIn.toStdString());
        if (move) {
            beginWithLeadIn(task, *move);
        }
        puzzle = (move || leadIn.isEmpty()) && findFlaw(task).empty() ? std::optional(task) : std::nullopt;
    }
}

} // namespace

QString OwnMistake::exerciseId() const
{
    return QString("own-%1-%2-%3").arg(gameId, QString::number(ply), QString::number(goes));
}

void OwnMistake::describe(JsonFields& fields)
{
    constexpr int highest = 100'000;
    fields.text("game", gameId);
    fields.number("ply", ply, 0, highest);
    fields.text("kind", kind);
    describePuzzle(fields, puzzle);
    fields.number("goes", goes, 0, highest);
    fields.number("timesRight", timesRight, 0, timesToGetRight);
    fields.day("due", due);
}

void MistakeLog::add(OwnMistake mistake)
{
    for (const OwnMistake& other : std::as_const(m_mistakes)) {
        if (other.gameId == mistake.gameId && other.ply == mistake.ply) {
            return;
        }
        if (other.isToBeLearnt() && mistake.puzzle && other.puzzle->start == mistake.puzzle->start) {
            mistake.puzzle.reset();
        }
    }
    m_mistakes << mistake;
    if (m_mistakes.size() > mostKept) {
        // A puzzle that she has begun to learn outlasts those that she never met.
        const auto spare = std::find_if(m_mistakes.cbegin(), m_mistakes.cend() - 1,
                                        [](const OwnMistake& each) { return !each.isToBeLearnt() || each.goes == 0; });
        m_mistakes.erase(spare == m_mistakes.cend() - 1 ? m_mistakes.cbegin() : spare);
    }
}

void MistakeLog::noteGo(const QString& exerciseId, bool right, QDate today)
{
    for (OwnMistake& mistake : m_mistakes) {
        if (mistake.isToBeLearnt() && mistake.exerciseId() == exerciseId) {
            mistake.due = today.addDays(restAfter(++mistake.goes));
            mistake.timesRight += right ? 1 : 0;
        }
    }
}

QList<OwnMistake> MistakeLog::dueOn(QDate today) const
{
    QList<OwnMistake> due;
    std::copy_if(m_mistakes.crbegin(), m_mistakes.crend(), std::back_inserter(due), [today](const OwnMistake& each) {
        // A longer wait than it can have been given comes from a clock that was ahead. One day may be a time zone's.
        const qint64 wait = today.daysTo(each.due);
        return each.isToBeLearnt() && (wait <= 0 || wait > restAfter(each.goes) + 1);
    });
    return due;
}

QList<std::pair<QString, int>> MistakeLog::gamesByKind() const
{
    QMap<QString, QSet<QString>> games;
    for (const OwnMistake& mistake : m_mistakes) {
        games[mistake.kind] << mistake.gameId;
    }
    QList<std::pair<QString, int>> counts;
    for (const auto& [kind, ids] : games.asKeyValueRange()) {
        counts.emplace_back(kind, static_cast<int>(ids.size()));
    }
    std::stable_sort(counts.begin(), counts.end(), [](const auto& a, const auto& b) { return a.second > b.second; });
    return counts;
}

void MistakeLog::describe(JsonFields& fields)
{
    fields.list("mistakes", m_mistakes);
}

} // namespace rookling
