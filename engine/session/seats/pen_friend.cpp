#include "session/seats/pen_friend.h"

#include "session/game_session.h"
#include "session/history.h"

namespace rookling {

Color penFriendIn(const GameRecord& record)
{
    return record.seats[Color::White].isByPost() ? Color::White : Color::Black;
}

PostStage postStageOf(const GameRecord& record)
{
    const bool over = record.game.isOver();
    if (!over && record.game.position().sideToMove() != penFriendIn(record)) {
        return PostStage::OwnTurn;
    }
    if (record.posted < record.length()) {
        return PostStage::ToSend;
    }
    return over ? PostStage::Finished : PostStage::Waiting;
}

void PenFriend::notePosted()
{
    m_session.amend([](GameRecord& record) { record.posted = record.length(); });
}

void PenFriend::receive(const PostAnswer& answer)
{
    const Game& game = m_session.game();
    const auto countAsReceived = [this] {
        m_session.amend([](GameRecord& record) { record.posted = record.length() + 1; });
    };
    if (!m_session.record().isByPost() || game.isOver()) {
        return;
    }
    m_session.withdrawOffer();
    if (answer.move) {
        if (m_session.isTurnHere() || !game.legalMoves().contains(*answer.move)) {
            return;
        }
        countAsReceived();
        emit moveChosen({answer.move->from(), answer.move->to(), answer.move->promotion()});
    }
    if (answer.conclusion && !game.isOver()) {
        countAsReceived();
        emit concluded(*answer.conclusion);
    }
    if (answer.asksForDraw) {
        m_session.offer({Offer::Kind::Draw, penFriendIn(m_session.record())});
    }
}

bool PenFriend::canUndoAnswer() const
{
    const GameRecord& record = m_session.record();
    const bool sheGaveUp = record.game.conclusion() && record.game.conclusion()->winner == penFriendIn(record);
    return record.isByPost() && !sheGaveUp && history::canUndo(record, penFriendIn(record));
}

void PenFriend::undoAnswer()
{
    if (canUndoAnswer()) {
        GameRecord record = m_session.record();
        history::undo(record, penFriendIn(record));
        record.posted = std::min(record.posted, record.length());
        m_session.replace(record, false);
    }
}

} // namespace rookling
