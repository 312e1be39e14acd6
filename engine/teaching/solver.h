#pragma once

#include "pgn/imported_game.h"

namespace rookling::teaching {

/// Holds what solverOf() found, so that it need not search again.
inline constexpr auto solverTag = "RooklingSolver";

/// Whether it is one of Lichess's interactive lessons, in which the pupil plays a whole line.
bool isLesson(const pgn::ImportedGame& imported);
/// The side whose moves the child has to find. The game must have a move.
Color solverOf(const pgn::ImportedGame& imported);

} // namespace rookling::teaching
