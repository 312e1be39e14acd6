#pragma once

#include "computer/occasion.h"
#include "computer/player.h"

#include <QStringList>

#include <vector>

namespace rookling {

/// A computer friend, as resources/activities/friends.json describes it.
struct Friend {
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

inline constexpr int weakestLevel = 1;
inline int strongestLevel()
{
    return friends().back().level;
}

} // namespace rookling
