#include "coach/help.h"

#include "session/game_session.h"

namespace rookling {

BoardMarks helpMarks(const GameSession& session)
{
    BoardMarks marks;
    const Game& game = session.game();
    for (const Color color : allColors) {
        const auto hasPawns = [&game](Color side) { return game.start().pieces(side, PieceType::Pawn).any(); };
        // In a race with a computer friend, his finish lies under her own pieces, and she would take it for hers.
        const bool isFriends = session.record().seats[color].isComputer();
        marks.flags |= isFriends ? SquareSet() : game.rules().errands.finish[color];
        if (game.rules().farRank == FarRankRule::Wins && hasPawns(color) && !(isFriends && hasPawns(opposite(color)))) {
            marks.finishLine |= farRank(color);
        }
    }
    const Color person = session.personAtTheBoard();
    if (session.isLookingBack() || game.isOver() || !session.record().seats[person].isHere()) {
        return marks;
    }
    const HelpSettings& help = session.help(person);
    if (help.danger) {
        marks.endangered = targetsOf(threatsAgainst(game.position(), game.rules(), person));
    }
    if (!session.isTurnHere()) {
        return marks;
    }
    for (const Move move : session.person().riskyMoves()) {
        marks.risks.push_back(arrowFor(move));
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
