#pragma once

#include "content/journey.h"

namespace rookling {

class Family;

/// What the active player does at one stop in one go. It is a value, which each step's page hands on to the next.
struct Sitting {
    const JourneyStop* stop = nullptr;
    /// The one that is being played. Null before the first, after the last, and in an easy go after a lost game.
    const JourneyStep* step = nullptr;
    QList<const JourneyStep*> stepsLeft = {};

    /// From then on, her place no longer follows from her stars.
    static Sitting begin(Family& family, const JourneyStop& stop, const QList<const JourneyStep*>& steps);
    /// What is left of the stop after its `game`, which may have outlasted the program.
    static Sitting afterGame(const Family& family, const JourneyStep& game);

    /// Saves that `step` is done, and goes to the next. A flawless lesson lets her off its practice.
    void advance(Family& family);
};

} // namespace rookling
