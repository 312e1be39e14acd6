#include "session/task_session.h"

#include "session/pace.h"

#include "tasks/quiz.h"
#include "tasks/solo.h"

namespace rookling {
namespace {

int starsSpentOn(const Mistake& mistake, Activity activity)
{
    if (mistake.kind == Mistake::Kind::Wall) {
        return 0;
    }
    // With two or three answers to choose from, a second guess shows little.
    return activity == Activity::Question ? 2 : 1;
}

} // namespace

TaskSession::TaskSession(const Pace& pace) : m_pace(pace)
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &TaskSession::resume);
}

void TaskSession::start(const Task& task, Switches switches, Scoring scoring)
{
    m_attempt = Attempt(task, switches);
    m_scoring = scoring;
    m_started = true;
    m_missed = false;
    m_starsSpent = 0;
    restart();
}

std::vector<Answer> TaskSession::choices() const
{
    return quiz::choices(task().goal);
}

void TaskSession::touch(Square square)
{
    m_check.finish();
    const SquareSet movable = m_board.snapshot.movable;
    if (m_showingMistake) {
        skipWait(); // A child who reaches for the board is ready for another go.
    } else if (accepts(Activity::Tap)) {
        if (!movable.contains(square)) {
            take(square);
        }
    } else if (task().walls.contains(square)) {
        emit wallTouched(square);
    } else if (!movable.contains(square)) {
        if (movable.any()) {
            // To greet the other side's pieces is no miss.
            if (!m_attempt.position().pieceAt(square)) {
                noteMiss();
            }
            emit pieceNeeded(movable);
        }
    } else if (const std::optional<Refusal> refusal = explainStuckPiece(m_attempt.game(), square)) {
        emit pieceStuck(*refusal);
    } else {
        emit piecePickedUp(square);
    }
}

void TaskSession::requestMove(Square from, Square to)
{
    m_check.finish();
    if (accepts(Activity::Tap) && m_board.snapshot.movable.contains(from)) {
        take(to);
        return;
    }
    if ((!accepts(Activity::Solo) && !accepts(Activity::Duel)) || !task().area().contains(to)) {
        return;
    }
    m_promotion.reset();
    const std::optional<Move> promotion = m_attempt.game().findMove({from, to, PieceType::Queen});
    if (promotion && m_attempt.moves().contains(*promotion)) {
        m_promotion = MoveRequest{from, to};
        emit promotionNeeded(task().child());
    } else {
        play({from, to, promotion ? promotion->promotion() : std::nullopt});
    }
}

void TaskSession::choosePromotion(PieceType type)
{
    if (const std::optional<MoveRequest> pending = std::exchange(m_promotion, std::nullopt)) {
        play({pending->from, pending->to, type});
    }
}

void TaskSession::withdrawMove()
{
    if (std::exchange(m_promotion, std::nullopt)) {
        showAttempt();
    }
}

void TaskSession::answer(Answer answer)
{
    const std::vector<Answer> offered = choices();
    if (accepts(Activity::Question) && std::find(offered.begin(), offered.end(), answer) != offered.end()) {
        take(answer);
    }
}

std::optional<TaskHint> TaskSession::hintFor(bool showsStep) const
{
    const std::optional<Step> step = m_started ? m_attempt.nextStep() : std::nullopt;
    if (!step) {
        return std::nullopt;
    }
    const Move* move = std::get_if<Move>(&*step);
    TaskHint hint{move ? move->from() : quiz::clue(task())};
    if (showsStep) {
        hint.step = step;
        if (const Square* square = std::get_if<Square>(&*step)) {
            hint.squares = *square;
        }
    }
    return hint;
}

void TaskSession::noteMiss()
{
    constexpr int missesUntilShown = 3;
    if (++m_misses == missesUntilShown) {
        m_missed = true;
        ++m_starsSpent;
    }
    if (m_misses == missesUntilShown - 1 || m_misses == missesUntilShown) {
        m_help = hintFor(m_misses == missesUntilShown);
    }
}

void TaskSession::requestHint()
{
    skipWait();
    // To point at her only piece would be no help, nor to point at one that is lit already.
    const SquareSet movable = m_board.snapshot.movable;
    const std::optional<TaskHint> hint = hintFor(m_hinted || m_help || movable.size() == 1);
    if (!hint) {
        return;
    }
    m_hinted = true;
    m_missed = true;
    ++m_starsSpent;
    emit hintGiven(*hint);
}

void TaskSession::skipWait()
{
    m_check.finish();
    if (isWaiting()) {
        m_timer.stop();
        resume();
    }
}

