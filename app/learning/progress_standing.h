#pragma once

#include "content/catalogue.h"
#include "family/player.h"
#include "family/progress.h"

#include <QStringList>

namespace rookling {

/// How a player stands at a stop or a set of puzzles. Exercises about a switched-off rule are not counted.
struct Standing {
    int total = 0;
    int tried = 0;
    int finished = 0;
    /// Finished with three stars, and the last time with no mistake or hint.
    int perfect = 0;
    int missed = 0;
    int stars = 0;
    int mistakes = 0;
    int hints = 0;
    /// Progress::turn() at the latest go.
    int turn = 0;

    bool isFinished() const { return total > 0 && finished == total; }
    /// The average stars of a finished chapter, rounded; else 0.
    int rating() const { return isFinished() ? (2 * stars + total) / (2 * total) : 0; }
    /// Finished, or a dozen of a long set are, and three in four of those tried are perfect.
    bool isMastered() const { return (isFinished() || finished >= 12) && 4 * perfect >= 3 * tried; }
    /// A third or more of those tried are not perfect, after at least three setbacks.
    bool isHard() const { return !isMastered() && 3 * (tried - perfect) >= tried && setbacks() >= 3; }
    /// Mistakes, hints and stars not earned.
    int setbacks() const { return mistakes + hints + ExerciseRecord::mostStars * finished - stars; }
};

Standing standingAt(const Chapter& chapter, const Progress& progress, Switches switches);

/// In all lessons, puzzles and homework, those that are gone included.
int starsEarned(const Progress& progress);
/// The first of `chapters` that has an exercise left to finish; null if none has.
const Chapter* firstUnfinished(const std::vector<Chapter>& chapters, const Progress& progress, Switches switches);

/// How many other goes end before a missed puzzle comes round again.
inline constexpr int turnsUntilReturn = 3;

/// Of `ids`, a missed puzzle whose time has come, else the first new one, else the one that was missed longest ago.
/// Never `justSeen`, and empty if nothing is left to do.
QString nextPuzzle(const QStringList& ids, const Progress& progress, const QString& justSeen = {});

} // namespace rookling
