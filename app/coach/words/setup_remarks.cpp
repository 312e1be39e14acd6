#include "coach/words/setup_remarks.h"

#include "coach/names.h"
#include "coach/words/ending_remarks.h"
#include "help/king_safety.h"
#include "rules/game.h"

namespace rookling {

std::optional<Remark> SetupRemarks::obstacle(const Position& position, const RuleSet& rules, PieceStyle pieces)
{
    if (const std::optional<SetupProblem> found = findProblem(position, rules)) {
        Remark remark = problem(*found, pieces);
        if (found->kind == SetupProblem::Kind::WaitingKingInCheck) {
            remark.marks = {.threats = attacksOnKing(position, found->color),
                            .startled = position.pieces(found->color, PieceType::King)};
        }
        return remark;
    }
    const std::optional<Outcome> outcome = Game(position, rules).outcome();
    if (outcome && outcome->ending == Ending::KingCaptured) {
        return problem({SetupProblem::Kind::MissingKing, opposite(*outcome->winner)}, pieces);
    }
    return outcome ? std::optional(alreadyOver(position, *outcome)) : std::nullopt;
}

Remark SetupRemarks::problem(const SetupProblem& problem, PieceStyle pieces)
{
    using enum SetupProblem::Kind;
    const auto say = [&](const QString& title, const QString& ofTeam, const QString& ofWhite, const QString& ofBlack) {
        const QString& classic = problem.color == Color::White ? ofWhite : ofBlack;
        return Remark{title, pieces == PieceStyle::Classic ? classic : ofTeam.arg(Names::ofSide(problem.color, pieces)),
                      Mood::Thinking, BoardMarks{.framed = problem.squares}};
    };
    switch (problem.kind) {
    case NoPieces: break;
    case MissingKing:
        return say(tr("Where is the king?"), tr("Team %1 needs a king on the board."),
                   tr("This game needs a white king on the board."), tr("This game needs a black king on the board."));
    case ExtraKing:
        return say(tr("So many kings!"), tr("Team %1 can have only one king."), tr("There can be only one white king."),
                   tr("There can be only one black king."));
    case KingNotAllowed:
        return say(tr("The kings stay at home"), tr("This game has no kings, so the %1 King must come off."),
                   tr("This game has no kings, so the white king must come off."),
                   tr("This game has no kings, so the black king must come off."));
    case TooManyPieces:
        return say(tr("What a crowd!"), tr("Team %1 can have no more than sixteen pieces."),
                   tr("There can be no more than sixteen white pieces."),
                   tr("There can be no more than sixteen black pieces."));
    case TooManyPawns:
        return say(tr("So many pawns!"), tr("Team %1 can have no more than eight pawns."),
                   tr("There can be no more than eight white pawns."),
                   tr("There can be no more than eight black pawns."));
    case PawnOnBackRank:
        return say(tr("A pawn is lost!"), tr("A pawn of Team %1 cannot start on the first or the last row."),
                   tr("A white pawn cannot start on the first or the last row."),
                   tr("A black pawn cannot start on the first or the last row."));
    case WaitingKingInCheck:
        return say(tr("That king needs a turn!"), tr("The %1 King is in check, so his team has to move first."),
                   tr("The white king is in check, so White has to move first."),
                   tr("The black king is in check, so Black has to move first."));
    }
    return {tr("Who wants to play?"), tr("There are no pieces on the board yet."), Mood::Thinking};
}

Remark SetupRemarks::alreadyOver(const Position& position, const Outcome& outcome)
{
    Remark remark{tr("This game is over already"), {}, Mood::Thinking};
    switch (outcome.ending) {
    case Ending::Checkmate:
        remark.text = tr("That is checkmate. Give the king a way out.");
        remark.marks = EndingRemarks::cage(position);
        remark.marks.startled = position.pieces(position.sideToMove(), PieceType::King);
        break;
    case Ending::Stalemate:
        remark.text = tr("That is stalemate: the side to move has no move. Give the king some room.");
        remark.marks = EndingRemarks::cage(position);
        break;
    case Ending::InsufficientMaterial:
        remark.text = tr("Nobody could give checkmate with these pieces. Add a queen, a rook or a pawn.");
        break;
    case Ending::PawnArrived:
        remark.text = tr("A pawn is on the far row, and that wins. Move it back a little.");
        remark.marks.framed = position.pieces(*outcome.winner, PieceType::Pawn) & farRank(*outcome.winner);
        break;
    case Ending::AllCaptured: remark.text = tr("One side has no pieces. Give both sides some."); break;
    default:
        remark.text = tr("The side that starts has no move. Add a piece, or make some room.");
        remark.marks.framed = position.pieces(position.sideToMove());
    }
    return remark;
}

} // namespace rookling
