#include "tasks/material.h"

#include "rules/legal_moves.h"

namespace rookling::material {
namespace {

/// Checks that answer checks could go on for ever.
constexpr int longestExchange = 10;

int promise(const Position& position, Move move)
{
    const std::optional<Piece> victim = position.capturedBy(move);
    const int won = (victim ? pointValue(victim->type) : 0) + pointValue(move.promotion().value_or(PieceType::King));
    return won == 0 ? 0 : 16 * won - pointValue(position.typeAt(move.from()));
}

} // namespace

int score(const Position& position, const RuleSet& rules, int plies, int low, int high)
{
    const bool inCheck = isInCheck(position, rules);
    if (countLegalMoves(position, rules) == 0) {
        return std::clamp(inCheck ? -mate : 0, low, high);
    }
    const bool mayRest = plies <= 0 && (!inCheck || plies <= -longestExchange);
    if (mayRest) {
        low = std::max(low, pointLead(position, position.sideToMove()));
        if (low >= high || plies <= -longestExchange) {
            return std::min(low, high);
        }
    }
    MoveList moves = mayRest ? legalCapturesAndPromotions(position, rules) : legalMoves(position, rules);
    Move* quiet = std::partition(moves.begin(), moves.end(), [&](Move move) { return promise(position, move) > 0; });
    std::sort(moves.begin(), quiet, [&](Move a, Move b) { return promise(position, a) > promise(position, b); });
    for (const Move move : moves) {
        low = std::max(low, -score(position.after(move), rules, plies - 1, -high, -low));
        if (low >= high) {
            return high;
        }
    }
    return low;
}

bool keeps(const Position& position, const RuleSet& rules, int wanted, int plies)
{
    return -score(position, rules, plies, -wanted, 1 - wanted) >= wanted;
}

} // namespace rookling::material
