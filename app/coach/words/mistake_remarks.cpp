#include "coach/words/mistake_remarks.h"

#include "coach/words/reason_words.h"
#include "coach/words/refusal_remarks.h"
#include "content/text.h"
#include "notation/coordinates.h"

namespace rookling {

Remark MistakeRemarks::explain(const Mistake& mistake, const Position& position)
{
    if (mistake.refusal) {
        return RefusalRemarks::explain(*mistake.refusal, position);
    }
    Remark remark =
        mistake.risk ? Remark{tr("Careful!"), ReasonWords::punishment(*mistake.risk, position, {})} : wordsFor(mistake);
    remark.mood = Mood::Thinking;
    remark.marks = marksFor(mistake);
    return remark;
}

Remark MistakeRemarks::explain(const MoveNote& note)
{
    Remark remark{tr("Look again."),
                  note.text.isEmpty() ? tr("The arrow shows how the other side would answer.") : note.text,
                  Mood::Thinking};
    if (note.reply) {
        remark.marks.threats = {arrowOf(*note.reply)};
    }
    return remark;
}

QString MistakeRemarks::howToWrite(const Position& position, Move move)
{
    if (move.kind() == Move::Kind::Castling) {
        return tr("Castling has a sign of its own.");
    }
    if (position.capturedBy(move)) {
        return tr("First comes who captures, then a cross, and then the square.");
    }
    return position.typeAt(move.from()) == PieceType::Pawn
               ? tr("A pawn has no letter. You write only its new square.")
               : tr("First comes the piece's letter, and then its new square.");
}

Remark MistakeRemarks::wordsFor(const Mistake& mistake)
{
    using enum Mistake::Kind;
    switch (mistake.kind) {
    case Wall: return {tr("Bump!"), tr("Something is in the way.")};
    case Guarded: return {tr("Careful!"), tr("That square is guarded. You could be captured there.")};
    case DeadEnd: return {tr("A dead end!"), tr("From there, you cannot reach everything that is left.")};
    case NoCheck: return {tr("No check yet."), tr("Nothing attacks the king after that move.")};
    case OtherWayOut: return {tr("That is safe, too!"), tr("But this time, find another way out.")};
    case KingEscapes: return {tr("Nearly!"), tr("That is check, but the king can step away.")};
    case CheckBlocked: return {tr("Nearly!"), tr("That is check, but a piece can block it.")};
    case CheckerTaken: return {tr("Nearly!"), tr("That is check, but your piece can be captured.")};
    case MateAvoided: return {tr("The king holds on."), tr("After this answer, there is no checkmate in time.")};
    case WinsTooLittle: return {tr("Look again."), tr("Another move wins more.")};
    case StillInDanger: return {tr("Not safe yet."), tr("A piece of yours is still in danger.")};
    case TrickRemains: return {tr("Not safe yet."), tr("The arrow shows a strong move that they could still make.")};
    case TooSlow: return {tr("Try another way."), tr("That way, you cannot reach the frame safely in time.")};
    case NotProtected:
        return {tr("Not protected yet."), tr("The piece needs to stay here, with a friend guarding it.")};
    case OnlyDelays: return {tr("Not safe yet."), tr("After that check, their threat is still there.")};
    case OutsideSquare: return {tr("The pawn gets away."), tr("Your king has to step into the pawn's square.")};
    case NotFacing:
        return {tr("Try another square."), tr("The kings should face each other, with one square between.")};
    case NotCastling: return {tr("That is another move."), tr("In castling, the king takes two steps to the side.")};
    case NotEnPassant:
        return {tr("That is another move."), tr("Your pawn captures by stepping behind the other pawn.")};
    case NotAQueen: return {tr("Nearly!"), tr("This time, choose the queen.")};
    case NoQueenInTime: return {tr("No queen that way."), tr("Your pawn would not get there safely in time.")};
    case OtherPiece: return {tr("Try another piece."), tr("The frame shows who should move.")};
    case OtherTarget: return {tr("Try another square."), tr("The frame shows where to go.")};
    case NoDraw: return {tr("That is no draw."), tr("After this answer, the game goes on and you are still losing.")};
    case NotAsWritten:
        return {tr("That is another move."), tr("A capital letter names the piece, and the end names its new square.")};
    case OtherSpelling: return {tr("That is another move."), tr("The dotted arrow shows the move that is written so.")};
    case NotPassed:
        return {tr("Look again."),
                tr("Find the pawn of yours that no pawn of theirs can block or capture on its way.")};
    case NotTheAnswer: return {tr("Look again."), tr("This puzzle has another answer.")};
    case OtherSquare:
        return {tr("That square is %1.").arg(toQString(squareName(mistake.squares.first()))),
                tr("Letters run along the bottom, and numbers up the side.")};
    case NotHome: return {tr("Not there."), tr("That is not the empty square where this piece starts.")};
    case NotLightCorner: return {tr("Not there."), tr("Look for a light square in a corner near you.")};
    case NotMostValuable:
        return {tr("Look again."), tr("A queen is worth 9, a rook 5, a bishop or knight 3, and a pawn 1.")};
    case NotChecker: return {tr("Look again."), tr("Nothing on that square attacks your king.")};
    case NotAttacked: return {tr("Look again."), tr("Your piece cannot capture anything there.")};
    case NoCheckFromThere: return {tr("Look again."), tr("From there it does not attack the king.")};
    case NoMateFromThere: return {tr("That is check!"), tr("But the king can still be saved. Try another square.")};
    case NotEndangered: return {tr("Look again."), tr("No piece of yours is in danger on that square.")};
    case KingIsAttacked: return {tr("Your king is in check."), tr("The dotted arrow shows who attacks him.")};
    case KingIsNotAttacked: return {tr("Your king is not in check."), tr("Nobody attacks the square he stands on.")};
    case CanStillMove: return {tr("You can still move."), tr("The arrow shows a move that is left.")};
    case CannotMove: return {tr("No move is left."), tr("Your king has no safe square, and no friend can help.")};
    case MoveIsAllowed: return {tr("That move is allowed."), tr("No rule stops it here.")};
    case MoreAttackers: return {tr("You have more attackers."), tr("Count the arrows from each team.")};
    case EnoughGuards: return {tr("It has enough guards."), tr("Count the arrows from each team.")};
    case KingCatches: return {tr("Your king catches the pawn."), tr("He can step into the pawn's square.")};
    case KingTooFar: return {tr("The pawn gets away."), tr("Your king cannot step into the pawn's square.")};
    case TradeWins: return {tr("That capture wins points."), tr("You get more than you give.")};
    case TradeIsEven: return {tr("That is a fair trade."), tr("Both sides get the same points.")};
    case TradeLoses: return {tr("That capture loses points."), tr("They capture back, and get more than you.")};
    case Risky:
    case MoveIsRefused: break;
    }
    return {tr("That move cannot be played here.")};
}

BoardMarks MistakeRemarks::marksFor(const Mistake& mistake)
{
    using enum Mistake::Kind;
    switch (mistake.kind) {
    case Wall:
    case OtherSquare:
    case NotHome:
    case NotLightCorner:
    case NotMostValuable:
    case NotChecker:
    case NotAttacked:
    case NoCheckFromThere:
    case NoMateFromThere:
    case NotPassed:
    case NotEndangered: return {.crossed = mistake.squares};
    case OutsideSquare:
    case KingCatches:
    case KingTooFar: return {.shape = mistake.squares};
    // A solid arrow is for a move that she could make. The other side's replies are dotted, as attacks are.
    case CanStillMove:
    case MoveIsAllowed: return {.arrows = mistake.attacks, .framed = mistake.squares};
    default: return {.threats = mistake.attacks, .framed = mistake.squares};
    }
}

} // namespace rookling
