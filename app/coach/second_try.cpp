#include "coach/second_try.h"

#include "coach/words/advice_remarks.h"
#include "session/background_job.h"
#include "session/game_session.h"

namespace rookling {

SecondTry::SecondTry(GameSession& session, Moment moment)
    : m_session(session), m_moment(std::move(moment)), m_start(session.game().position()),
      m_job(std::make_unique<BackgroundJob>())
{
    connect(&session, &GameSession::movePlayed, this, &SecondTry::judge);
    connect(&session, &GameSession::boardChanged, this, [this] {
        if (!isTryOnBoard()) {
            release();
        }
    });
}

SecondTry::~SecondTry() = default;

bool SecondTry::isTryOnBoard() const
{
    const Game& game = m_session.game();
    return game.plyCount() == m_moment.ply + 1 && game.positionAt(m_moment.ply) == m_start;
}

bool SecondTry::hasVerdict() const
{
    return m_verdict && isTryOnBoard() && !m_session.isLookingBack();
}

void SecondTry::judge(Move move)
{
    if (!isTryOnBoard()) {
        return;
    }
    m_session.setHeld(Hold::Verdict, true);
    m_job->start([game = m_session.game().upTo(m_moment.ply), moment = m_moment,
                  move](const StopFlag& stop) { return judgeTry(game, moment, move, stop); },
                 [this](const Verdict& verdict) {
                     m_verdict = verdict;
                     emit changed();
                 });
}

void SecondTry::release()
{
    m_job->cancel();
    m_verdict.reset();
    if (m_session.isHeld(Hold::Verdict)) {
        m_session.setHeld(Hold::Verdict, false);
    }
}

Remark SecondTry::remark()
{
    Remark remark = AdviceRemarks::verdict(*m_verdict, m_moment, m_session.game());
    if (!m_verdict->good) {
        remark.choices << Choice{"icons/again", tr("Try again"), [this] { m_session.undo(); }, true};
    }
    if (!m_session.game().isOver()) {
        remark.choices << Choice{"icons/play", tr("Play on"), [this] {
                                     release();
                                     emit changed();
                                 }};
    }
    return remark;
}

} // namespace rookling
