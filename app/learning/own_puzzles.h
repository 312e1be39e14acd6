#pragma once

#include "content/chapter.h"
#include "family/mistake_log.h"

namespace rookling {

/// A short set of the puzzles from her own games that are due. It has no exercises if none is.
Chapter ownPuzzles(const MistakeLog& log, QDate today);

} // namespace rookling
