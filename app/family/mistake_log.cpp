#include "family/mistake_log.h"

#include "disk/json_fields.h"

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
    fields.text("goal", goal);
    fields.text("fen", fen);
    fields.text("leadIn", leadIn);
    fields.number("par", par, 1, 2);
    fields.number("points", points, 0, highest);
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
        if (other.isToBeLearnt() && other.fen == mistake.fen && other.leadIn == mistake.leadIn) {
            mistake.goal.clear();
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
    for (auto each = games.cbegin(); each != games.cend(); ++each) {
        counts.emplace_back(each.key(), static_cast<int>(each->size()));
    }
    std::stable_sort(counts.begin(), counts.end(), [](const auto& a, const auto& b) { return a.second > b.second; });
    return counts;
}

void MistakeLog::describe(JsonFields& fields)
{
    fields.list("mistakes", m_mistakes);
}

} // namespace rookling
