#include "family/recent_days.h"

#include "disk/json_fields.h"

#include <algorithm>

namespace rookling {

namespace {

constexpr int mostInADay = 25 * 60 * 60;

} // namespace

void RecentDays::Day::describe(JsonFields& fields)
{
    fields.day("day", date);
    fields.number("seconds", seconds, 0, mostInADay);
    fields.number("exercises", exercises, 0, mostInADay);
}

bool RecentDays::isInWeek(QDate date, QDate today)
{
    return date <= today && date >= firstOfWeek(today);
}

void RecentDays::add(Day more)
{
    if (const auto same = std::ranges::find(m_days, more.date, &Day::date); same != m_days.end()) {
        more.seconds = std::min(more.seconds + same->seconds, mostInADay);
        more.exercises = std::min(more.exercises + same->exercises, mostInADay);
        m_days.erase(same);
    }
    m_days << more;
    m_days = m_days.last(std::min<qsizetype>(m_days.size(), daysInWeek));
}

bool RecentDays::hasDayBefore(QDate today) const
{
    return std::ranges::any_of(m_days, [today](const Day& day) { return day.date < today; });
}

RecentDays::Day RecentDays::weekUpTo(QDate today) const
{
    Day sum{today};
    for (const Day& day : m_days) {
        if (isInWeek(day.date, today)) {
            sum.seconds += day.seconds;
            sum.exercises += day.exercises;
        }
    }
    return sum;
}

void RecentDays::describe(JsonFields& fields)
{
    fields.list("recentDays", m_days);
    m_days = m_days.last(std::min<qsizetype>(m_days.size(), daysInWeek));
}

} // namespace rookling
