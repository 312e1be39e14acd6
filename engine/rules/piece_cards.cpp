#include "rules/piece_cards.h"

#include "rules/legal_moves.h"
#include "rules/random.h"

#include <algorithm>

namespace rookling {
namespace {

bool needsCard(const Position& position, const RuleSet& rules)
{
    const Color mover = position.sideToMove();
    return rules.cards.handSizes[mover] > 0 && position.kingAttackers(mover).empty();
}

} // namespace

SquareSet Hands::freePieces(const Position& position, const RuleSet& rules) const
{
    const Color mover = position.sideToMove();
    if (!needsCard(position, rules)) {
        return position.pieces(mover);
    }
    SquareSet shown;
    for (const PieceType card : m_cards[mover]) {
        shown |= position.pieces(mover, card);
    }
    return shown;
}

Hands Hands::after(const Position& before, Move move, const Position& after, const RuleSet& rules) const
{
    Hands next = *this;
    if (needsCard(before, rules)) {
        std::vector<PieceType>& hand = next.m_cards[before.sideToMove()];
        hand.erase(std::ranges::find(hand, before.pieceAt(move.from())->type));
    }
    next.deal(after, rules);
    return next;
}

/// A card whose piece cannot move is drawn again. The draw depends on the move's number, so Oops brings no better one.
void Hands::deal(const Position& position, const RuleSet& rules)
{
    if (!needsCard(position, rules)) {
        return;
    }
    const Color mover = position.sideToMove();
    SquareSet origins;
    for (const Move move : legalMoves(position, rules)) {
        origins |= move.from();
    }
    const auto isDead = [&](PieceType type) { return (origins & position.pieces(type)).empty(); };
    std::vector<PieceType> deck(allPieceTypes.begin(), allPieceTypes.end());
    std::erase_if(deck, isDead);
    std::vector<PieceType>& hand = m_cards[mover];
    std::erase_if(hand, isDead);
    Random random((std::uint64_t{rules.cards.seed} << 32) + static_cast<std::uint64_t>(position.moveNumber()) * 2 +
                  static_cast<std::uint64_t>(mover));
    while (!deck.empty() && std::ssize(hand) < rules.cards.handSizes[mover]) {
        hand.push_back(random.pick(deck));
    }
}

} // namespace rookling
