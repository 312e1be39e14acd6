#include "tasks/duel.h"

#include "rules/legal_moves.h"
#include "rules/lookup.h"
#include "tasks/draws.h"
#include "tasks/material.h"
#include "tasks/pawn_endings.h"

#include <tuple>

namespace rookling::duel {
namespace {

/// A reply and an answer to it: enough to see a mate or a fork that would spoil what was won.
constexpr int aftermath = 2;
/// A new queen adds eight points. One pawn may be spent on the way.
constexpr int queenGain = 7;
/// A move that wins this much is better than the rescue that was asked for.
constexpr int clearGain = 2;

bool keepsGain(const Task& task, const Position& after, int gain)
{
    const int wanted = pointLead(task.start, task.child()) + gain;
    return pointLead(after, task.child()) >= wanted && countLegalMoves(after, task.rules) > 0 &&
           material::keeps(after, task.rules, wanted, aftermath);
}

bool canSucceed(const Task& task, const Position& position, int movesLeft)
{
    return std::ranges::any_of(legalMoves(position, task.rules),
                               [&](Move move) { return succeeds(task, position, move, movesLeft); });
}

/// Unlike keepsGain(), it lets the points come with the child's next move.
bool winsClearly(const Task& task, const Position& after)
{
    return countLegalMoves(after, task.rules) > 0 &&
           material::keeps(after, task.rules, pointLead(task.start, task.child()) + clearGain, aftermath);
}

bool canMate(const Position& position, const RuleSet& rules, int moves)
{
    return canSucceed({.goal = Goal::Mate, .rules = rules, .start = position}, position, moves);
}

bool stopsMate(const Task& task, const Position& after)
{
    return keepsGain(task, after, 0) && !canMate(after, task.rules, 2) && !replyThatKeepsThreat(task, after);
}

} // namespace

std::optional<Move> replyThatKeepsThreat(const Task& task, const Position& after)
{
    // Where a piece was attacked, the board shows whether it still is.
    if (!isInCheck(after, task.rules) ||
        (task.goal == Goal::Save && !threatsAgainst(task.start, task.rules, task.child()).empty())) {
        return std::nullopt;
    }
    const auto isThreatened = [&task](const Position& theirs) {
        return task.goal == Goal::Save
                   ? !material::keeps(theirs, task.rules, pointLead(task.start, task.child()), aftermath)
                   : canMate(theirs, task.rules, 1);
    };
    return firstThat(legalMoves(after, task.rules), [&](Move reply) {
        const Position next = after.after(reply);
        return !isInCheck(next, task.rules) && isThreatened(next.afterPass());
    });
}

bool isProtected(const Task& task, const Position& after, Move move)
{
    const Square piece = task.squares.first();
    return move.from() != piece &&
           after.attackers(piece, task.child()).size() > task.start.attackers(piece, task.child()).size();
}

bool reachesGoal(const Task& task, const Position& position, Move move)
{
    const Position after = position.after(move);
    const bool checks = isInCheck(after, task.rules);
    const bool mates = checks && countLegalMoves(after, task.rules) == 0;
    if (task.goal == Goal::Mate) {
        return mates;
    }
    const bool captures = position.capturedBy(move).has_value();
    const bool takesChecker = position.kingAttackers(task.child()).contains(move.captureSquare());
    const bool movesKing = position.king(task.child()) == move.from();

    switch (task.goal) {
    case Goal::GiveCheck: return checks;
    case Goal::CaptureChecker: return takesChecker;
    case Goal::BlockCheck: return !takesChecker && !movesKing;
    case Goal::MoveKingAway: return !takesChecker && movesKing;
    case Goal::EscapeCheck: return true;
    case Goal::Castle: return move.kind() == Move::Kind::Castling;
    case Goal::EnPassant: return move.kind() == Move::Kind::EnPassant;
    case Goal::PlayWritten: return findLegalMove(position, task.rules, task.asked.value_or(MoveRequest{})) == move;
    case Goal::Draw: return outcomeOf(after, task.rules).has_value();
    case Goal::Protect: return isProtected(task, after, move) && keepsGain(task, after, 0);
    case Goal::Reach:
        return position.pieceAt(move.from()) == task.piece && task.squares.contains(move.to()) &&
               keepsGain(task, after, 0);
    // Checkmate is better than any number of points.
    // A trade that is set as two moves is played out, although its first capture settles the count.
    case Goal::WinPoints:
        return mates || ((task.par == 1 || position != task.start) && keepsGain(task, after, task.points));
    case Goal::Promote: return mates || (move.promotion() == PieceType::Queen && keepsGain(task, after, queenGain));
    // A check only puts the danger off, but a fair trade ends it.
    case Goal::Save:
        return mates ||
               ((captures || threatsAgainst(after, task.rules, task.child()).empty()) && keepsGain(task, after, 0) &&
                !replyThatKeepsThreat(task, after)) ||
               winsClearly(task, after);
    case Goal::StopMate: return mates || stopsMate(task, after);
    case Goal::CatchPawn: return captures || pawn_endings::kingCatchesPawn(after, opposite(task.child()));
    case Goal::Oppose: return movesKing && pawn_endings::kingsFace(after);
    default: return mates;
    }
}

bool succeeds(const Task& task, const Position& position, Move move, int movesLeft)
{
    if (reachesGoal(task, position, move)) {
        return true;
    }
    if (task.goal == Goal::Draw) {
        return draws::isForced(position.after(move), task.rules);
    }
    if (movesLeft <= 1) {
        return false;
    }
    const Position after = position.after(move);
    const MoveList replies = legalMoves(after, task.rules);
    return !replies.empty() && std::ranges::all_of(replies, [&](Move reply) {
        return canSucceed(task, after.after(reply), movesLeft - 1);
    });
}

std::optional<Move> bestMove(const Task& task, const Position& position, int movesLeft)
{
    MoveList moves = legalMoves(position, task.rules);
    if (task.goal == Goal::Draw || movesLeft > 2) {
        // Where each move takes long to refute, the likely ones go first.
        const auto isForcing = [&](Move move) {
            return isInCheck(position.after(move), task.rules) || reachesGoal(task, position, move);
        };
        std::stable_partition(moves.begin(), moves.end(), isForcing);
    }
    for (int allowed = 1; allowed <= movesLeft; ++allowed) {
        for (const Move move : moves) {
            if (succeeds(task, position, move, allowed)) {
                return move;
            }
        }
    }
    return std::nullopt;
}

Move bestDefence(const Task& task, const Position& position, int movesLeft)
{
    if (task.goal == Goal::Draw) {
        return draws::bestReply(position, task.rules);
    }
    Move best{};
    std::tuple bestMerit{0, 0, false};
    for (const Move reply : legalMoves(position, task.rules)) {
        const Position after = position.after(reply);
        int needed = 1;
        while (needed <= movesLeft && !canSucceed(task, after, needed)) {
            ++needed;
        }
        if (needed < std::get<0>(bestMerit)) {
            continue;
        }
        // How much worse a reply is than the best so far need not be known.
        const int high = needed == std::get<0>(bestMerit) ? 1 - std::get<1>(bestMerit) : material::mate;
        const std::tuple merit{needed, -material::score(after, task.rules, 1, -material::mate, high),
                               position.capturedBy(reply).has_value()};
        if (merit > bestMerit) {
            best = reply;
            bestMerit = merit;
        }
    }
    return best;
}

} // namespace rookling::duel
