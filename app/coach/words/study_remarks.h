#pragma once

#include "coach/names.h"
#include "coach/remark.h"
#include "computer/review.h"

namespace rookling {

/// What the coach says of a position on the study board. Each takes the moves that lead to it.
class StudyRemarks {
    Q_DECLARE_TR_FUNCTIONS(StudyRemarks)

public:
    static QString played(Move move, const Game& before);
    /// The last move as a book has it, such as "10… Bxa1?".
    static QString lastMove(const Game& line, Sign sign);
    /// What was wrong with the last move. It has no title, and nor has the next.
    static Remark mistake(const Moment& moment, const Game& line);
    static Remark bestMove(const Hint& best, const Game& line, const QString& name);
    static QString whoIsAhead(Centipawns lead, const ByColor<Persona>& sides);
};

} // namespace rookling
