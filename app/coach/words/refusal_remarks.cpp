#include "coach/words/refusal_remarks.h"

#include "coach/words/reason_words.h"
#include "content/tale.h"
#include "content/text.h"

namespace rookling {
namespace {

std::optional<Topic> topicOfRefusal(RefusalReason reason, std::optional<Piece> piece)
{
    using enum RefusalReason;
    switch (reason) {
    case CastlingPiecesMoved:
    case CastlingBlocked:
    case CastlingUnderAttack:
    case CastlingThroughAttack: return Topic::Castling;
    case NoCard: return Topic::PieceCards;
    case OwnPiece: return Topic::Capturing;
    case EnPassantTooLate: return Topic::EnPassant;
    case KingIntoCheck:
    case StillInCheck:
    case Pinned: return Topic::Check;
    case GameOver:
    case EmptySquare:
    case NotYourTurn: return std::nullopt;
    default: return piece ? std::optional(topicOf(piece->type)) : std::nullopt;
    }
}

BoardMarks marksOfRefusal(const Refusal& refusal, const Position& position)
{
    using enum RefusalReason;
    BoardMarks marks{
        .threats = refusal.attacks, .framed = refusal.from, .crossed = refusal.culprits, .shape = refusal.shape};
    switch (refusal.reason) {
    case GameOver: return {};
    case EmptySquare:
    case NotYourTurn: return {.framed = position.pieces(position.sideToMove()), .crossed = refusal.from};
    case NoCard: return {.framed = refusal.shape, .crossed = refusal.from};
    case CastlingThroughAttack:
    case KingIntoCheck: marks.crossed |= targetsOf(refusal.attacks); break;
    case CastlingUnderAttack:
    case StillInCheck:
    case Pinned: marks.startled = position.pieces(position.sideToMove(), PieceType::King); break;
    case CastlingOff:
    case PawnAlreadyMoved:
    case EnPassantOff:
    case EnPassantTooLate:
    case PawnNeedsCapture:
    case WrongShape: marks.crossed = refusal.to; break;
    default: break;
    }
    marks.framed -= marks.crossed;
    return marks;
}

} // namespace

Remark RefusalRemarks::explain(const Refusal& refusal, const Position& position)
{
    Remark remark = wordsFor(refusal, position);
    remark.mood = refusal.attacks.empty() ? Mood::Thinking : Mood::Worried;
    remark.marks = marksOfRefusal(refusal, position);
    remark.topic = topicOfRefusal(refusal.reason, position.pieceAt(refusal.from));
    return remark;
}

// The reasons that a game without check can meet never use that word.
Remark RefusalRemarks::wordsFor(const Refusal& refusal, const Position& position)
{
    using enum RefusalReason;
    const PieceType type = position.pieceAt(refusal.from).value_or(Piece()).type;
    const bool onlyPickedUp = refusal.from == refusal.to;
    switch (refusal.reason) {
    case GameOver: return {tr("This game is over."), tr("You can play again, or look at the moves.")};
    case EmptySquare: return {tr("Nobody is standing there."), tr("Pick one of your own pieces first.")};
    case NotYourTurn:
        return position.pieces(position.sideToMove()).contains(refusal.from)
                   ? Remark{tr("That piece is not yours."), tr("Wait for the other team to move.")}
                   : Remark{tr("That piece has to wait."), tr("The pieces in the frames move now.")};
    case NoCard: return {tr("You have no card for that piece."), tr("Move a piece that one of your cards shows.")};
    case CastlingOff: return {tr("No castling in this game."), tr("Your king moves one step at a time.")};
    case CastlingPiecesMoved:
        return {tr("Too late to castle there."), tr("Castling needs a king and a rook that have never moved.")};
    case CastlingBlocked:
        return {tr("Somebody is in between."),
                tr("To castle, the squares between your king and your rook must be empty.")};
    case CastlingUnderAttack: return {tr("Your king is under attack!"), tr("He cannot castle until he is safe.")};
    case CastlingThroughAttack:
        return {tr("That path is not safe."), tr("You cannot castle while the other team attacks that square.")};
    case OwnPiece: return {tr("That one is on your team!"), tr("Two pieces cannot share a square. Try another one.")};
    case OnlyRuns: return {tr("No capturing for this team!"), tr("In this game, it can only run away.")};
    case PawnAlreadyMoved:
        return {tr("Just one step now."), tr("A pawn may take two steps only on its very first move.")};
    case PawnBlocked:
        return {tr("Your pawn is blocked."),
                tr("Pawns cannot capture straight ahead. They capture one step slantwise.")};
    case EnPassantOff:
        return {tr("No en passant in this game."),
                tr("A pawn goes slantwise only to capture a piece that stands there.")};
    case EnPassantTooLate:
        return {tr("That pawn got away."),
                tr("You can capture en passant only right after the other pawn's double step.")};
    case PawnNeedsCapture:
        return {tr("Nothing to capture there."),
                tr("A pawn goes slantwise only to capture. Otherwise it walks straight ahead.")};
    case WrongShape: return {tr("That is not how it moves."), translated(rhymeOf(type))};
    case PathBlocked:
        if (!onlyPickedUp) {
            return {tr("Somebody is in the way."), tr("Only knights can jump over other pieces.")};
        }
        return {tr("This piece has no room yet."),
                type == PieceType::Knight ? tr("All of your knight's landing squares are taken. Try another piece.")
                                          : tr("Other pieces are in its way. Move one of them first.")};
    case KingIntoCheck:
        if (!onlyPickedUp && position.typeAt(refusal.attacks.front().from) == PieceType::King) {
            return {tr("Kings never touch!"), tr("One square always stays between them.")};
        }
        return onlyPickedUp ? Remark{tr("Your king has no safe step."),
                                     tr("Every square that he could go to is attacked. Try another piece.")}
                            : Remark{tr("That square is not safe!"),
                                     tr("Your king would be in check there. Find him a safe square.")};
    case StillInCheck:
        return {tr("Your king needs help first!"),
                onlyPickedUp ? tr("He is in check, and this piece cannot save him. Try another one.")
                             : tr("He would still be in check. Capture, block or move away.")};
    case Pinned:
        return {ByPieceType<QString>{{tr("Your pawn is busy!"), tr("Your knight is busy!"), tr("Your bishop is busy!"),
                                      tr("Your rook is busy!"), tr("Your queen is busy!")}}[type],
                tr("This piece is shielding your king from an attack. Try another move.")};
    case PromotionNeeded:
    case NoPromotion: break;
    }
    return {tr("Let's try that again."), tr("A pawn changes into another piece only on the last row.")};
}

QString RefusalRemarks::howItMoves(PieceType type)
{
    return ByPieceType<QString>{{tr("A pawn walks straight ahead, and captures one step slantwise."),
                                 tr("A knight jumps in an L: two squares one way, then one to the side."),
                                 tr("A bishop slides slantwise, always on its own colour."),
                                 tr("A rook slides in straight lines: up, down or sideways."),
                                 tr("A queen slides in straight lines or slantwise, as far as she likes."),
                                 tr("A king takes one step, in any direction.")}}[type];
}

Remark RefusalRemarks::touchMove(Square square)
{
    return {tr("Touch it, move it!"),
            tr("You picked up this piece first, so it is the one to move."),
            Mood::Thinking,
            {.framed = square}};
}

Remark RefusalRemarks::question(Move move, const Risk& risk, const Game& game)
{
    const Reason reason = ReasonWords::of(risk, move, game.position(), game.rules());
    return {tr("Are you sure?"), reason.text, Mood::Worried, reason.marks};
}

} // namespace rookling
