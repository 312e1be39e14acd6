#pragma once

#include "rules/move.h"

namespace rookling {

/// Where the pieces stand and who moves: a small value with no history. A king may be absent.
class Position {
public:
    /// An empty board with White to move.
    Position() = default;
    static Position standardStart();

    SquareSet occupied() const { return m_byColor[Color::White] | m_byColor[Color::Black]; }
    SquareSet pieces(Color color) const { return m_byColor[color]; }
    SquareSet pieces(PieceType type) const { return m_byType[type]; }
    SquareSet pieces(Color color, PieceType type) const { return m_byColor[color] & m_byType[type]; }
    SquareSet diagonalSliders() const { return pieces(PieceType::Bishop) | pieces(PieceType::Queen); }
    SquareSet straightSliders() const { return pieces(PieceType::Rook) | pieces(PieceType::Queen); }

    std::optional<Piece> pieceAt(Square square) const
    {
        if (!occupied().contains(square)) {
            return std::nullopt;
        }
        return Piece{pieces(Color::White).contains(square) ? Color::White : Color::Black, typeAt(square)};
    }

    /// The square must be occupied.
    PieceType typeAt(Square square) const
    {
        for (const PieceType type : allPieceTypes) {
            if (m_byType[type].contains(square)) {
                return type;
            }
        }
        return PieceType::King;
    }

    std::optional<Square> king(Color color) const
    {
        const SquareSet kings = pieces(color, PieceType::King);
        return kings.any() ? std::optional(kings.first()) : std::nullopt;
    }

    Color sideToMove() const { return m_sideToMove; }
    /// The corners whose rooks still have the right to castle.
    SquareSet castlingRooks() const { return m_castlingRooks; }
    std::optional<Square> enPassant() const { return m_enPassant; }
    /// Plies since the last capture or pawn move.
    int halfmoveClock() const { return m_halfmoveClock; }
    int moveNumber() const { return m_moveNumber; }

    void put(Square square, Piece piece);
    void remove(Square square);
    void setSideToMove(Color color) { m_sideToMove = color; }
    void setCastlingRooks(SquareSet corners) { m_castlingRooks = corners; }
    void setEnPassant(std::optional<Square> square) { m_enPassant = square; }
    void setHalfmoveClock(int plies) { m_halfmoveClock = plies; }
    void setMoveNumber(int number) { m_moveNumber = number; }

    /// The pieces of `color` that attack `square`, pinned or not, when `blockers` are what stands in the way.
    SquareSet attackers(Square square, Color color, SquareSet blockers) const;
    SquareSet attackers(Square square, Color color) const { return attackers(square, color, occupied()); }
    /// The pieces that attack the king of `color`; none if it has no king.
    SquareSet kingAttackers(Color color) const;

    /// What `move` would take.
    std::optional<Piece> capturedBy(Move move) const { return pieceAt(move.captureSquare()); }
    /// The position after `move`, which is not checked. It names an en passant square whenever an enemy pawn stands
    /// beside a double step; normalized() drops one that the rules do not let anyone use.
    Position after(Move move) const;
    /// The same pieces with the other side to move.
    Position afterPass() const;

    /// Whether this counts as the same position for repetition: the move counts do not matter.
    bool repeats(const Position& other) const;
    /// Equal for positions that repeat each other.
    std::uint64_t hash() const;

    friend bool operator==(const Position&, const Position&) = default;

private:
    ByPieceType<SquareSet> m_byType;
    ByColor<SquareSet> m_byColor;
    SquareSet m_castlingRooks;
    int m_halfmoveClock = 0;
    int m_moveNumber = 1;
    std::optional<Square> m_enPassant;
    Color m_sideToMove = Color::White;
};

/// The squares that one castling uses.
struct CastlingPath {
    Square kingFrom;
    Square kingTo;
    Square rookFrom;
    Square rookTo;

    /// The castling on the rank and the side of the board where `square` lies.
    static constexpr CastlingPath towards(Square square)
    {
        const int rank = rankOf(square);
        const bool kingside = fileOf(square) > 4;
        return {squareAt(4, rank), squareAt(kingside ? 6 : 2, rank), squareAt(kingside ? 7 : 0, rank),
                squareAt(kingside ? 5 : 3, rank)};
    }
};

} // namespace rookling
