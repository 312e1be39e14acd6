#pragma once

#include "coach/names.h"
#include "coach/remark.h"

namespace rookling {

/// How a game ended and why, and the draws that may be claimed on the way.
class EndingRemarks {
    Q_DECLARE_TR_FUNCTIONS(EndingRemarks)

public:
    /// The game must be over.
    static Remark ending(const Game& game, const ByColor<Persona>& sides);
    static Remark claim(Ending ending);
    /// The attack on a checkmated king, and who guards each square around it or around a stalemated one.
    static BoardMarks cage(const Position& position);

private:
    static QString why(const Game& game, const Outcome& outcome, const QString& loser);
    static QString whyOnTime(const Game& game, const Outcome& outcome, const QString& loser);
};

} // namespace rookling
