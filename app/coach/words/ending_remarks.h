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
    /// As ending(), but said to those who have just played it here. Each `turn` has other words than the one before.
    static Remark toPlayers(const GameRecord& record, const ByColor<Persona>& sides, int turn);
    /// Presents the computer friend of `level`.
    static QString introduction(int level);
    static Remark claim(Ending ending);
    /// A fence on the empty guarded squares around a checkmated or stalemated king, and one arrow from each piece that
    /// traps him.
    static BoardMarks cage(const Position& position);

private:
    /// Something that the loser did well, if there is any.
    static std::optional<QString> feat(const GameRecord& record, Color loser);
    static QString why(const Game& game, const Outcome& outcome, const QString& loser);
    static QString whyOnTime(const Game& game, const Outcome& outcome, const QString& loser);
};

} // namespace rookling
