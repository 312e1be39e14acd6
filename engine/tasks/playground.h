#pragma once

#include "tasks/task.h"

/// Tasks without end, each made from a seed and proved.
namespace rookling::playground {

inline constexpr int highestLevel = 10;

enum class Kind : std::uint8_t { Fetch, Chain, TapAttacked, SafePath, WhoIsInDanger, PlaceCheck, PlaceMate };

/// All that a task may use. The defaults are those of a child who knows it all.
struct Taught {
    /// The rook, which comes first on the journey, is used even if this lacks it.
    std::vector<PieceType> pieces{allPieceTypes.begin(), allPieceTypes.end()};
    /// That the other side's pieces can capture hers.
    bool danger = true;
    bool check = true;
    bool mate = true;
};

struct Made {
    Kind kind = Kind::Fetch;
    Task task;
};

/// The same arguments give the same task everywhere. `level` is from 1 to highestLevel.
Made make(int level, std::uint64_t seed, const Taught& taught = {});

/// The hidden level. A miss takes it back as far as seven successes take it on, so it settles where she solves seven
/// in eight. Until her first miss it climbs faster.
struct Standing {
    static constexpr int pointsPerLevel = 8;
    static constexpr int mostPoints = highestLevel * pointsPerLevel - 1;

    int points = 0;
    bool hasMissed = false;

    int level() const { return 1 + points / pointsPerLevel; }
    void note(bool succeeded);
    friend bool operator==(const Standing&, const Standing&) = default;
};

} // namespace rookling::playground
