#pragma once

#include "coach/names.h"
#include "coach/remark.h"
#include "session/game_record.h"

namespace rookling {

struct Proposal;

/// The words for the ways of evening a game out.
class EveningRemarks {
    Q_DECLARE_TR_FUNCTIONS(EveningRemarks)

public:
    static QString nameOf(Evening::Way way);
    /// `step` counts from 1, or is 0 for cards for both.
    static QString nameOfStep(Evening::Way way, int step);
    static QString nameOf(TimeControl clock);
    /// How a game on these terms is evened out. Empty if it is not.
    static QString explain(const Terms& terms, const ByColor<Persona>& players);
    static QString propose(const Proposal& proposal, const ByColor<Persona>& players);
    /// What one side holds after `ply` moves.
    static QString holding(const GameRecord& record, Color color, int ply);
    /// The board has been turned after `ply` moves. `players` hold the armies from then on.
    static Remark turned(const GameRecord& record, int ply, const ByColor<Persona>& players);
    static Remark couldTurn();
};

} // namespace rookling
