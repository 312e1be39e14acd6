#pragma once

#include "homework/homework_set.h"

#include <QCoreApplication>

namespace rookling {

/// A set of homework as a chapter of puzzles, with our words wherever the teacher gave none.
class HomeworkChapter {
    Q_DECLARE_TR_FUNCTIONS(HomeworkChapter)

public:
    /// Every exercise has a task, and a title that no other has. One that a damaged file has spoilt is left out.
    static Chapter of(const HomeworkSet& set);

private:
    static QString promptFor(const Task& task);
};

} // namespace rookling
