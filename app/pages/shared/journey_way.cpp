#include "pages/shared/journey_way.h"

#include "content/variants.h"
#include "family/family.h"
#include "learning/journey_progress.h"
#include "learning/sitting_clock.h"
#include "pages/services.h"
#include "session/pace.h"

namespace rookling {
namespace {

/// The game goes on the family's board, where it outlasts the sitting and the program. Its origin leads back.
Destination gameOfStep(Services& services, const JourneyStep& step)
{
    const Family& family = services.family;
    for (const WaitingGame& begun : family.activePlayer().waiting.games) {
        if (begun.originId == step.id) {
            return to::Waiting{begun};
        }
    }
    const Variant& variant = *findVariant(step.subject);
    return to::Board{newGame(family, variant,
                             seatsAgainst(family, friendOnJourney(step, family.activePlayer()), variant),
                             services.pace.chance.generate(), {Origin::Purpose::Journey, step.id})};
}

Lesson within(Lesson lesson, const Sitting& sitting)
{
    lesson.setSitting(sitting);
    return lesson;
}

Destination pageOf(Services& services, const Sitting& sitting)
{
    if (sitting.step == nullptr) {
        return to::Journey{sitting.stop};
    }
    if (sitting.step->kind == JourneyStep::Kind::Story) {
        return to::Story{sitting.step->subject, sitting};
    }
    if (sitting.step->kind == JourneyStep::Kind::Game) {
        return gameOfStep(services, *sitting.step);
    }
    const Family& family = services.family;
    const Player& player = family.activePlayer();
    return within(lessonFor(*sitting.step, journeyOf(family, player), family.progress(player.id), player.switches),
                  sitting);
}

} // namespace

Destination goOnWithJourney(Services& services)
{
    const JourneyProgress onJourney = journeyOf(services.family, services.family.activePlayer());
    return takeUp(services, Sitting::begin(services.family, onJourney.here(), onJourney.sittingAt(onJourney.here())));
}

Destination takeUp(Services& services, Sitting sitting)
{
    services.sittingClock.keepRunning();
    sitting.advance(services.family);
    return pageOf(services, sitting);
}

Destination afterStep(Services& services, Sitting sitting)
{
    sitting.advance(services.family);
    if (!services.sittingClock.isTimeToRest(sitting.step == nullptr)) {
        return pageOf(services, sitting);
    }
    if (const JourneyStep* next = std::exchange(sitting.step, nullptr)) {
        sitting.stepsLeft.prepend(next);
    }
    return to::Rest{sitting};
}

Destination afterGame(Services& services, const JourneyStep& game)
{
    const Player& player = services.family.activePlayer();
    const Sitting sitting = Sitting::afterGame(services.family, game);
    if (!player.journey.missedWin) {
        return afterStep(services, sitting);
    }
    return within(easyGoAfter(game, journeyOf(services.family, player), player.switches), sitting);
}

} // namespace rookling
