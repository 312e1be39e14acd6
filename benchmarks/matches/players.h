#pragma once

#include "rules/game.h"

#include <QString>

#include <chrono>
#include <functional>

namespace rookling::matches {

/// Gives a move in a game that is not over, or nothing if the player has broken down.
using Player = std::function<std::optional<Move>(const Game& game, std::uint64_t seed)>;

/// Wins at once if it can, else takes the biggest piece, else moves at random.
Player novice();
Player friendAtNotch(int level, int notch);
Player computerFriend(int level, std::optional<std::chrono::milliseconds> moveTime);
/// A UCI program held to `elo`. Empty if it does not start.
Player uciProgram(const QString& path, int elo, std::chrono::milliseconds moveTime);

} // namespace rookling::matches
