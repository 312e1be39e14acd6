#pragma once

#include "learning/journey_progress.h"
#include "learning/lesson.h"

namespace rookling {

// The exercises that the journey's steps come to for one child.

/// The beginning of a lesson, some puzzles or a review, as a short chapter of its own that adapts to her.
Lesson lessonFor(const JourneyStep& step, const JourneyProgress& onJourney, const Progress& progress,
                 Switches switches);
/// The easiest exercise of the last lesson before `step`, so that a sitting with a lost game still ends on a win.
Lesson easyGoAfter(const JourneyStep& step, const JourneyProgress& onJourney, Switches switches);
/// Whether all that she has tried of a lesson went without a mistake, a hint or a move too many.
bool wasFlawless(const JourneyStep& lesson, const Progress& progress);

} // namespace rookling
