#include "help/exchange.h"
#include "help/king_safety.h"
#include "rules/legal_moves.h"
#include "tasks/duel.h"
#include "tasks/pawn_endings.h"

namespace rookling::duel {
namespace {

using Kind = Mistake::Kind;

Mistake withArrows(Kind kind, const std::vector<Move>& moves)
{
    Mistake mistake{kind};
    for (const Move move : moves) {
        mistake.attacks.push_back(arrowOf(move));
    }
    return mistake;
}

Mistake explainMissedMate(const Task& task, const Position& after)
{
    if (!isInCheck(after, task.rules)) {
        return {Kind::NoCheck, after.pieces(after.sideToMove(), PieceType::King)};
    }
    const WaysOut ways = waysOutOfCheck(after, task.rules);
    if (!ways.captures.empty()) {
        return withArrows(Kind::CheckerTaken, ways.captures);
    }
    return ways.kingMoves.empty() ? withArrows(Kind::CheckBlocked, ways.blocks)
                                  : withArrows(Kind::KingEscapes, ways.kingMoves);
}

/// A mate or a capture that punishes the move at once.
std::optional<Mistake> findPunishment(const Task& task, const Position& after)
{
    for (const Move reply : legalMoves(after, task.rules)) {
        const std::optional<Outcome> outcome = outcomeOf(after.after(reply), task.rules);
        if (outcome && outcome->ending == Ending::Checkmate) {
            return Mistake{
                Kind::Risky, {}, {arrowOf(reply)}, {}, Risk{Risk::Kind::AllowsMate, PieceType::King, arrowOf(reply)}};
        }
    }
    const std::vector<Move> captures = winningCaptures(after, task.rules);
    if (captures.empty()) {
        return std::nullopt;
    }
    const Move worst =
        std::ranges::max(captures, {}, [&](Move each) { return exchangeValue(after, task.rules, each); });
    const Risk risk{Risk::Kind::LosesPiece, after.typeAt(worst.captureSquare()), arrowOf(worst)};
    return Mistake{Kind::Risky, worst.captureSquare(), {risk.attack}, {}, risk};
}

/// For a move that is not of the kind that the goal asks for.
std::optional<Mistake> findOtherMove(const Task& task, const Position& position, Move move)
{
    const Position after = position.after(move);
    switch (task.goal) {
    case Goal::GiveCheck: return explainMissedMate(task, after);
    case Goal::CaptureChecker:
    case Goal::BlockCheck:
    case Goal::MoveKingAway: return Mistake{Kind::OtherWayOut, position.kingAttackers(task.child())};
    case Goal::Castle: return Mistake{Kind::NotCastling};
    case Goal::EnPassant: return Mistake{Kind::NotEnPassant};
    case Goal::PlayWritten: return Mistake{Kind::NotAsWritten};
    case Goal::Draw: return withArrows(Kind::NoDraw, {bestDefence(task, after, 0)});
    case Goal::CatchPawn: return Mistake{Kind::OutsideSquare, pawn_endings::squareOfPawn(after, after.sideToMove())};
    case Goal::Oppose: return Mistake{Kind::NotFacing, after.pieces(after.sideToMove(), PieceType::King)};
    default: break;
    }
    if (task.goal == Goal::Promote && move.underpromotes()) {
        return Mistake{Kind::NotAQueen, move.to()};
    }
    if (task.goal == Goal::Protect && !isProtected(task, after, move)) {
        return Mistake{Kind::NotProtected, task.squares};
    }
    if (task.goal == Goal::Reach && task.piece && position.pieceAt(move.from()) != task.piece) {
        return Mistake{Kind::OtherPiece, after.pieces(task.child(), task.piece->type)};
    }
    if (task.goal == Goal::Reach && !task.squares.contains(move.to())) {
        return Mistake{task.par == 1 ? Kind::OtherTarget : Kind::TooSlow, task.squares};
    }
    return std::nullopt;
}

} // namespace

Mistake explain(const Task& task, const Position& position, Move move, int movesLeft)
{
    const Position after = position.after(move);
    if (countLegalMoves(after, task.rules) == 0 && !isInCheck(after, task.rules)) {
        return {Kind::Risky,
                after.pieces(after.sideToMove(), PieceType::King),
                cageAroundKing(after).guards,
                {},
                Risk{Risk::Kind::Stalemates}};
    }
    if (std::optional<Mistake> other = findOtherMove(task, position, move)) {
        return *other;
    }
    if (task.goal == Goal::FollowLine) {
        return findPunishment(task, after).value_or(Mistake{Kind::NotTheAnswer});
    }
    if (task.goal == Goal::Mate && movesLeft == 1) {
        return explainMissedMate(task, after);
    }
    const std::vector<Move> defence{bestDefence(task, after, movesLeft - 1)};
    if (task.goal == Goal::Mate) {
        return withArrows(Kind::MateAvoided, defence);
    }
    if (std::optional<Mistake> punishment = findPunishment(task, after)) {
        return *punishment;
    }
    if (const bool defends = task.goal == Goal::StopMate || task.goal == Goal::Save;
        const std::optional<Move> reply = defends ? replyThatKeepsThreat(task, after) : std::nullopt) {
        return withArrows(Kind::OnlyDelays, {*reply});
    }
    if (task.goal == Goal::StopMate) {
        return withArrows(Kind::TrickRemains, defence);
    }
    if (task.goal == Goal::WinPoints || task.goal == Goal::Promote) {
        return withArrows(task.goal == Goal::Promote ? Kind::NoQueenInTime : Kind::WinsTooLittle,
                          movesLeft > 1 ? defence : std::vector<Move>());
    }
    const std::vector<Attack> dangers = threatsAgainst(after, task.rules, task.child());
    return dangers.empty() ? withArrows(Kind::TrickRemains, defence)
                           : Mistake{Kind::StillInDanger, targetsOf(dangers), dangers};
}

} // namespace rookling::duel
