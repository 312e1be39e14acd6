#pragma once

#include "rules/square.h"

namespace rookling {
namespace tables {

/// Sliding attacks use "kindergarten" bitboards: one multiplication gathers the six inner squares of a line into
/// an index. The tables take 8 KiB, are built by the compiler, and need no special processor instruction.
using LineTable = std::array<std::array<SquareSet, 64>, 8>;

struct Lines {
    SquareSet diagonal;
    SquareSet antiDiagonal;
    SquareSet bishop;
    SquareSet rook;
};

inline constexpr std::uint64_t gatherByFile = 0x0202020202020202ULL;
inline constexpr std::uint64_t gatherByRank = 0x0080402010080400ULL;

/// By file and blockers: the attacked files, whole.
extern const LineTable attackedFiles;
/// By rank and blockers: the attacked squares of the a-file.
extern const LineTable attackedRanks;
extern const BySquare<Lines> lines;
extern const BySquare<SquareSet> knight;
extern const BySquare<SquareSet> king;
extern const BySquare<BySquare<SquareSet>> between;

inline SquareSet slideAcrossFiles(Square square, SquareSet line, SquareSet occupied)
{
    const auto index = static_cast<std::size_t>(((occupied & line).bits() * gatherByFile) >> 58);
    return attackedFiles[static_cast<std::size_t>(fileOf(square))][index] & line;
}

inline SquareSet slideAlongFile(Square square, SquareSet occupied)
{
    const std::uint64_t onFileA = (occupied.bits() >> fileOf(square)) & SquareSet::file(0).bits();
    const auto index = static_cast<std::size_t>((onFileA * gatherByRank) >> 58);
    return SquareSet(attackedRanks[static_cast<std::size_t>(rankOf(square))][index].bits() << fileOf(square));
}

} // namespace tables

/// Moves every square one rank towards the far side of `color`.
constexpr SquareSet forward(Color color, SquareSet squares)
{
    return SquareSet(color == Color::White ? squares.bits() << 8 : squares.bits() >> 8);
}

constexpr SquareSet towardsFileA(SquareSet squares)
{
    return SquareSet((squares - SquareSet::file(0)).bits() >> 1);
}

constexpr SquareSet towardsFileH(SquareSet squares)
{
    return SquareSet((squares - SquareSet::file(7)).bits() << 1);
}

constexpr SquareSet pawnAttacks(Color color, SquareSet pawns)
{
    return forward(color, towardsFileA(pawns) | towardsFileH(pawns));
}

inline SquareSet knightAttacks(Square square)
{
    return tables::knight[square];
}

inline SquareSet kingAttacks(Square square)
{
    return tables::king[square];
}

inline SquareSet bishopAttacks(Square square, SquareSet occupied)
{
    const tables::Lines& lines = tables::lines[square];
    return tables::slideAcrossFiles(square, lines.diagonal, occupied) |
           tables::slideAcrossFiles(square, lines.antiDiagonal, occupied);
}

inline SquareSet rookAttacks(Square square, SquareSet occupied)
{
    return tables::slideAcrossFiles(square, SquareSet::rank(rankOf(square)), occupied) |
           tables::slideAlongFile(square, occupied);
}

/// The squares strictly between two squares on one line, or none.
inline SquareSet between(Square a, Square b)
{
    return tables::between[a][b];
}

inline SquareSet attacksOf(Piece piece, Square square, SquareSet occupied)
{
    switch (piece.type) {
    case PieceType::Pawn: return pawnAttacks(piece.color, square);
    case PieceType::Knight: return knightAttacks(square);
    case PieceType::Bishop: return bishopAttacks(square, occupied);
    case PieceType::Rook: return rookAttacks(square, occupied);
    case PieceType::Queen: return bishopAttacks(square, occupied) | rookAttacks(square, occupied);
    case PieceType::King: return kingAttacks(square);
    }
    return {};
}

} // namespace rookling
