#include "coach/study_coach.h"

#include "coach/words/advice_remarks.h"
#include "coach/words/ending_remarks.h"
#include "coach/words/evening_remarks.h"
#include "coach/words/play_remarks.h"
#include "coach/words/study_remarks.h"
#include "family/family.h"
#include "help/king_safety.h"
#include "session/study_session.h"

namespace rookling {
namespace {

void addTo(Remark& remark, const Remark& more)
{
    remark.text = (remark.text + u'\n' + more.text).trimmed();
    remark.marks += more.marks;
    remark.line = more.line;
}

} // namespace

StudyCoach::StudyCoach(StudySession& session, const GameRecord& record, const Family& family, bool isForSmallChild)
    : m_session(session), m_record(record), m_family(family), m_isForSmallChild(isForSmallChild)
{
    connect(&session, &StudySession::moved, this, &StudyCoach::followBoard);
    connect(&m_analyst, &Analyst::reviewed, this, &StudyCoach::takeReview);
    connect(&m_analyst, &Analyst::assessed, this, &StudyCoach::changed);
    connect(&m_analyst, &Analyst::judged, this, [this] {
        if (!m_session.isOnGame() && !m_analyst.verdict()->good) {
            m_session.markAsMistake();
        }
        emit changed();
    });
    if (thinks()) {
        m_analyst.startReview(record.game);
    }
}

ByColor<Persona> StudyCoach::personas() const
{
    const Seats seats = m_record.seatsAt(m_session.branchPly());
    return {{Names::of(seats[Color::White], Color::White, m_family.players()),
             Names::of(seats[Color::Black], Color::Black, m_family.players())}};
}

void StudyCoach::followBoard()
{
    m_analyst.forgetBoard();
    m_tried.reset();
    m_isMomentWanted = false;
    m_isBestMoveWanted = false;
    if (m_index && m_session.branchPly() != m_moments->at(*m_index).ply) {
        m_index.reset();
    }
    if (thinks() && !m_isForSmallChild) {
        m_analyst.assess(m_session.line());
    }
}

void StudyCoach::takeReview()
{
    if (!m_moments) {
        m_moments = m_analyst.review()->moments;
        std::erase_if(*m_moments, [this](const Moment& each) {
            const Seat seat = m_record.seatsAt(each.ply)[each.player];
            return !seat.isHere() ||
                   (m_record.origin.purpose == Origin::Purpose::ScoreSheet && seat.playerId.isEmpty());
        });
    }
    m_isMomentWanted ? showNextMoment() : emit changed();
}

void StudyCoach::showMissedKings()
{
    const Game& game = m_record.game;
    m_moments.emplace();
    for (const auto& [ply, attack] : missedKingCaptures(game)) {
        m_moments->push_back({Moment::Kind::MissedKingCapture,
                              game.positionAt(ply).sideToMove(),
                              ply,
                              game.moveAt(ply),
                              {Move(attack.from, attack.to), HintReason::TakesKing}});
    }
    showNextMoment();
}

void StudyCoach::showNextMoment()
{
    if (m_moments && !m_moments->empty()) {
        m_index = m_index ? (*m_index + 1) % m_moments->size() : 0;
        m_session.goToPly(m_moments->at(*m_index).ply);
        return;
    }
    if (m_moments) {
        m_session.goToPly(0);
    }
    m_isMomentWanted = thinks();
    emit changed();
}

void StudyCoach::tryMove(Move move)
{
    const Moment* shown = momentInView();
    const bool isToMend = shown != nullptr && shown->kind != Moment::Kind::GoodMove;
    const Moment moment = isToMend ? *shown : Moment{.ply = m_session.line().plyCount()};
    const std::optional<std::size_t> index = m_index;
    m_session.play(move);
    if (thinks() && (isToMend || !m_session.isOnGame())) {
        m_index = index;
        m_tried = moment;
        m_analyst.judge(m_session.line(), moment);
        emit changed();
    }
}

const Moment* StudyCoach::momentInView() const
{
    return m_index && m_session.isOnGame() && !m_tried ? &m_moments->at(*m_index) : nullptr;
}

const Moment* StudyCoach::mistakeAt(int ply) const
{
    if (!m_analyst.review() || !m_session.isOnGame() || m_isForSmallChild) {
        return nullptr;
    }
    const std::vector<Moment>& mistakes = m_analyst.review()->mistakes;
    const auto found = std::ranges::find(mistakes, ply, &Moment::ply);
    return found == mistakes.end() ? nullptr : &*found;
}

Remark StudyCoach::remark()
{
    if (m_isMomentWanted) {
        return m_moments ? Remark{tr("No move stood out."), tr("Tap the blue button to see each move.")}
                         : Remark{.title = tr("Let me look at this game."), .mood = Mood::Thinking, .quiet = true};
    }
    if (const Moment* moment = momentInView()) {
        return onMoment(*moment);
    }
    Remark remark = m_tried ? onTry() : onPosition();
    if (!m_session.isOnGame() && !(m_isForSmallChild && m_index)) {
        remark.choices << Choice{"icons/back", tr("Back to the game"),
                                 [this] { m_session.goToPly(m_session.branchPly()); }};
    }
    return remark;
}

Choice StudyCoach::wayOn(bool isSuggested)
{
    if (*m_index + 1 < m_moments->size()) {
        return {"icons/next", tr("Next moment"), [this] { showNextMoment(); }, isSuggested};
    }
    return {"icons/last", tr("Done"), [this] { m_session.goToPly(m_record.game.plyCount()); }, isSuggested};
}

void StudyCoach::askForBestMove()
{
    m_isBestMoveWanted = true;
    emit changed();
}

Remark StudyCoach::onMoment(const Moment& moment)
{
    Remark remark = m_isBestMoveWanted ? AdviceRemarks::moveHint(moment.better, m_session.line().position())
                                       : AdviceRemarks::moment(moment, m_record.game, personas()[moment.player].name);
    if (!m_isForSmallChild && !m_isBestMoveWanted) {
        remark.text.prepend(StudyRemarks::played(moment.played, m_session.line()) + u' ');
    }
    const bool isRiddle = moment.risk && !m_isBestMoveWanted;
    if (isRiddle) {
        remark.choices << Choice{"icons/hint", tr("Hint"), [this] { askForBestMove(); }, true};
    }
    remark.choices << wayOn(!isRiddle);
    return remark;
}

Remark StudyCoach::onTry()
{
    const std::optional<Verdict>& verdict = m_analyst.verdict();
    if (!verdict) {
        return {.title = tr("Let me see."), .mood = Mood::Thinking, .quiet = true};
    }
    Remark remark = AdviceRemarks::verdict(*verdict, *m_tried, m_session.line());
    addTo(remark, {.title = {}, .text = m_session.note().comment});
    if (!verdict->good) {
        remark.choices << Choice{"icons/again", tr("Try again"), [this] { m_session.stepBack(); }, true};
    }
    if (m_index) {
        remark.choices << wayOn(verdict->good);
    }
    return remark;
}

Remark StudyCoach::onPosition()
{
    const Game& line = m_session.line();
    const int ply = line.plyCount();
    const MarginNote note = m_session.note();
    const Moment* mistake = mistakeAt(ply - 1);
    const Game& whole = m_session.isOnGame() && !m_session.nextMove() ? m_record.game : line;
    Remark remark;
    if (whole.isOver()) {
        remark = EndingRemarks::ending(whole, personas());
    } else if (ply == 0) {
        //: The players of one game: White, then Black.
        remark.title = tr("%1 and %2").arg(personas()[Color::White].name, personas()[Color::Black].name);
        remark.text = note.comment.isEmpty()
                          ? tr("Tap the blue button to see each move, or move a piece to try your own.")
                          : QString();
    } else if (m_isForSmallChild) {
        const Position& before = line.positionAt(ply - 1);
        remark = {tr("Move %1").arg(before.moveNumber()), PlayRemarks::describeMove(before, line.moves().back())};
    } else {
        remark.title =
            StudyRemarks::lastMove(line, mistake != nullptr && note.sign == Sign::None ? Sign::Mistake : note.sign);
        remark.quiet = note.comment.isEmpty() && mistake == nullptr;
    }
    if (m_session.isOnGame() && std::ranges::count(m_record.boardTurns, ply) > 0) {
        addTo(remark, {{}, EveningRemarks::turned(m_record, ply, personas()).text});
    }
    addTo(remark, {{}, note.comment});
    if (mistake != nullptr && !m_isBestMoveWanted) {
        addTo(remark, StudyRemarks::mistake(*mistake, line));
        remark.mood = whole.isOver() ? remark.mood : Mood::Thinking;
    }
    return withBestMove(remark, remark.quiet && note.drawings.empty());
}

/// It waits for a tap wherever there is something else to read or to see.
Remark StudyCoach::withBestMove(Remark remark, bool isUnasked)
{
    const Game& line = m_session.line();
    if (!thinks() || m_isForSmallChild || line.isOver()) {
        return remark;
    }
    const Moment* next = mistakeAt(line.plyCount());
    const std::optional<Hint> best =
        next != nullptr ? next->better : m_analyst.assessment().value_or(Assessment()).best;
    if (!isUnasked && !m_isBestMoveWanted) {
        remark.choices << Choice{"icons/hint", tr("Best move"), [this] { askForBestMove(); }};
    } else if (best) {
        const Remark advice = StudyRemarks::bestMove(*best, line, personas()[line.position().sideToMove()].name);
        remark.text = isUnasked ? remark.text : QString();
        addTo(remark, advice);
    }
    return remark;
}

} // namespace rookling
