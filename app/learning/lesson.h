#pragma once

#include "content/chapter.h"
#include "family/progress.h"

namespace rookling {

/// Where a child is in a lesson or a set of puzzles.
struct Lesson {
    enum class Part : std::uint8_t { Demonstration, Exercise };
    struct Adapting {
        bool wasShownAgain;
    };

    Chapter chapter;
    Part part = Part::Exercise;
    /// The exercise that she has reached.
    QString exerciseId = {};
    /// Whether each exercise leads to the one after it. Else missed puzzles come round again.
    bool inOrder = true;
    /// Set on the journey, where the exercises to come follow how she is doing.
    std::optional<Adapting> adapting = std::nullopt;
};

/// A lesson that was left half-way goes on from there.
Lesson firstStep(const Chapter& chapter, const Progress& progress, Switches switches);
/// Nothing once the chapter is at its end. One that adapts grows easier after a struggle, and shorter after two
/// flawless exercises.
std::optional<Lesson> stepAfter(Lesson step, const Progress& progress, Switches switches);

/// Three stars, and the last time with no mistake or hint.
bool isFlawless(const ExerciseRecord& record);
/// The lesson that has this exercise; null for a puzzle.
const Chapter* lessonWith(const QString& exerciseId);

} // namespace rookling
