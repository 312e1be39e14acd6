#pragma once

#include "rules/piece.h"

#include <bit>
#include <cstdint>
#include <initializer_list>

namespace rookling {

// clang-format off
enum class Square : std::uint8_t {
    A1, B1, C1, D1, E1, F1, G1, H1,
    A2, B2, C2, D2, E2, F2, G2, H2,
    A3, B3, C3, D3, E3, F3, G3, H3,
    A4, B4, C4, D4, E4, F4, G4, H4,
    A5, B5, C5, D5, E5, F5, G5, H5,
    A6, B6, C6, D6, E6, F6, G6, H6,
    A7, B7, C7, D7, E7, F7, G7, H7,
    A8, B8, C8, D8, E8, F8, G8, H8,
};
// clang-format on

template <typename Value> using BySquare = EnumArray<Square, Value, 64>;

/// Files and ranks count from 0: a1 is file 0, rank 0.
constexpr int fileOf(Square square)
{
    return static_cast<int>(square) & 7;
}

constexpr int rankOf(Square square)
{
    return static_cast<int>(square) >> 3;
}

constexpr bool isOnBoard(int file, int rank)
{
    return file >= 0 && file < 8 && rank >= 0 && rank < 8;
}

constexpr Square squareAt(int file, int rank)
{
    return static_cast<Square>(rank * 8 + file);
}

/// The square that is to `color` what `square` is to White: e1 becomes e8 for Black.
constexpr Square relativeTo(Color color, Square square)
{
    return color == Color::White ? square : squareAt(fileOf(square), 7 - rankOf(square));
}

/// The rank as `color` counts it from its own side.
constexpr int relativeRank(Color color, Square square)
{
    return rankOf(relativeTo(color, square));
}

/// A bitboard: any set of squares, iterated from a1 to h8.
class SquareSet {
public:
    class Iterator {
    public:
        constexpr explicit Iterator(std::uint64_t bits) : m_bits(bits) {}
        constexpr Square operator*() const { return static_cast<Square>(std::countr_zero(m_bits)); }
        constexpr Iterator& operator++()
        {
            m_bits &= m_bits - 1;
            return *this;
        }
        friend constexpr bool operator==(Iterator, Iterator) = default;

    private:
        std::uint64_t m_bits;
    };

    constexpr SquareSet() = default;
    constexpr explicit SquareSet(std::uint64_t bits) : m_bits(bits) {}
    // NOLINTNEXTLINE(google-explicit-constructor): a square is a set of one.
    constexpr SquareSet(Square square) : m_bits(std::uint64_t{1} << static_cast<unsigned>(square)) {}
    constexpr SquareSet(std::initializer_list<Square> squares)
    {
        for (const Square square : squares) {
            *this |= square;
        }
    }

    static constexpr SquareSet all() { return ~SquareSet(); }
    static constexpr SquareSet file(int index) { return SquareSet(0x0101010101010101ULL << index); }
    static constexpr SquareSet rank(int index) { return SquareSet(0xffULL << (8 * index)); }
    static constexpr SquareSet lightSquares() { return SquareSet(0x55aa55aa55aa55aaULL); }

    constexpr std::uint64_t bits() const { return m_bits; }
    constexpr bool empty() const { return m_bits == 0; }
    constexpr bool any() const { return m_bits != 0; }
    constexpr bool hasSeveral() const { return (m_bits & (m_bits - 1)) != 0; }
    constexpr bool contains(Square square) const { return (*this & square).any(); }
    /// The set must not be empty.
    constexpr Square first() const { return *begin(); }

    constexpr int size() const
    {
#if defined(__POPCNT__) || defined(__aarch64__)
        return std::popcount(m_bits);
#else
        // Baseline x86-64 has no instruction for this, and std::popcount then becomes a library call.
        const std::uint64_t pairs = m_bits - ((m_bits >> 1) & 0x5555555555555555ULL);
        const std::uint64_t nibbles = (pairs & 0x3333333333333333ULL) + ((pairs >> 2) & 0x3333333333333333ULL);
        return static_cast<int>((((nibbles + (nibbles >> 4)) & 0x0f0f0f0f0f0f0f0fULL) * 0x0101010101010101ULL) >> 56);
#endif
    }

    constexpr Iterator begin() const
    {
        return Iterator(m_bits);
    }
    static constexpr Iterator end()
    {
        return Iterator(0);
    }

    constexpr SquareSet operator~() const
    {
        return SquareSet(~m_bits);
    }
    friend constexpr SquareSet operator&(SquareSet a, SquareSet b)
    {
        return SquareSet(a.m_bits & b.m_bits);
    }
    friend constexpr SquareSet operator|(SquareSet a, SquareSet b)
    {
        return SquareSet(a.m_bits | b.m_bits);
    }
    friend constexpr SquareSet operator^(SquareSet a, SquareSet b)
    {
        return SquareSet(a.m_bits ^ b.m_bits);
    }
    friend constexpr SquareSet operator-(SquareSet a, SquareSet b)
    {
        return a & ~b;
    }
    constexpr SquareSet& operator&=(SquareSet other)
    {
        return *this = *this & other;
    }
    constexpr SquareSet& operator|=(SquareSet other)
    {
        return *this = *this | other;
    }
    constexpr SquareSet& operator^=(SquareSet other)
    {
        return *this = *this ^ other;
    }
    constexpr SquareSet& operator-=(SquareSet other)
    {
        return *this = *this - other;
    }
    friend constexpr bool operator==(SquareSet, SquareSet) = default;

private:
    std::uint64_t m_bits = 0;
};

/// The rank where the pawns of `color` finish.
constexpr SquareSet farRank(Color color)
{
    return SquareSet::rank(color == Color::White ? 7 : 0);
}

} // namespace rookling
