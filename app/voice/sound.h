#pragma once

#include <cstdint>

namespace rookling {

enum class Sound : std::uint8_t {
    Move,
    Capture,
    Refusal,
    Danger,
    Win,
    Whirl,
    // The character pieces.
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
    Cheer,
    Castle,
    Promote,
    // A computer friend.
    Pleased,
    Surprised,
    Worried,
    Crowning,
};

} // namespace rookling
