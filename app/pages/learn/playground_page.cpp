#include "pages/learn/playground_page.h"

#include "board/board_view.h"
#include "family/family.h"
#include "learning/playground_keeper.h"
#include "learning/sitting_clock.h"
#include "pages/services.h"
#include "session/pace.h"
#include "widgets/character.h"

namespace rookling {

PlaygroundPage::PlaygroundPage(Services& services, const to::Playground& playground)
    : ExercisePage(services,
                   playgroundLesson(services.family, services.pace.chance.generate64(), playground.lastPrompt)),
      m_opensParcel(playground.opensParcel)
{
    keepPlaygroundLevel(session(), services.family, services.playTimer);
    services.sittingClock.keepRunning();
    if (m_opensParcel) {
        auto* parcel = new Character(art::named("tale/parcel"), tr("Your parcel"), board().options().motion);
        connect(&session(), &TaskSession::solved, parcel, &Character::wiggle);
        connect(&session(), &TaskSession::solved, this, [this, &services] {
            services.family.changePlayer(player().id, [](Player& solver) { solver.castle.parcelEarned = true; });
        });
        addExtra(parcel);
    }
}

void PlaygroundPage::goToNextStep()
{
    if (m_opensParcel && session().isSolved()) {
        emit goBack(ActivityEnd::Completed);
    } else if (!m_opensParcel && services().sittingClock.isTimeToRest(false)) {
        emit goOn(to::Rest{});
    } else {
        emit goOn(to::Playground{exercise().translatedPrompt(), m_opensParcel});
    }
}

} // namespace rookling
