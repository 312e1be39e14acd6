#include "coach/words/exercise_remarks.h"

#include "coach/words/advice_remarks.h"
#include "coach/words/ending_remarks.h"
#include "coach/words/mistake_remarks.h"
#include "tasks/quiz.h"

namespace rookling {

Remark ExerciseRemarks::prompt(const Exercise& exercise, bool returning)
{
    if (!exercise.title.isEmpty()) {
        return {exercise.title, exercise.translatedPrompt()};
    }
    const Activity activity = exercise.task.activity();
    const QString title =
        activity == Activity::Solo || activity == Activity::Duel ? tr("Your turn!") : tr("Have a look!");
    return {returning ? tr("Remember this one?") : title, exercise.translatedPrompt()};
}

Remark ExerciseRemarks::hint(const TaskHint& hint, const Task& task)
{
    if (!hint.step) {
        if (task.activity() == Activity::Solo || task.activity() == Activity::Duel) {
            return AdviceRemarks::pieceHint(hint.squares.first());
        }
        return {
            tr("Look here."), tr("Tap the light bulb again for more help."), Mood::Thinking, {.framed = hint.squares}};
    }
    if (const Move* move = std::get_if<Move>(&*hint.step)) {
        const ByPieceType<QString> byPromotion{{tr("Follow the arrow."), tr("Follow the arrow, and choose the knight."),
                                                tr("Follow the arrow, and choose the bishop."),
                                                tr("Follow the arrow, and choose the rook."),
                                                tr("Follow the arrow, and choose the queen.")}};
        return {.title = tr("Try this move."),
                .text = byPromotion[move->promotion().value_or(PieceType::Pawn)],
                .marks = {.arrows = {arrowFor(*move)}, .framed = hint.squares}};
    }
    if (std::holds_alternative<Square>(*hint.step)) {
        return {tr("Here it is."), tr("Tap the square in the frame."), Mood::Calm, {.framed = hint.squares}};
    }
    return reason(task);
}

QString ExerciseRemarks::goOn()
{
    return tr("Keep going.");
}

QString ExerciseRemarks::another(const Task& task)
{
    return task.activity() == Activity::Question ? tr("And this one?") : tr("Another one!");
}

QString ExerciseRemarks::helpTitle(const TaskHint& help, const Task& task, int misses)
{
    if (!help.step) {
        return task.activity() == Activity::Solo || task.activity() == Activity::Duel ? tr("Try the shining piece.")
                                                                                      : tr("Look here.");
    }
    const QStringList titles{tr("Let me show you."), tr("Like this!"), tr("Now you try.")};
    return titles[misses % titles.size()];
}

Remark ExerciseRemarks::pieceNeeded(SquareSet movable)
{
    return {movable.hasSeveral() ? tr("Start with one of these pieces.") : tr("Start with this piece."),
            tr("Tap it first. Then tap where it should go."),
            Mood::Calm,
            {.framed = movable}};
}

Remark ExerciseRemarks::reason(const Task& task)
{
    const Answer right = quiz::rightAnswer(task);
    if (task.goal == Goal::AskWritten) {
        return {tr("That is how to write it."), MistakeRemarks::howToWrite(task.start, quiz::moveFor(task, right))};
    }
    if (right == Answer::Checkmate) {
        return {tr("It is checkmate."), tr("Your king is in check, and no move can save him."), Mood::Thinking,
                EndingRemarks::cage(task.start)};
    }
    if (right == Answer::Stalemate) {
        return {tr("It is stalemate."), tr("Your king is not in check, but nothing can move."), Mood::Thinking,
                EndingRemarks::cage(task.start)};
    }
    for (const Answer answer : quiz::choices(task.goal)) {
        if (const std::optional<Mistake> fact = quiz::mistakeIn(task, answer)) {
            Remark remark = MistakeRemarks::explain(*fact, task.start);
            if (right == Answer::Neither) {
                remark.title = tr("It is not checkmate, and not stalemate.");
            }
            return remark;
        }
    }
    return {};
}

QString ExerciseRemarks::shorterWay()
{
    return tr("There is a shorter way, too. Press Again to look for it.");
}

QString ExerciseRemarks::answerWord(Answer answer)
{
    using enum Answer;
    switch (answer) {
    case Yes: return tr("Yes");
    case No: return tr("No");
    case Checkmate: return tr("Checkmate");
    case Stalemate: return tr("Stalemate");
    case Neither: return tr("I can move");
    case GoodTrade: return tr("Wins points");
    case FairTrade: return tr("Fair trade");
    default: return tr("Loses points");
    }
}

} // namespace rookling
