#pragma once

#include "family/clock_reading.h"
#include "family/player.h"

#include <QHash>

namespace rookling {

class Family;

/// Counts how long each player plays, from the times of the presses and keys. It never runs by itself, and saves only
/// now and then.
class PlayTimer {
public:
    using Duration = std::chrono::milliseconds;
    /// A longer gap between two inputs counts nothing: the child was away, or the computer asleep.
    static constexpr std::chrono::minutes longestPause{3};

    PlayTimer(Family& family, TimeSource clock);

    /// Those whom the time counts for from now on. With none, all is saved.
    void setPlayers(const QStringList& ids);
    const QStringList& players() const { return m_players; }
    void noteInput();
    /// How much longer the time counts if nothing more is pressed.
    Duration untilRest() const { return m_lastInput + longestPause - m_counted.steady; }

    /// A player's figures, with today as their day.
    PlayTime playTime(const QString& id);
    QDate today() const { return m_clock().day; }
    /// Her last seven days, with the time that is not saved yet.
    RecentDays::Day weekOf(const Player& player);
    /// Nothing for a player without a limit, and less than zero for one who is over it.
    std::optional<Duration> timeLeft(const QString& id);
    /// Those of `ids` who have no time left.
    QStringList outOfTime(QStringList ids);
    /// On top of what is left today, or from now if nothing is.
    void giveMore(const QString& id, std::chrono::minutes more);

private:
    void count();
    bool isWorthSaving(const QString& id) const;
    void save();
    PlayTime savedTime(const QString& id) const;

    Family& m_family;
    TimeSource m_clock;
    QStringList m_players;
    ClockReading m_counted;
    Duration m_lastInput;
    QHash<QString, Duration> m_unsaved;
};

} // namespace rookling
