#pragma once

#include "rules/square.h"

#include <algorithm>
#include <optional>

namespace rookling {

/// A move as the generator makes it. Castling is the king's move of two squares.
class Move {
public:
    enum class Kind : std::uint8_t { Ordinary, Promotion, EnPassant, Castling };

    /// Left unset, so that a MoveList costs nothing to make. `Move{}` is zero, which no real move equals.
    Move() = default;
    constexpr Move(Square from, Square to, Kind kind = Kind::Ordinary) : m_bits(pack(from, to, kind, 0)) {}
    constexpr Move(Square from, Square to, PieceType promotion)
        : m_bits(pack(from, to, Kind::Promotion, static_cast<int>(promotion) - 1))
    {
    }

    constexpr Square from() const { return static_cast<Square>(m_bits & 63); }
    constexpr Square to() const { return static_cast<Square>((m_bits >> 6) & 63); }
    constexpr Kind kind() const { return static_cast<Kind>((m_bits >> 12) & 3); }
    constexpr std::optional<PieceType> promotion() const
    {
        return kind() == Kind::Promotion ? std::optional(static_cast<PieceType>((m_bits >> 14) + 1)) : std::nullopt;
    }
    constexpr bool underpromotes() const { return promotion().value_or(PieceType::Queen) != PieceType::Queen; }
    /// Where a captured piece stands: the target, except for en passant.
    constexpr Square captureSquare() const
    {
        return kind() == Kind::EnPassant ? squareAt(fileOf(to()), rankOf(from())) : to();
    }

    friend constexpr bool operator==(Move, Move) = default;

private:
    static constexpr std::uint16_t pack(Square from, Square to, Kind kind, int promotion)
    {
        return static_cast<std::uint16_t>(static_cast<int>(from) | static_cast<int>(to) << 6 |
                                          static_cast<int>(kind) << 12 | promotion << 14);
    }

    std::uint16_t m_bits;
};

/// A move as a person or a file asks for it, legal or not.
struct MoveRequest {
    Square from = Square::A1;
    Square to = Square::A1;
    std::optional<PieceType> promotion = std::nullopt;

    friend constexpr bool operator==(const MoveRequest&, const MoveRequest&) = default;
};

/// The moves of one position, without allocation.
// NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): only the first m_size moves are ever read.
class MoveList {
public:
    /// A valid position has at most 16 pieces a side, and no piece has more than 27 moves.
    static constexpr std::size_t capacity = std::size_t{16} * 27;

    void add(Move move) { m_moves[m_size++] = move; }
    std::size_t size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    bool contains(Move move) const { return std::find(begin(), end(), move) != end(); }
    Move operator[](std::size_t index) const { return m_moves[index]; }
    Move* begin() { return m_moves.data(); }
    Move* end() { return m_moves.data() + m_size; }
    const Move* begin() const { return m_moves.data(); }
    const Move* end() const { return m_moves.data() + m_size; }

private:
    std::array<Move, capacity> m_moves;
    std::size_t m_size = 0;
};

} // namespace rookling
