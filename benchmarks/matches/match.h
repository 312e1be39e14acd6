#pragma once

#include "players.h"

namespace rookling::matches {

/// In plies. It then counts as a draw.
inline constexpr int longestGame = 300;

/// The games of a match as its first player sees them.
struct Tally {
    int wins = 0;
    int draws = 0;
    int losses = 0;

    /// "+70 =10 -20 in 100 games: 75.0% ± 7.9", with a 95% margin.
    QString summary() const;
};

/// Colours alternate, and each player has a fresh seed in each game. A draw that could be claimed counts as one, and
/// so do 300 plies. Nothing if a player breaks down.
std::optional<Tally> playMatch(const Variant& variant, const Player& first, const Player& second, int games,
                               std::uint64_t seed);

} // namespace rookling::matches
