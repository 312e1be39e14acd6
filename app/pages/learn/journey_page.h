#pragma once

#include "learning/journey_progress.h"
#include "pages/learn/chapters_page.h"

namespace rookling {

/// The map of the journey, a land at a time. It also leads through a sitting: each step lies over it and comes back to
/// it, and the map shows again when the sitting is over or the child leaves.
class JourneyPage : public ChaptersPage {
    Q_OBJECT

public:
    JourneyPage(Services& services, to::Journey::Entry entry);

    /// Goes on to a step, unless the map was asked for. For once the Navigator listens to the page.
    void begin();
    void resume(ActivityEnd end) override;

private:
    Progress progress() const;
    JourneyProgress onJourney() const;
    void changeTraveller(const std::function<void(JourneyProgress&)>& change);

    void showOverview() final;
    QWidget* makeLand(const Land& land);
    void showSteps(const JourneyStop& stop);

    void play(const JourneyStop& stop, const QList<const JourneyStep*>& steps);
    void playNextStep();
    void playGame(const JourneyStep& step);
    void goOnAfterGame();
    void celebrate();

    to::Journey::Entry m_entry;
    /// The sitting: its stop, the step that is being played if it is one of the journey's, and those to come.
    const JourneyStop* m_stop = nullptr;
    const JourneyStep* m_step = nullptr;
    QList<const JourneyStep*> m_stepsLeft;
};

} // namespace rookling
