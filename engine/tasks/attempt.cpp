#include "tasks/attempt.h"

#include "rules/legal_moves.h"
#include "tasks/duel.h"
#include "tasks/line.h"
#include "tasks/quiz.h"
#include "tasks/solo.h"

namespace rookling {

Attempt::Attempt(Task task, Switches switches) : m_task(std::move(task)), m_stars(m_task.stars)
{
    if (m_task.goal != Goal::FollowLine) {
        m_task.rules.switches = switches;
    }
    m_game = openingGame(m_task);
    if (m_task.leadIn) {
        m_lastMove = m_task.leadIn->move;
    }
}

int Attempt::rating() const
{
    if (m_movesMade <= m_task.par) {
        return 3;
    }
    return m_movesMade <= m_task.par + 2 ? 2 : 1;
}

MoveList Attempt::moves() const
{
    const bool byMoves = m_task.activity() == Activity::Solo || m_task.activity() == Activity::Duel;
    // A duel has no walls, so its moves are all the legal ones.
    return byMoves && !m_solved && !awaitsDefence() ? solo::moves(m_task, position()) : MoveList();
}

std::optional<Mistake> Attempt::take(Step step)
{
    if (const Move* move = std::get_if<Move>(&step)) {
        std::optional<Mistake> mistake = m_task.activity() == Activity::Solo ? moveAlone(*move) : moveInDuel(*move);
        if (!mistake) {
            m_lastMove = *move;
            ++m_movesMade;
        }
        return mistake;
    }
    const Square* tapped = std::get_if<Square>(&step);
    std::optional<Mistake> mistake =
        tapped ? quiz::mistakeIn(m_task, *tapped) : quiz::mistakeIn(m_task, std::get<Answer>(step));
    m_solved = !mistake;
    if (m_solved && tapped != nullptr && m_task.goal == Goal::TapAttacked) {
        m_found |= *tapped;
        m_solved = m_found == quiz::rightSquares(m_task);
    }
    if (m_solved && tapped && m_task.piece) {
        Position withPiece = position();
        withPiece.put(*tapped, *m_task.piece);
        m_game = Game(withPiece, m_task.rules);
    }
    return mistake;
}

Move Attempt::defend()
{
    const bool hasLine = m_task.goal == Goal::FollowLine;
    const Move reply = hasLine ? line::nextMove(m_task, m_game).value()
                               : duel::bestDefence(m_task, position(), m_task.par - m_movesMade);
    m_game.playOn(reply);
    m_solved = hasLine && line::isComplete(m_task, m_game);
    if (m_task.goal == Goal::Draw) {
        m_solved = m_movesMade == m_task.par || !nextStep() || outcomeOf(position(), m_task.rules);
    }
    m_lastMove = reply;
    return reply;
}

std::optional<Step> Attempt::nextStep() const
{
    if (m_solved || awaitsDefence()) {
        return std::nullopt;
    }
    if (m_task.goal == Goal::FollowLine) {
        return line::nextMove(m_task, m_game);
    }
    switch (m_task.activity()) {
    case Activity::Solo: {
        const auto way = solo::shortestWay(m_task, {position(), m_stars});
        return way ? std::optional<Step>(way->front()) : std::nullopt;
    }
    case Activity::Duel: return duel::bestMove(m_task, position(), m_task.par - m_movesMade);
    case Activity::Tap: return (quiz::rightSquares(m_task) - m_found).first();
    case Activity::Question: return quiz::rightAnswer(m_task);
    }
    return std::nullopt;
}

std::optional<Mistake> Attempt::moveAlone(Move move)
{
    const solo::State state{position(), m_stars};
    std::optional<Mistake> mistake = solo::mistakeIn(m_task, state, move);
    if (!mistake) {
        const solo::State next = state.after(move);
        m_game = Game(next.position, m_task.rules);
        m_stars = next.stars;
        m_solved = solo::remaining(m_task, next).empty();
    }
    return mistake;
}

std::optional<Mistake> Attempt::moveInDuel(Move move)
{
    if (m_task.goal == Goal::FollowLine) {
        return moveOnLine(move);
    }
    const int movesLeft = m_task.par - m_movesMade;
    if (!duel::succeeds(m_task, position(), move, movesLeft)) {
        return duel::explain(m_task, position(), move, movesLeft);
    }
    m_solved = duel::reachesGoal(m_task, position(), move);
    m_game.playOn(move);
    return std::nullopt;
}

std::optional<Mistake> Attempt::moveOnLine(Move move)
{
    const line::Verdict verdict = line::judge(m_task, m_game, move);
    if (verdict == line::Verdict::Wrong) {
        return line::explain(m_task, m_game, move);
    }
    m_solved = verdict == line::Verdict::Solves;
    m_game.playOn(move);
    return std::nullopt;
}

std::vector<Step> solve(Attempt attempt)
{
    std::vector<Step> steps;
    while (!attempt.isSolved()) {
        if (attempt.awaitsDefence()) {
            attempt.defend();
            continue;
        }
        const std::optional<Step> step = attempt.nextStep();
        if (!step || attempt.take(*step)) {
            return {};
        }
        steps.push_back(*step);
    }
    return steps;
}

} // namespace rookling
