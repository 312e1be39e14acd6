#include "coach/help.h"

#include "session/game_session.h"

namespace rookling {

BoardMarks helpMarks(const GameSession& session)
{
    BoardMarks marks;
    const Game& game = session.game();
    if (session.isLookingBack() || !session.isTurnHere() || game.isOver()) {
        return marks;
    }
    const HelpSettings& help = session.help(session.sideToMove());
    if (help.danger) {
        for (const Attack& threat : threatsAgainst(game.position(), game.rules(), session.sideToMove())) {
            marks.endangered |= threat.to;
        }
    }
    if (help.freeCaptures) {
        marks.prizes = session.person().warnings().prizes();
    }
    if (help.kingWarning && game.rules().kings == KingRule::CaptureWins &&
        game.position().kingAttackers(session.sideToMove()).any()) {
        marks.startled = game.position().pieces(session.sideToMove(), PieceType::King);
    }
    return marks;
}

} // namespace rookling
