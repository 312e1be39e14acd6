#include "learning/lesson.h"

#include "learning/progress_standing.h"

namespace rookling {
namespace {

/// Lessons run from easy to hard, so this is an earlier one that takes no more moves, and that she has not met.
const Exercise* easierThan(const Exercise& hard, const Chapter& planned, const Progress& progress)
{
    const Chapter* lesson = lessonWith(hard.id);
    if (!lesson) {
        return nullptr;
    }
    const auto end = lesson->exercises.begin() + (lesson->find(hard.id) - lesson->exercises.data());
    const auto found = std::find_if(lesson->exercises.begin(), end, [&](const Exercise& each) {
        return each.task.par <= hard.task.par && each.needs == hard.needs && progress.of(each.id).stars == 0 &&
               planned.find(each.id) == nullptr;
    });
    return found == end ? nullptr : &*found;
}

/// Changes what is still to come, by how the exercise that `step` has reached went.
void adapt(Lesson& step, const Progress& progress)
{
    std::vector<Exercise>& planned = step.chapter.exercises;
    const auto current = planned.begin() + (step.chapter.find(step.exerciseId) - planned.data());
    const auto next = std::next(current);
    if (wasAStruggle(progress.of(current->id))) {
        if (const Exercise* easier = easierThan(*current, step.chapter, progress)) {
            planned.insert(next, *easier);
        }
        if (step.chapter.demonstration && !std::exchange(step.adapting->wasShownAgain, true)) {
            step.part = Lesson::Part::Demonstration;
        }
    } else if (current != planned.begin() && progress.of(current->id).isFlawless() &&
               progress.of(std::prev(current)->id).isFlawless()) {
        // A new task is never passed over, nor is the last one. Neither is a question, whose answer can be guessed.
        const auto isMoreOfTheSame = [&](const Exercise& each) {
            return each.task.activity() != Activity::Question &&
                   std::ranges::count(planned.begin(), next, each.prompt, &Exercise::prompt) > 0;
        };
        if (next != planned.end()) {
            planned.erase(next, std::find_if_not(next, std::prev(planned.end()), isMoreOfTheSame));
        }
    }
}

} // namespace

void Lesson::setSitting(const Sitting& within)
{
    sitting = within;
    marking = journey().landOf(*within.stop).isGentle ? Marking::Gentle : Marking::ByPar;
}

int thingsFetched(const QString& thing, std::span<const Exercise> exercises, const Progress& progress)
{
    int count = 0;
    for (const Exercise& each : exercises) {
        count += each.props.picture == thing && progress.of(each.id).stars > 0 ? each.task.stars.size() : 0;
    }
    return count;
}

bool wasAStruggle(const ExerciseRecord& record)
{
    return record.stars <= 1 || (record.missed && record.mistakes + record.hints >= 3);
}

const Chapter* lessonWith(const QString& exerciseId)
{
    const auto found = std::ranges::find_if(
        lessonStops(), [&exerciseId](const Chapter& lesson) { return lesson.find(exerciseId) != nullptr; });
    return found == lessonStops().end() ? nullptr : &*found;
}

Lesson firstStep(const Chapter& chapter, const Progress& progress, Switches switches)
{
    using enum Lesson::Part;
    const QStringList ids = chapter.exerciseIds(switches);
    if (chapter.isPuzzles()) {
        // A set that has nothing left to do is played again from its start.
        const QString due = nextPuzzle(ids, progress);
        return {chapter, Exercise, due.isEmpty() ? ids.first() : due, due.isEmpty()};
    }
    const auto unfinished =
        std::ranges::find_if(ids, [&progress](const QString& id) { return progress.of(id).stars == 0; });
    const QString id = unfinished == ids.end() ? ids.first() : *unfinished;
    return {chapter, id == ids.first() ? Demonstration : Exercise, id};
}

std::optional<Lesson> stepAfter(Lesson step, const Progress& progress, Switches switches)
{
    using enum Lesson::Part;
    if (step.part != Exercise) {
        step.part = Exercise;
        return step;
    }
    step.lastPrompt = step.exercise().translatedPrompt();
    step.lastGoal = step.exercise().task.goal;
    if (step.adapting && step.marking == Lesson::Marking::ByPar) {
        adapt(step, progress);
    }
    const QStringList ids = step.chapter.exerciseIds(switches);
    step.exerciseId =
        step.inOrder ? ids.value(ids.indexOf(step.exerciseId) + 1) : nextPuzzle(ids, progress, step.exerciseId);
    return step.exerciseId.isEmpty() ? std::nullopt : std::optional(step);
}

} // namespace rookling
