#include "session/seats/linked_player.h"

#include "session/game_session.h"

namespace rookling {

void LinkedPlayer::setReachable(bool reachable)
{
    if (std::exchange(m_isReachable, reachable) != reachable && m_session.record().link) {
        m_session.setHeld(Hold::LinkDown, !reachable);
        m_session.withdrawOffer();
        m_session.view(m_session.viewedPly());
    }
}

void LinkedPlayer::setTicket(const LinkTicket& ticket)
{
    if (m_session.record().link != ticket) {
        m_session.amend([&ticket](GameRecord& record) { record.link = ticket; });
    }
}

void LinkedPlayer::giveBackTime(std::chrono::milliseconds time)
{
    const auto ply = static_cast<std::size_t>(m_session.game().plyCount());
    if (m_session.isClockRunning() && ply < m_session.record().clock->atPly.size()) {
        m_session.amend([ply, time, mover = m_session.sideToMove()](GameRecord& record) {
            std::chrono::milliseconds& remaining = record.clock->remaining[mover];
            remaining = std::max(remaining, std::min(remaining + time, record.clock->atPly[ply][mover]));
        });
    }
}

} // namespace rookling
