#pragma once

namespace rookling {

/// A score in hundredths of a pawn, for the side to move.
using Centipawns = int;

/// No line of the search is longer.
inline constexpr int maxSearchPlies = 96;
/// A game won now. Each ply until the win takes one off, so that the quickest win scores best.
inline constexpr Centipawns winScore = 30'000;
inline constexpr Centipawns infiniteScore = winScore + 1;

constexpr bool isWin(Centipawns score)
{
    return score >= winScore - 2 * maxSearchPlies;
}

constexpr bool isLoss(Centipawns score)
{
    return isWin(-score);
}

constexpr bool isDecisive(Centipawns score)
{
    return isWin(score) || isLoss(score);
}

/// The score must be decisive.
constexpr int pliesToEnd(Centipawns score)
{
    return winScore - (score < 0 ? -score : score);
}

} // namespace rookling
