#include "pages/learn/playground_page.h"

#include "learning/playground_keeper.h"
#include "learning/sitting_clock.h"
#include "pages/services.h"
#include "session/pace.h"

namespace rookling {

PlaygroundPage::PlaygroundPage(Services& services, const to::Playground& playground)
    : ExercisePage(services,
                   playgroundLesson(services.family, services.pace.chance.generate64(), playground.lastPrompt)),
      m_opensParcel(playground.opensParcel)
{
    keepPlaygroundLevel(session(), services.family, services.playTimer);
    services.sittingClock.keepRunning();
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
