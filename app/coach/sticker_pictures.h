#pragma once

#include "widgets/art.h"

namespace rookling {

struct Sticker;

art::Picture stickerPicture(const Sticker& sticker);
/// The sticker without its colours, for one that is still to be earned.
art::Picture stickerShadow(const Sticker& sticker);

/// An empty board in its surroundings.
art::Picture boardSample(BoardStyle style);
/// The board or the hat that comes with a sticker; null if none does.
art::Picture rewardPicture(const Sticker& sticker);

} // namespace rookling
