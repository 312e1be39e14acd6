#pragma once

#include "coach/names.h"
#include "coach/remark.h"
#include "session/game_record.h"

namespace rookling {

/// How a game ended and why, and the draws that may be claimed on the way.
class EndingRemarks {
    Q_DECLARE_TR_FUNCTIONS(EndingRemarks)

public:
    /// The game must be over.
    static Remark ending(const Game& game, const ByColor<Persona>& sides);
    /// As ending(), but said to those who have just played it here.
    static Remark toPlayers(const GameRecord& record, const ByColor<Persona>& sides);
    /// Presents the computer friend of `level`.
    static QString introduction(int level);
    static Remark claim(Ending ending);
    /// Crosses on the guarded squares around a checkmated or stalemated king, and one arrow from each piece that traps
    /// him.
    static BoardMarks cage(const Position& position);

private:
    /// Something that is true of the game, and kind to its loser.
    static QString comfort(const Game& game, Color loser, const QString& name);
    static QString why(const Game& game, const Outcome& outcome, const QString& loser);
    static QString whyOnTime(const Game& game, const Outcome& outcome, const QString& loser);
};

} // namespace rookling
