#pragma once

#include "content/chapter.h"
#include "tasks/playground.h"

namespace rookling {

/// A stable name, such as "safe-path".
QString idOf(playground::Kind kind);
/// The playground's tasks with their words. Each exercise's id is its seed, and they count up from `firstSeed`.
Chapter playgroundChapter(int level, std::uint64_t firstSeed, int count, const playground::Taught& taught);

} // namespace rookling
