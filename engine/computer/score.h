#pragma once

namespace rookling {

/// Hundredths of a pawn, for the side to move.
using Score = int;

/// No line of the search is longer.
inline constexpr int maxSearchPlies = 96;
/// A game won now. Each ply until the win takes one off, so that the quickest win scores best.
inline constexpr Score winScore = 30'000;
inline constexpr Score infiniteScore = winScore + 1;

constexpr bool isWin(Score score)
{
    return score >= winScore - 2 * maxSearchPlies;
}

constexpr bool isLoss(Score score)
{
    return isWin(-score);
}

constexpr bool isDecisive(Score score)
{
    return isWin(score) || isLoss(score);
}

/// The score must be decisive.
constexpr int pliesToEnd(Score score)
{
    return winScore - (score < 0 ? -score : score);
}

} // namespace rookling