void TaskSession::restart()
{
    if (!m_started) {
        return;
    }
    m_check.cancel();
    m_timer.stop();
    // A way across the board is worth walking again alone. An answer that has been seen is just repeated.
    if (isSolved() && task().activity() == Activity::Solo) {
        m_starsSpent = 0;
    }
    m_attempt = Attempt(task(), task().rules.switches);
    m_promotion.reset();
    m_hinted = false;
    m_misses = 0;
    m_help.reset();
    const std::optional<PlayedMove> leadIn = task().leadIn;
    m_leadInDue = leadIn.has_value();
    if (leadIn) {
        show(stillSnapshot(leadIn->before, task().rules));
        wait(2 * m_pace.lessonReply);
    } else {
        showAttempt();
    }
    emit started();
}

int TaskSession::starsEarned() const
{
    return m_scoring == Scoring::Gentle ? 3 : std::max(1, m_attempt.rating() - m_starsSpent);
}

bool TaskSession::accepts(Activity activity) const
{
    return m_started && task().activity() == activity && !isSolved() && !isWaiting();
}

void TaskSession::play(const MoveRequest& request)
{
    if (const std::optional<Move> move = m_attempt.game().findMove(request)) {
        take(*move);
    } else {
        noteMiss();
        emit moveRefused(explainRefusal(m_attempt.game(), request));
    }
}

void TaskSession::take(Step step)
{
    const auto judge = [this, step, before = m_attempt] {
        Attempt after = before;
        const std::optional<Mistake> mistake = after.take(step);
        return [this, step, after, mistake] { goOn(step, after, mistake); };
    };
    task().activity() == Activity::Duel ? m_check.start(judge) : judge()();
}

void TaskSession::goOn(Step step, const Attempt& after, const std::optional<Mistake>& mistake)
{
    if (mistake) {
        showMistake(step, *mistake);
        return;
    }
    const Position before = m_attempt.position();
    const SquareSet starsBefore = m_attempt.starsLeft();
    m_attempt = after;
    m_hinted = false;
    m_misses = 0;
    m_help.reset();
    showAttempt();
    if (const Move* move = std::get_if<Move>(&step)) {
        emit movePlayed({before, *move});
        if (starsBefore.contains(move->to())) {
            emit starCollected(move->to());
        }
    } else if (const Square* tapped = std::get_if<Square>(&step); tapped != nullptr && !isSolved()) {
        emit starCollected(*tapped);
    }
    if (isSolved()) {
        emit solved(starsEarned());
    } else if (m_attempt.awaitsDefence()) {
        wait(m_pace.lessonReply);
    }
}

void TaskSession::showMistake(Step step, const Mistake& mistake)
{
    m_missed = true;
    m_starsSpent += starsSpentOn(mistake, task().activity());
    noteMiss();
    const Move* move = std::get_if<Move>(&step);
    const bool showsMove = move != nullptr && mistake.kind != Mistake::Kind::Wall;
    if (showsMove) {
        show(stillSnapshot(m_attempt.position().after(*move), task().rules, *move));
    }
    emit mistakeMade(mistake);
    if (showsMove) {
        m_showingMistake = true;
        wait(4 * m_pace.lessonReply);
    }
}

void TaskSession::show(const BoardSnapshot& snapshot)
{
    m_showingMistake = false;
    const Task& now = task();
    m_board = {snapshot, m_attempt.starsLeft(), now.walls};
    if ((now.activity() == Activity::Duel && !now.isUnframed) || now.goal == Goal::AskCount ||
        now.goal == Goal::TapAttacked) {
        m_board.marked = now.squares;
    }
    m_board.found = m_attempt.found();
    if (now.goal == Goal::TapAttacked && !isSolved()) {
        m_board.snapshot.movable = now.squares; // She may also carry her piece to each, as she does everywhere else.
    }
    if (now.showsGuarded) {
        m_board.guarded = solo::guardedSquares(now, snapshot.position);
    }
    if (now.asked && now.activity() == Activity::Question && !m_leadInDue) {
        m_board.asked = Attack{now.asked->from, now.asked->to};
    }
    if (now.activity() == Activity::Question && !isSolved()) {
        m_board.snapshot.startled = {}; // The king's face would give the answer away.
    }
    emit boardChanged(m_board);
}

void TaskSession::showAttempt()
{
    const MoveList moves = m_attempt.moves();
    show(moves.empty() ? stillSnapshot(m_attempt.position(), task().rules, m_attempt.lastMove())
                       : playableSnapshot(m_attempt.position(), task().rules, moves, m_attempt.lastMove()));
}

void TaskSession::wait(std::chrono::milliseconds time)
{
    if (time.count() > 0) {
        m_timer.start(time);
    } else {
        resume();
    }
}

void TaskSession::resume()
{
    std::optional<PlayedMove> played = std::exchange(m_leadInDue, false) ? task().leadIn : std::nullopt;
    if (m_attempt.awaitsDefence()) {
        const Position before = m_attempt.position();
        played = PlayedMove{before, m_attempt.defend()};
    }
    showAttempt();
    if (played) {
        emit movePlayed(*played);
        if (isSolved()) {
            emit solved(starsEarned());
        }
    }
}

} // namespace rookling
