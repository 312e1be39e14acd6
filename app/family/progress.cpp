#include "family/progress.h"

#include "disk/json_fields.h"

namespace rookling {

void ExerciseRecord::describe(JsonFields& fields)
{
    // Low enough that the counts of all exercises can be added up in an int.
    constexpr int highestCount = 1'000'000;
    fields.number("stars", stars, 0, mostStars);
    fields.number("mistakes", mistakes, 0, highestCount);
    fields.number("hints", hints, 0, highestCount);
    fields.flag("missed", missed);
    fields.number("turn", turn, 0, highestCount);
}

std::optional<Progress> Progress::fromJson(const QJsonObject& json)
{
    Progress progress;
    const QJsonObject exercises = json["exercises"].toObject();
    for (auto each = exercises.begin(); each != exercises.end(); ++each) {
        ExerciseRecord& record = progress.m_records[each.key()];
        JsonFields::read(each->toObject(), [&record](JsonFields& fields) { record.describe(fields); });
        progress.m_turn = std::max(progress.m_turn, record.turn);
    }
    return json["exercises"].isObject() ? std::optional(progress) : std::nullopt;
}

QJsonObject Progress::toJson() const
{
    QJsonObject exercises;
    for (auto each = m_records.begin(); each != m_records.end(); ++each) {
        exercises[each.key()] =
            JsonFields::write([record = *each](JsonFields& fields) mutable { record.describe(fields); });
    }
    return {{"exercises", exercises}};
}

void Progress::noteMistake(const QString& id)
{
    ++m_records[id].mistakes;
    noteGo(id, true);
}

void Progress::noteHint(const QString& id)
{
    ++m_records[id].hints;
    noteGo(id, true);
}

void Progress::noteSkipped(const QString& id)
{
    ++m_turn;
    // Passing over what is finished already takes nothing back.
    noteGo(id, of(id).missed || of(id).stars == 0);
}

void Progress::noteFinished(const QString& id, int stars, bool missed)
{
    ++m_turn;
    m_records[id].stars = std::max(of(id).stars, stars);
    noteGo(id, missed);
}

void Progress::noteGo(const QString& id, bool missed)
{
    m_records[id].missed = missed;
    m_records[id].turn = m_turn;
}

} // namespace rookling
