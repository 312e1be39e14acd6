#pragma once

#include "rules/rule_set.h"

#include <vector>

namespace rookling {

/// The piece cards that both sides hold in one position: a small value, so that undo only drops it.
class Hands {
public:
    /// Deals to the side that begins.
    Hands(const Position& start, const RuleSet& rules) { deal(start, rules); }

    /// Only the side to move has a full hand.
    const std::vector<PieceType>& of(Color color) const { return m_cards[color]; }
    /// The pieces that the side to move may choose from: all of them without cards, or while its king is attacked.
    SquareSet freePieces(const Position& position, const RuleSet& rules) const;
    /// The hands once `move` has led from `before` to `after`.
    Hands after(const Position& before, Move move, const Position& after, const RuleSet& rules) const;

private:
    void deal(const Position& position, const RuleSet& rules);

    ByColor<std::vector<PieceType>> m_cards;
};

} // namespace rookling
