#include "session/adviser.h"

#include "session/background_job.h"
#include "session/game_session.h"

namespace rookling {

Adviser::Adviser(GameSession& session) : m_session(session), m_job(std::make_unique<BackgroundJob>())
{
    connect(&session, &GameSession::boardChanged, this, [this] { m_job->cancel(); });
    connect(&session, &GameSession::gameOpened, this, [this] { m_hint.reset(); });
    connect(&session, &GameSession::movePlayed, this, [this] { m_hint.reset(); });
}

Adviser::~Adviser() = default;

bool Adviser::hasHintForPosition() const
{
    return m_hint && m_hintedPosition == m_session.game().position();
}

std::optional<int> Adviser::hintsLeft() const
{
    const Color person = m_session.personAtTheBoard();
    return usesLeft(m_session.help(person).hints, m_session.record().hintsUsed[person]);
}

bool Adviser::canHint() const
{
    return !m_session.game().isOver() && m_session.isTurnHere() && !m_session.isLookingBack() &&
           !m_session.isLinkDown() && (hasHintForPosition() || hintsLeft() != 0);
}

void Adviser::requestHint()
{
    if (!canHint() || m_job->isRunning()) {
        return;
    }
    m_session.withdrawMove();
    if (hasHintForPosition()) {
        showMove();
        return;
    }
    m_job->start([game = m_session.game()](const StopFlag& stop) { return suggestHint(game, stop); },
                 [this](const std::optional<Hint>& hint) {
                     m_hint = hint;
                     m_hintedPosition = m_session.game().position();
                     if (!hint) {
                         return;
                     }
                     m_session.amend(
                         [](GameRecord& record) { ++record.hintsUsed[record.game.position().sideToMove()]; });
                     if (m_hintedPosition.pieces(m_hintedPosition.sideToMove()).hasSeveral()) {
                         emit pieceHinted(hint->move.from());
                     } else {
                         showMove();
                     }
                 });
}

void Adviser::showMove()
{
    m_session.person().trust(m_hint->move);
    emit moveHinted(*m_hint);
}

} // namespace rookling
