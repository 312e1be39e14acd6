#pragma once

#include "learning/journey_progress.h"
#include "pages/learn/chapters_page.h"

namespace rookling {

/// The map of the journey, a land at a time.
class JourneyPage : public ChaptersPage {
    Q_OBJECT
public:
    JourneyPage(Services& services, const to::Journey& map);

private:
    JourneyProgress onJourney() const;
    void showOverview() final;
    QWidget* makeLand(const Land& land);
    void showSteps(const JourneyStop& stop);
    void play(const JourneyStop& stop, const QList<const JourneyStep*>& steps);
};

} // namespace rookling
