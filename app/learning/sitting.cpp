#include "learning/sitting.h"

#include "family/family.h"
#include "learning/journey_progress.h"

namespace rookling {
namespace {

/// Whether all that she has tried of a lesson went without a mistake, a hint or a move too many.
bool wasFlawless(const JourneyStep& lesson, const Progress& progress)
{
    return std::ranges::all_of(lesson.exerciseIds, [&progress](const QString& id) {
        return progress.of(id) == ExerciseRecord() || progress.of(id).isFlawless();
    });
}

} // namespace

Sitting Sitting::begin(Family& family, const JourneyStop& stop, const QList<const JourneyStep*>& steps)
{
    changeJourney(family, family.activePlayer().id, [](JourneyProgress& /*asItIs*/) {});
    return {&stop, nullptr, steps};
}

Sitting Sitting::afterGame(const Family& family, const JourneyStep& game)
{
    Sitting sitting{&journey().stopOf(game)};
    const JourneyProgress onJourney = journeyOf(family, family.activePlayer());
    for (const JourneyStep& each : sitting.stop->steps) {
        if (&each > &game && !onJourney.hasDone(each)) {
            sitting.stepsLeft << &each;
        }
    }
    return sitting;
}

void Sitting::advance(Family& family)
{
    if (step != nullptr) {
        const QString playerId = family.activePlayer().id;
        const bool flawless = step->kind == JourneyStep::Kind::Lesson && wasFlawless(*step, family.progress(playerId));
        changeJourney(family, playerId, [this, flawless](JourneyProgress& onJourney) {
            onJourney.noteDone(*step);
            if (flawless) {
                onJourney.skipPracticeAfter(*step);
            }
        });
        stepsLeft.removeIf([flawless](const JourneyStep* each) { return flawless && each->isPractice; });
    }
    step = stepsLeft.isEmpty() ? nullptr : stepsLeft.takeFirst();
}

} // namespace rookling
