#pragma once

#include <QStringList>

namespace rookling {

/// What stands on an exercise's squares in place of stars and walls.
struct Props {
    /// The thing to fetch.
    QString picture = "art/star";
    /// English: its name for a screen reader. Empty for a star.
    QString title = {};
    /// The things in the way, which take turns from square to square.
    QStringList walls = {"art/wall"};

    friend bool operator==(const Props&, const Props&) = default;
};

} // namespace rookling
