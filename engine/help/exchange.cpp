#include "help/exchange.h"

#include "rules/legal_moves.h"
#include "rules/lookup.h"

namespace rookling {
namespace {

int pointsTaken(const Position& position, Move move)
{
    const std::optional<Piece> victim = position.capturedBy(move);
    const std::optional<PieceType> promotion = move.promotion();
    return (victim ? pointValue(victim->type) : 0) + (promotion ? pointValue(*promotion) - 1 : 0);
}

/// Under the check rule the generator has already left such moves out.
bool exposesKing(const Position& position, const RuleSet& rules, Move move)
{
    if (rules.kings != KingRule::CaptureWins) {
        return false;
    }
    const Color us = position.sideToMove();
    const SquareSet before = position.typeAt(move.from()) == PieceType::King ? SquareSet() : position.kingAttackers(us);
    return (position.after(move).kingAttackers(us) - before).any();
}

bool isSoundCapture(const Position& position, const RuleSet& rules, Move move)
{
    const std::optional<Piece> victim = position.capturedBy(move);
    return victim && victim->type != PieceType::King && !move.underpromotes() && !exposesKing(position, rules, move);
}

/// What the side to move can win on `square`, taking with its cheapest piece or not at all.
int recaptureValue(const Position& position, const RuleSet& rules, Square square)
{
    std::optional<Move> cheapest;
    for (const Move move : legalCapturesAndPromotions(position, rules)) {
        if (move.captureSquare() == square && isSoundCapture(position, rules, move) &&
            (!cheapest || position.typeAt(move.from()) < position.typeAt(cheapest->from()))) {
            cheapest = move;
        }
    }
    return cheapest ? std::max(0, exchangeValue(position, rules, *cheapest)) : 0;
}

} // namespace

int exchangeValue(const Position& position, const RuleSet& rules, Move move)
{
    return pointsTaken(position, move) - recaptureValue(position.after(move), rules, move.to());
}

std::vector<Move> winningCaptures(const Position& position, const RuleSet& rules)
{
    return allThat(legalCapturesAndPromotions(position, rules), [&](Move move) {
        return isSoundCapture(position, rules, move) && exchangeValue(position, rules, move) > 0;
    });
}

std::vector<Attack> threatsAgainst(const Position& position, const RuleSet& rules, Color color)
{
    std::vector<Attack> threats;
    for (const Move move : winningCaptures(position.sideToMove() == color ? position.afterPass() : position, rules)) {
        threats.push_back({move.from(), move.captureSquare()});
    }
    return threats;
}

SquareSet targetsOf(const std::vector<Attack>& attacks)
{
    SquareSet targets;
    for (const Attack& attack : attacks) {
        targets |= attack.to;
    }
    return targets;
}

std::optional<Risk> worstCapture(const Position& position, const RuleSet& rules, int bearable, SquareSet ignored)
{
    std::optional<Risk> worst;
    for (const Move capture : winningCaptures(position, rules)) {
        const Square square = capture.captureSquare();
        if (const int loss = exchangeValue(position, rules, capture); loss > bearable && !ignored.contains(square)) {
            bearable = loss;
            worst = Risk{Risk::Kind::LosesPiece, position.typeAt(square), {capture.from(), square}};
        }
    }
    return worst;
}

std::optional<Risk> pieceGivenAway(const Position& position, const RuleSet& rules, Move move)
{
    const SquareSet alreadyInDanger = targetsOf(threatsAgainst(position, rules, position.sideToMove()));
    return worstCapture(position.after(move), rules, pointsTaken(position, move), alreadyInDanger);
}

std::string_view idOf(Risk::Kind kind)
{
    constexpr EnumArray<Risk::Kind, std::string_view, 8> ids{{"loses-piece", "loses-king", "stalemates", "allows-mate",
                                                              "leads-to-mate", "allows-tactic", "loses-points",
                                                              "loses-game"}};
    return ids[kind];
}

} // namespace rookling
