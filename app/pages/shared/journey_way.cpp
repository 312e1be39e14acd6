#include "pages/shared/journey_way.h"

#include "content/variants.h"
#include "family/family.h"
#include "learning/journey_progress.h"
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

} // namespace

Destination goOnWithJourney(Services& services)
{
    const JourneyProgress onJourney = journeyOf(services.family, services.family.activePlayer());
    return afterStep(services,
                     Sitting::begin(services.family, onJourney.here(), onJourney.sittingAt(onJourney.here())));
}

Destination afterStep(Services& services, Sitting sitting)
{
    Family& family = services.family;
    sitting.advance(family);
    if (sitting.step == nullptr) {
        return to::Journey{sitting.stop};
    }
    if (sitting.step->kind == JourneyStep::Kind::Story) {
        return to::Story{sitting.step->subject, sitting};
    }
    if (sitting.step->kind == JourneyStep::Kind::Game) {
        return gameOfStep(services, *sitting.step);
    }
    const Player& player = family.activePlayer();
    Lesson lesson = lessonFor(*sitting.step, journeyOf(family, player), family.progress(player.id), player.switches);
    lesson.sitting = sitting;
    return lesson;
}

Destination afterGame(Services& services, const JourneyStep& game)
{
    const Player& player = services.family.activePlayer();
    const Sitting sitting = Sitting::afterGame(services.family, game);
    if (!player.journey.missedWin) {
        return afterStep(services, sitting);
    }
    Lesson easy = easyGoAfter(game, journeyOf(services.family, player), player.switches);
    easy.sitting = sitting;
    return easy;
}

} // namespace rookling
