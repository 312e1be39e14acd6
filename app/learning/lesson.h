#pragma once

#include "content/chapter.h"
#include "content/journey.h"
#include "family/progress.h"
#include "learning/sitting.h"

#include <span>

namespace rookling {

class JourneyProgress;

/// Where a child is in a lesson or a set of puzzles.
struct Lesson {
    enum class Part : std::uint8_t { Demonstration, Exercise };
    /// A gentle lesson has no par, and stays as long as it is. Tasks that are not marked leave no record.
    enum class Marking : std::uint8_t { ByPar, Gentle, None };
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
    /// What goes on after it, on the journey.
    std::optional<Sitting> sitting = std::nullopt;
    Marking marking = Marking::ByPar;
    /// Whether its puzzles are dealt by her level, which she may change.
    bool followsLevel = false;
    /// Of the exercise before. The prompt is in her language.
    QString lastPrompt = {};
    std::optional<Goal> lastGoal = std::nullopt;

    /// Also sets the marking of the sitting's land.
    void setSitting(const Sitting& within);
    const Exercise& exercise() const { return *chapter.find(exerciseId); }
};

/// A lesson that was left half-way goes on from there.
Lesson firstStep(const Chapter& chapter, const Progress& progress, Switches switches);
/// Nothing once the chapter is at its end. One that adapts grows easier after a struggle, and shorter after two
/// flawless exercises.
std::optional<Lesson> stepAfter(Lesson step, const Progress& progress, Switches switches);

/// What a step of the journey comes to for one child: the beginning of a lesson, some puzzles or a review, as a short
/// chapter of its own that adapts to her.
Lesson lessonFor(const JourneyStep& step, const JourneyProgress& onJourney, const Progress& progress,
                 Switches switches);
/// The easiest exercise of the last lesson before `step`, so that a sitting with a lost game still ends on a win.
Lesson easyGoAfter(const JourneyStep& step, const JourneyProgress& onJourney, Switches switches);

/// How many of `thing` she has fetched in these exercises.
int thingsFetched(const QString& thing, std::span<const Exercise> exercises, const Progress& progress);
bool wasAStruggle(const ExerciseRecord& record);
/// The lesson that has this exercise; null for a puzzle.
const Chapter* lessonWith(const QString& exerciseId);

} // namespace rookling
