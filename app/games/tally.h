#pragma once

#include "family/results_log.h"

#include <optional>

namespace rookling {

class Family;

/// All the games that two people have finished together.
struct Tally {
    ByColor<int> wins;
    int draws = 0;

    int games() const { return wins[Color::White] + wins[Color::Black] + draws; }
};

/// The games between two seats, the oldest first and as White sees them, from the log of a player of the family.
QList<GameResult> gamesBetween(const Family& family, const Seats& seats);
/// Counts `record` too if it is finished. Nothing against a computer friend, between two guests, or if a grown-up has
/// switched the tally off.
std::optional<Tally> tallyOf(const Family& family, const GameRecord& record);

} // namespace rookling
