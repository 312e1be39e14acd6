#include "coach/task_coach.h"

#include "coach/words/exercise_remarks.h"
#include "coach/words/mistake_remarks.h"
#include "coach/words/praise_remarks.h"
#include "coach/words/refusal_remarks.h"
#include "widgets/art.h"

namespace rookling {

TaskCoach::TaskCoach(TaskSession& session, Exercise exercise, Setting setting)
    : m_session(session), m_exercise(std::move(exercise)), m_setting(std::move(setting))
{
    const auto position = [&session] { return session.board().snapshot.position; };
    connect(&session, &TaskSession::started, this, [this] {
        m_childsMoves.clear();
        m_notes.clear();
        m_asked = m_exercise.translatedPrompt();
        prompt(false);
    });
    connect(&session, &TaskSession::movePlayed, this, &TaskCoach::followMove);
    connect(&session, &TaskSession::pieceNeeded, this,
            [this](SquareSet movable) { explainMistake(ExerciseRemarks::pieceNeeded(movable)); });
    connect(&session, &TaskSession::pieceStuck, this,
            [this, position](const Refusal& refusal) { emit remarked(RefusalRemarks::explain(refusal, position())); });
    connect(&session, &TaskSession::moveRefused, this,
            [this, position](const Refusal& refusal) { explainMistake(RefusalRemarks::explain(refusal, position())); });
    connect(&session, &TaskSession::mistakeMade, this, [this, position](const Mistake& mistake) {
        const MoveNote* note = m_exercise.noteAt(position());
        const bool isExplained = note != nullptr && (!note->text.isEmpty() || note->reply);
        explainMistake(isExplained ? MistakeRemarks::explain(*note) : MistakeRemarks::explain(mistake, position()));
    });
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
    if (hasWords && played.before.sideToMove() != m_exercise.task.child() && !m_session.isSolved()) {
        m_asked = m_childsMoves.empty() ? m_asked + u'\n' + note->text : note->text;
    } else if (hasWords) {
        m_notes << note->text;
    }
    prompt(!hasWords);
}

void TaskCoach::praise()
{
    Remark remark =
        PraiseRemarks::praise({m_exercise.task, m_childsMoves, m_setting.topic, m_setting.hasPar}, m_setting.turn);
    if (!m_notes.isEmpty()) {
        remark.text = m_notes.join(u'\n');
    } else if (m_setting.isSameGoal) {
        remark.brief = remark.title;
    }
    emit remarked(remark);
}

void TaskCoach::prompt(bool quiet)
{
    Remark remark = ExerciseRemarks::prompt(m_exercise, m_setting.returning);
    remark.text = (m_notes + QStringList{m_asked}).join(u'\n');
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
    if (m_exercise.title.isEmpty() && !m_setting.returning) {
        const bool isKnown = m_setting.isRepeat && remark.text == m_exercise.translatedPrompt();
        remark.title = isKnown ? ExerciseRemarks::another(task) : remark.title;
        if (!m_childsMoves.empty() && (isKnown || task.activity() == Activity::Duel)) {
            remark.title = ExerciseRemarks::goOn();
        }
        remark.brief = isKnown ? remark.title : remark.text;
    }
    emit remarked(remark);
}

void TaskCoach::explainMistake(Remark remark)
{
    const bool isRepeat = std::exchange(m_lastExplanation, remark.spoken()) == remark.spoken();
    if (const std::optional<TaskHint>& help = m_session.help()) {
        // The help takes the place of what she has just heard.
        remark.text = isRepeat ? QString() : remark.text;
        remark.marks = isRepeat && help->step ? BoardMarks() : remark.marks;
        remark.title = ExerciseRemarks::helpTitle(*help, m_exercise.task, m_session.misses());
    }
    remark.brief = remark.spoken().trimmed();
    // The task is shown again, since the explanation has taken its place on the card.
    remark.text = (remark.text + u'\n' + m_asked).trimmed();
    remark.topic = remark.topic && m_setting.hasPar ? remark.topic : m_setting.topic;
    emit remarked(remark);
}

} // namespace rookling
