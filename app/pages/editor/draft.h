#pragma once

#include "rules/rule_set.h"

namespace rookling {

/// A position while it is being set up, which may well be impossible.
class Draft {
public:
    explicit Draft(const Variant& variant);

    const Variant& variant() const { return *m_variant; }
    /// A start position that nobody has changed gives way to the new game's. Any other stays.
    void setVariant(const Variant& variant);

    /// With the castling rights that are both wanted and possible.
    Position position() const;
    void put(Square square, std::optional<Piece> piece);
    void move(Square from, Square to);
    void clear();
    void restart();
    void passTurn() { m_pieces.setSideToMove(opposite(m_pieces.sideToMove())); }

    /// The corners whose rook and king stand at home.
    SquareSet possibleCastlings() const;
    void toggleCastling(Square corner) { m_barredCastlings ^= corner; }

private:
    const Variant* m_variant;
    Position m_pieces;
    /// Kept apart from the pieces, so that lifting a king and putting him back loses nothing.
    SquareSet m_barredCastlings;
};

} // namespace rookling
