#pragma once

#include <QDate>
#include <QString>

#include <chrono>

namespace rookling {

class Family;
class PlayTimer;

/// Knows how long the active player has been at the journey and the playground since her last rest, and what she has
/// won meanwhile. It runs no timer: it is asked between two steps.
class SittingClock {
public:
    /// A sitting ends with a stop after the first time, and between any two steps or tasks after the second.
    static constexpr std::chrono::minutes shortest{5};
    static constexpr std::chrono::minutes longest{8};

    struct Tally {
        std::chrono::seconds played{};
        int stars = 0;
        int tasks = 0;
        qsizetype stickers = 0;
    };

    SittingClock(const Family& family, PlayTimer& timer) : m_family(family), m_timer(timer) {}

    /// Begins a sitting, unless one of hers is going on today.
    void keepRunning();
    bool isTimeToRest(bool endsAStop);
    /// Ends the sitting.
    Tally rest();

private:
    Tally totals() const;

    const Family& m_family;
    PlayTimer& m_timer;
    QString m_playerId;
    QDate m_day;
    Tally m_atStart;
};

} // namespace rookling
