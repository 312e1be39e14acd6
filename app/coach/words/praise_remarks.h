#pragma once

#include "coach/remark.h"
#include "tasks/task.h"

#include <QCoreApplication>

namespace rookling {

/// How a child solved an exercise.
struct Solving {
    Task task;
    /// Her own moves; none for a tap or a question.
    std::vector<PlayedMove> moves;
    /// What the chapter is about, for a move that is two tactics at once.
    std::optional<Topic> topic = std::nullopt;
    bool hasPar = true;
};

/// Praise for a solved exercise, which names what the child did.
class PraiseRemarks {
    Q_DECLARE_TR_FUNCTIONS(PraiseRemarks)

public:
    /// `turn` counts her exercises, so that two in a row are not cheered alike.
    static Remark praise(const Solving& solving, int turn);

private:
    static Remark deed(const Solving& solving);
    static QString walk(const Solving& solving);
    static QString duel(const Task& task, const PlayedMove& last);
    static Remark gain(const Solving& solving);
    static QString tap(Goal goal);
};

} // namespace rookling
