#pragma once

#include "coach/remark.h"
#include "session/game_record.h"

#include <QObject>

namespace rookling {

class Family;
class GameSession;

/// The coach's part once a game is as good as decided. It offers to show how to finish and then gives a tip at each
/// move, or offers a child who is far behind a fresh start.
class EndgameCoach : public QObject {
    Q_OBJECT

public:
    EndgameCoach(GameSession& session, const Family& family);

    /// What to say in a game that goes on, in place of `usual` or on top of it.
    Remark remark(Remark usual);

signals:
    /// remark() would now give something else.
    void changed();
    void swapRequested();
    void restartRequested();

private:
    using Reply = CoachProposals::Reply;

    /// Whether `color` is shown the method, or nothing if it is not for them now.
    std::optional<Reply> standingOf(Color color) const;
    /// The button by which she gives that reply.
    Choice choiceOf(Reply reply, bool suggested = false);
    Remark tip();
    void considerFreshStart();
    Remark proposeFreshStart();

    GameSession& m_session;
    const Family& m_family;
    /// Stays on the card while the other side replies.
    std::optional<Remark> m_lastTip;
    /// The position in which each offer was made. The one to finish stays after that, but quietly.
    std::optional<Position> m_finishProposedIn;
    std::optional<Position> m_freshStartProposedIn;
};

} // namespace rookling
