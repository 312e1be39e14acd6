#include "coach/task_coach.h"

#include "coach/words/exercise_remarks.h"
#include "coach/words/mistake_remarks.h"
#include "coach/words/praise_remarks.h"
#include "coach/words/refusal_remarks.h"
#include "widgets/art.h"

namespace rookling {

TaskCoach::TaskCoach(TaskSession& session, Exercise exercise, Setting setting)
    : m_exercise(std::move(exercise)), m_setting(std::move(setting))
{
    const auto position = [&session] { return session.board().snapshot.position; };
    connect(&session, &TaskSession::started, this, [this] {
        m_childsMoves.clear();
        m_notes.clear();
        prompt(false);
    });
    connect(&session, &TaskSession::movePlayed, this, &TaskCoach::followMove);
    connect(&session, &TaskSession::pieceNeeded, this, [this](SquareSet movable) {
        Remark remark = ExerciseRemarks::pieceNeeded(movable);
        remark.text += u'\n' + m_exercise.translatedPrompt();
        emit remarked(remark);
    });
    connect(&session, &TaskSession::pieceStuck, this,
            [this, position](const Refusal& refusal) { emit remarked(RefusalRemarks::explain(refusal, position())); });
    connect(&session, &TaskSession::moveRefused, this,
            [this, position](const Refusal& refusal) { explainMistake(RefusalRemarks::explain(refusal, position())); });
    connect(&session, &TaskSession::mistakeMade, this,
            [this, position](const Mistake& mistake) { explainTry(mistake, position()); });
    connect(&session, &TaskSession::hintGiven, this,
            [this](const TaskHint& hint) { emit remarked(ExerciseRemarks::hint(hint, m_exercise.task)); });
    connect(&session, &TaskSession::solved, this, &TaskCoach::praise);
}

void TaskCoach::followMove(const PlayedMove& played)
{
    if (played.before.sideToMove() == m_exercise.task.child()) {
        m_childsMoves.push_back(played);
        m_notes.clear();
    }
    const MoveNote* note = m_exercise.noteAt(played.before.after(played.move));
    const bool hasWords = note != nullptr && !note->text.isEmpty();
    if (hasWords) {
        m_notes << note->text;
    }
    prompt(!hasWords);
}

void TaskCoach::explainTry(const Mistake& mistake, const Position& position)
{
    const MoveNote* note = m_exercise.noteAt(position);
    explainMistake(note != nullptr ? MistakeRemarks::explain(*note) : MistakeRemarks::explain(mistake, position));
}

void TaskCoach::praise()
{
    Remark remark = PraiseRemarks::praise({m_exercise.task, m_childsMoves, m_setting.topic}, m_setting.turn);
    if (!m_notes.isEmpty()) {
        remark.text = m_notes.join(u'\n');
    }
    emit remarked(remark);
}

void TaskCoach::prompt(bool quiet)
{
    Remark remark = ExerciseRemarks::prompt(m_exercise, m_setting.returning);
    if (!m_notes.isEmpty()) {
        remark.text = m_notes.join(u'\n') + u'\n' + remark.text;
    }
    remark.quiet = quiet;
    remark.topic = m_setting.topic;
    const Task& task = m_exercise.task;
    if (!m_setting.newSide.isEmpty() && m_childsMoves.empty()) {
        remark.text.prepend(m_setting.newSide + u'\n');
        remark.picture = art::pieceName({task.child(), PieceType::King}, m_setting.pieces);
        // A task that frames squares of its own keeps the frames for them.
        remark.marks.framed = task.squares.empty() ? task.start.pieces(task.child()) : SquareSet();
    }
    if (const std::optional<Piece> piece = task.piece) {
        remark.picture = art::pieceName(*piece, m_setting.pieces);
    }
    emit remarked(remark);
}

void TaskCoach::explainMistake(Remark remark)
{
    // The task is said again, since the explanation has taken its place on the card.
    remark.text += u'\n' + m_exercise.translatedPrompt();
    remark.topic = remark.topic ? remark.topic : m_setting.topic;
    emit remarked(remark);
}

} // namespace rookling
