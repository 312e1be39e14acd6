#pragma once

#include "session/game_record.h"

#include <optional>

namespace rookling {

class Family;

/// All the games that two people have finished together.
struct Tally {
    ByColor<int> wins;
    int draws = 0;

    int games() const { return wins[Color::White] + wins[Color::Black] + draws; }
};

/// The coach's head start between two people at one board. Each number is a Terms::headStartStep.
struct HeadStartAdvice {
    /// In their latest game.
    int last = 0;
    /// For their next: smaller than `last` once the weaker one has begun to win.
    int next = 0;
    /// A larger one, after a run of one-sided games.
    std::optional<int> proposed = std::nullopt;
};

/// What `color` goes without at `step`, named from White's side.
SquareSet piecesGivenAt(int step, Color color);

bool haveFinishedAGameTogether(const Family& family, const Seats& seats);
/// Counts `record` too if it is finished. Nothing against a computer friend, between two guests, or if a grown-up has
/// switched the tally off.
std::optional<Tally> tallyOf(const Family& family, const GameRecord& record);
/// All zero where a grown-up has set a head start herself, or has switched the coach's off.
HeadStartAdvice headStartAdviceFor(const Family& family, const Seats& seats);

} // namespace rookling
