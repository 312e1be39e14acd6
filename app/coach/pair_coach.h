#pragma once

#include "coach/names.h"
#include "coach/remark.h"
#include "session/game_record.h"

#include <QObject>

namespace rookling {

class Family;
class GameSession;

/// The coach's part between two people: their tally, and the head start that lets both win sometimes.
class PairCoach : public QObject {
    Q_OBJECT

public:
    PairCoach(GameSession& session, const Family& family) : m_session(session), m_family(family) {}

    /// Adds to the remark that opens a game, or puts the offer of a head start in its place.
    Remark opening(Remark usual);
    void addTally(Remark& remark) const;

signals:
    void changed();
    /// The game on the board is to be set up again like this.
    void startChanged(const rookling::GameRecord& record);

private:
    Remark proposeHeadStart(int step);
    void settleOn(int step);
    Persona persona(Color color) const;

    GameSession& m_session;
    const Family& m_family;
};

} // namespace rookling
