#pragma once

#include "coach/remark.h"
#include "content/exercise.h"
#include "session/task_session.h"

#include <QCoreApplication>

namespace rookling {

/// What the coach says to set an exercise and to help with it.
class ExerciseRemarks {
    Q_DECLARE_TR_FUNCTIONS(ExerciseRemarks)

public:
    /// `returning` for a puzzle that has come round again.
    static Remark prompt(const Exercise& exercise, bool returning);
    static Remark hint(const TaskHint& hint, const Task& task);
    /// In place of a prompt that she has just heard.
    static QString another(const Task& task);
    /// In the middle of a task.
    static QString goOn();
    /// The title for help that comes unasked, after so many misses.
    static QString helpTitle(const TaskHint& help, const Task& task, int misses);
    static Remark pieceNeeded(SquareSet movable);
    static QString shorterWay();
    /// The fact that makes a question's right answer right.
    static Remark reason(const Task& task);
    static QString answerWord(Answer answer);
};

} // namespace rookling
