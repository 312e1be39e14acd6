#pragma once

#include "tasks/mistake.h"
#include "tasks/task.h"

/// Tasks that are answered by one tap or one choice. The right answer is worked out from the position.
namespace rookling::quiz {

/// Every square that is right to tap.
SquareSet rightSquares(const Task& task);
std::optional<Mistake> mistakeIn(const Task& task, Square tapped);

/// The answers to choose from; none unless the task is a question.
std::vector<Answer> choices(Goal goal);
/// For Goal::AskWritten: the move that is asked about, or one of the two that are most like it.
Move moveFor(const Task& task, Answer answer);
Answer rightAnswer(const Task& task);
std::optional<Mistake> mistakeIn(const Task& task, Answer given);

/// Where to look, without giving the answer away.
SquareSet clue(const Task& task);

} // namespace rookling::quiz
