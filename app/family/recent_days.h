#pragma once

#include <QDate>
#include <QList>

namespace rookling {

class JsonFields;

/// What a player did on each of her latest days, for the grown-ups' view of the week.
class RecentDays {
public:
    static constexpr int daysInWeek = 7;

    struct Day {
        QDate date = {};
        int seconds = 0;
        int exercises = 0;

        void describe(JsonFields& fields);
        friend bool operator==(const Day&, const Day&) = default;
    };

    /// Whether `date` is one of the seven days that end with `today`.
    static bool isInWeek(QDate date, QDate today);
    static QDate firstOfWeek(QDate today) { return today.addDays(1 - daysInWeek); }

    /// Adds to what its date has already. Only the seven dates that were added to last are kept.
    void add(Day more);
    bool hasDayBefore(QDate today) const;
    /// The sums over the seven days that end with `today`.
    Day weekUpTo(QDate today) const;

    void describe(JsonFields& fields);
    friend bool operator==(const RecentDays&, const RecentDays&) = default;

private:
    QList<Day> m_days;
};

} // namespace rookling
