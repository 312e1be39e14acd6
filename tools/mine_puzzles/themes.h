#pragma once

#include "scene.h"

#include <span>

namespace rookling::miner {

/// Where a theme is looked for.
enum class Source : std::uint8_t {
    /// A game's positions, and those that another move would have led to.
    Game,
    /// With a third of the pieces lifted off, for the tricks that are rare in a crowd.
    Thinned,
    /// A few moves on, in which one side has gone for the king and the other has not noticed.
    Attack,
    /// With most of the pieces lifted off, since few games last so long.
    Ending,
};

struct Theme {
    /// The id of its set in puzzles.json.
    const char* id = nullptr;
    std::size_t wanted = 0;
    /// The puzzle in a position, if the theme is there. It is quick, and leaves the deep look to isFair().
    std::optional<Puzzle> (*find)(Scene&) = nullptr;
    Source source = Source::Game;
};

/// Where two would take the same position, the earlier gets it.
std::span<const Theme> attackingThemes();
std::span<const Theme> defendingThemes();
std::span<const Theme> quietThemes();

} // namespace rookling::miner
