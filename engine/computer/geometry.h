#pragma once

#include "rules/attacks.h"
#include "rules/position.h"

#include <algorithm>
#include <cstdlib>

namespace rookling {

/// The king steps from one square to another.
inline int stepsBetween(Square a, Square b)
{
    return std::max(std::abs(fileOf(a) - fileOf(b)), std::abs(rankOf(a) - rankOf(b)));
}

/// From 0 for the outer files or ranks to 3 for the middle ones.
constexpr int linesFromEdge(int fileOrRank)
{
    return std::min(fileOrRank, 7 - fileOrRank);
}

/// From 0 in a corner to 6 in the centre.
constexpr int centrality(Square square)
{
    return linesFromEdge(fileOf(square)) + linesFromEdge(rankOf(square));
}

constexpr SquareSet squaresBeside(SquareSet squares)
{
    return towardsFileA(squares) | towardsFileH(squares);
}

/// Every square in front of one of `squares` on its file, as `color` sees it.
constexpr SquareSet squaresAhead(Color color, SquareSet squares)
{
    std::uint64_t bits = forward(color, squares).bits();
    for (const int shift : {8, 16, 32}) {
        bits |= color == Color::White ? bits << shift : bits >> shift;
    }
    return SquareSet(bits);
}

/// Those of `pawns` that none of `enemyPawns` can block or take on their way.
constexpr SquareSet passedAmong(Color color, SquareSet pawns, SquareSet enemyPawns)
{
    return pawns - squaresAhead(opposite(color), enemyPawns | squaresBeside(enemyPawns));
}

inline SquareSet passedPawns(const Position& position, Color color)
{
    return passedAmong(color, position.pieces(color, PieceType::Pawn),
                       position.pieces(opposite(color), PieceType::Pawn));
}

/// What the piece on `square` attacks or guards.
inline SquareSet attacksFrom(const Position& position, Square square)
{
    return attacksOf(*position.pieceAt(square), square, position.occupied());
}

} // namespace rookling
