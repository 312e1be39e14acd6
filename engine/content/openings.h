#pragma once

#include "computer/player.h"

#include <QString>

namespace rookling {

/// What the stronger friends play.
const OpeningBook& openingBook();
/// Of the latest position in `game` that has a name, in whichever order its moves came. It is English, or empty.
QString openingOf(const Game& game);

} // namespace rookling
