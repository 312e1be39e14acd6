#pragma once

#include "content/stickers.h"
#include "family/player.h"
#include "family/progress.h"

namespace rookling {

/// How much of a goal a player has done, from 0 to its count.
int stepsTowards(const StickerGoal& goal, const Player& player, const Progress& progress);
/// The ids of the stickers whose goals she has reached, and which are not in her album yet.
QStringList stickersDue(const Player& player, const Progress& progress);

/// Whether the goal needs a rule that is switched off.
bool isSwitchedOff(const StickerGoal& goal, Switches switches);

/// The sticker that unlocks it; null if every player has it from the start.
const Sticker* stickerFor(BoardStyle board);
const Sticker* stickerFor(Hat hat);

} // namespace rookling
