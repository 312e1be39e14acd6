#pragma once

#include "coach/remark.h"
#include "content/exercise.h"
#include "tasks/mistake.h"

#include <QCoreApplication>

namespace rookling {

/// Why a try at an exercise does not work, in words and on the board.
class MistakeRemarks {
    Q_DECLARE_TR_FUNCTIONS(MistakeRemarks)

public:
    static Remark explain(const Mistake& mistake, const Position& position);
    /// A try that the puzzle's author has foreseen.
    static Remark explain(const MoveNote& note);

    /// The rule of notation that matters most for this move.
    static QString howToWrite(const Position& position, Move move);

private:
    static Remark wordsFor(const Mistake& mistake);
    static BoardMarks marksFor(const Mistake& mistake);
};

} // namespace rookling
