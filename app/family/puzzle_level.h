#pragma once

#include <algorithm>
#include <cmath>

namespace rookling {

/// The difficulty of puzzle that a child solves unaided seven times in ten.
struct PuzzleLevel {
    static constexpr int lowest = 400;
    static constexpr int highest = 2000;
    static constexpr int mostGoes = 20;
    static constexpr int askedStep = 200;

    int difficulty = lowest;
    /// Those near her level. The first few move it furthest.
    int goes = 0;

    void note(int puzzleDifficulty, bool solvedUnaided)
    {
        const double expected = 1 / (1 + std::pow(10, (puzzleDifficulty - difficulty - 150) / 400.0));
        const double weight = 2000.0 / (goes + 3);
        goes += goes < mostGoes && std::abs(puzzleDifficulty - difficulty) < 300 ? 1 : 0;
        shift(static_cast<int>(weight * ((solvedUnaided ? 1 : 0) - expected)));
    }

    void shift(int by) { difficulty = std::clamp(difficulty + by, lowest, highest); }

    friend bool operator==(const PuzzleLevel&, const PuzzleLevel&) = default;
};

} // namespace rookling
