#pragma once

#include "coach/names.h"
#include "coach/remark.h"
#include "session/analyst.h"
#include "session/game_record.h"

namespace rookling {

class Family;
class StudySession;

/// Decides what to say on the study board. It leads through the moments of a game, and judges each move that is tried.
class StudyCoach : public QObject {
    Q_OBJECT

public:
    /// A small child hears only of the moments and of her tries.
    StudyCoach(StudySession& session, const GameRecord& record, const Family& family, bool isForSmallChild);

    /// He has no opinion on a game that somebody far away is still playing.
    bool thinks() const { return m_record.game.isOver() || !m_record.otherSeat().isFarAway(); }
    const Analyst& analyst() const { return m_analyst; }
    ByColor<Persona> personas() const;
    Remark remark();

    /// Goes to the next moment, as soon as the game has been reviewed.
    void showNextMoment();
    /// Goes through every time that a king could have been captured.
    void showMissedKings();
    void tryMove(Move move);

signals:
    void changed();

private:
    void followBoard();
    void takeReview();
    const Moment* momentInView() const;
    /// What the review has against the game's move at `ply`, if the board is on the game.
    const Moment* mistakeAt(int ply) const;
    Remark onMoment(const Moment& moment);
    Remark onTry();
    Remark onPosition();
    Remark withBestMove(Remark remark, bool isUnasked);
    Choice wayOn(bool isSuggested);
    void askForBestMove();

    StudySession& m_session;
    const GameRecord& m_record;
    const Family& m_family;
    bool m_isForSmallChild;
    Analyst m_analyst;
    std::optional<std::vector<Moment>> m_moments;
    /// Set from a moment until she steps elsewhere in the game.
    std::optional<std::size_t> m_index;
    /// Where the move on the board was tried, if she has just played it.
    std::optional<Moment> m_tried;
    bool m_isMomentWanted = false;
    bool m_isBestMoveWanted = false;
};

} // namespace rookling
