#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace rookling {

enum class Color : std::uint8_t { White, Black };
enum class PieceType : std::uint8_t { Pawn, Knight, Bishop, Rook, Queen, King };

inline constexpr std::array allColors{Color::White, Color::Black};
inline constexpr std::array allPieceTypes{PieceType::Pawn, PieceType::Knight, PieceType::Bishop,
                                          PieceType::Rook, PieceType::Queen,  PieceType::King};
inline constexpr std::array promotionTypes{PieceType::Queen, PieceType::Rook, PieceType::Bishop, PieceType::Knight};

struct Piece {
    Color color = Color::White;
    PieceType type = PieceType::Pawn;

    friend constexpr bool operator==(Piece, Piece) = default;
};

constexpr Color opposite(Color color)
{
    return color == Color::White ? Color::Black : Color::White;
}

/// An array with one entry for each value of an enum, indexed by that enum alone.
template <typename Key, typename Value, std::size_t Size> struct EnumArray {
    std::array<Value, Size> values{};

    constexpr Value& operator[](Key key) { return values[static_cast<std::size_t>(key)]; }
    constexpr const Value& operator[](Key key) const { return values[static_cast<std::size_t>(key)]; }
    friend constexpr bool operator==(const EnumArray&, const EnumArray&) = default;
};

template <typename Value> using ByColor = EnumArray<Color, Value, 2>;
template <typename Value> using ByPieceType = EnumArray<PieceType, Value, 6>;

/// The value that children are taught. The king has none.
constexpr int pointValue(PieceType type)
{
    constexpr ByPieceType<int> points{{1, 3, 3, 5, 9, 0}};
    return points[type];
}

} // namespace rookling
