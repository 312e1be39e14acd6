#pragma once

#include "coach/remark.h"
#include "computer/review.h"

#include <QObject>

#include <memory>

namespace rookling {

class BackgroundJob;
class GameSession;

/// Judges the move that is tried at a moment of a look back. A computer friend waits until she chooses to play on.
class SecondTry : public QObject {
    Q_OBJECT

public:
    /// `session` stands at the moment.
    SecondTry(GameSession& session, Moment moment);
    ~SecondTry() override;
    Q_DISABLE_COPY_MOVE(SecondTry)

    /// Whether a try is on the board, and has been judged.
    bool hasVerdict() const;
    bool hasSucceeded() const { return hasVerdict() && m_verdict->good; }
    /// There must be a verdict.
    Remark remark();

signals:
    void changed();

private:
    bool isTryOnBoard() const;
    void judge(Move move);
    void release();

    GameSession& m_session;
    Moment m_moment;
    /// She may take back more than her try, and come to another position at the same ply.
    Position m_start;
    std::unique_ptr<BackgroundJob> m_job;
    std::optional<Verdict> m_verdict;
};

} // namespace rookling
