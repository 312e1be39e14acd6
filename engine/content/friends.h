#pragma once

#include "computer/occasion.h"
#include "computer/player.h"

#include <QStringList>

#include <vector>

namespace rookling {

/// A computer friend, as resources/activities/friends.json describes it.
struct Friend {
    /// Who it is in the recordings.
    QString role() const { return "friend-" + QString::number(level); }

    /// Its place on the ladder. Saved games know a friend by this.
    int level = 0;
    /// English: show translated(name) and translated(about).
    QString name;
    QString about;
    QString picture;
    /// Of its voice, from -1 to 1. The coach's is 0.
    double pitch = 0;
    Strength strength = {};
    /// English, as the name is.
    EnumArray<Occasion, QString, allOccasions.size()> lines = {};
    /// What it says when it is tapped.
    QStringList answers = {};
};

/// The ladder, the easiest first.
const std::vector<Friend>& friends();
/// There must be a friend of that level.
const Friend& friendOfLevel(int level);
inline const Strength& strengthOf(int level)
{
    return friendOfLevel(level).strength;
}

/// Strength is a dial, of which each friend covers the notches up to this far on either side of its level.
inline constexpr int furthestNotch = 2;
/// How a friend plays one turn at that notch. It keeps its habits, and on some turns, which `seed` chooses, sees as
/// well as the next friend up or down.
Strength strengthAt(int level, int notch, std::uint64_t seed);

inline constexpr int weakestLevel = 1;
inline int strongestLevel()
{
    return friends().back().level;
}

} // namespace rookling
