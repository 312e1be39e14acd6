#pragma once

#include "learning/lesson.h"

namespace rookling {

inline constexpr const char* mixedTitle = QT_TRANSLATE_NOOP("Activities", "Surprise mix");
/// How many puzzles make one sitting of the mixed set.
inline constexpr std::size_t mixedRoundSize = 8;

/// A round of puzzles from all sets, with up to two that she has missed. Neither its prompts nor its page of the rule
/// book give a theme away.
Lesson mixedRound(const Progress& progress, int level);
/// Deals the puzzle that `step` has reached again, and in a mixed round all later ones, as near to `level` as they can
/// be. It is never `justSeen`.
void dealAtLevel(Lesson& step, const Progress& progress, int level, const QString& justSeen = {});

} // namespace rookling
