#include "learning/sitting_clock.h"

#include "family/family.h"
#include "family/play_timer.h"
#include "learning/progress_standing.h"

namespace rookling {

void SittingClock::keepRunning()
{
    if (m_playerId != m_family.activePlayer().id || m_day != m_timer.today()) {
        m_playerId = m_family.activePlayer().id;
        m_day = m_timer.today();
        m_atStart = totals();
    }
}

bool SittingClock::isTimeToRest(bool endsAStop)
{
    keepRunning();
    return totals().played - m_atStart.played >= (endsAStop ? shortest : longest);
}

SittingClock::Tally SittingClock::rest()
{
    keepRunning();
    const Tally now = totals();
    m_playerId.clear();
    return {now.played - m_atStart.played, now.stars - m_atStart.stars, now.tasks - m_atStart.tasks,
            now.stickers - m_atStart.stickers};
}

SittingClock::Tally SittingClock::totals() const
{
    const RecentDays::Day week = m_timer.weekOf(m_family.activePlayer());
    const Player& player = m_family.activePlayer();
    return {std::chrono::seconds(week.seconds), starsEarned(m_family.progress(player.id)), week.exercises,
            player.album.earned.size()};
}

} // namespace rookling
