// The part of GameSession that serves a game by post.
#include "session/game_session.h"
#include "session/post.h"

namespace rookling {

void GameSession::notePosted()
{
    m_record.posted = m_record.length();
    emit recordChanged();
}

bool GameSession::canUndoAnswer() const
{
    const Color sender = penFriendIn(m_record);
    const bool sheGaveUp = game().conclusion() && game().conclusion()->winner == sender;
    return m_record.isByPost() && !sheGaveUp && history::canUndo(m_record, sender);
}

void GameSession::undoAnswer()
{
    if (canUndoAnswer()) {
        history::undo(m_record, penFriendIn(m_record));
        m_record.undoneMoves.clear();
        m_record.undoneConclusion.reset();
        m_record.posted = std::min(m_record.posted, m_record.length());
        showNewPosition();
        emit recordChanged();
    }
}

void GameSession::receive(const PostAnswer& answer)
{
    if (!m_record.isByPost() || game().isOver()) {
        return;
    }
    withdrawOffer();
    if (answer.move) {
        const MoveRequest request{answer.move->from(), answer.move->to(), answer.move->promotion()};
        if (isTurnHere() || !game().findMove(request)) {
            return;
        }
        m_record.posted = m_record.length() + 1;
        play(request);
    }
    if (answer.conclusion && !game().isOver()) {
        m_record.posted = m_record.length() + 1;
        conclude(*answer.conclusion);
    }
    if (answer.asksForDraw) {
        offer({Offer::Kind::Draw, penFriendIn(m_record)});
    }
}

} // namespace rookling
