#pragma once

#include "content/chapter.h"
#include "family/progress.h"

namespace rookling {

inline constexpr const char* mixedTitle = QT_TRANSLATE_NOOP("Activities", "Surprise mix");
/// How many puzzles make one sitting of the mixed set.
inline constexpr std::size_t mixedRoundSize = 8;

/// A round of puzzles from all `sets`, at the level that her earlier puzzles show, with up to two that she has missed.
/// Neither its prompts nor its page of the rule book give a theme away.
Chapter mixedRound(const std::vector<Chapter>& sets, const Progress& progress);

} // namespace rookling
