#pragma once

#include "pages/page.h"
#include "widgets/button.h"

namespace rookling {

/// One step of a stop or of a set of puzzles, at which the coach speaks.
class LessonPage : public Page {
    Q_OBJECT

public:
    LessonPage(Services& services, to::Lesson lesson);

    QString introduction() const override;
    bool mayBeFinished() const override { return true; }

protected:
    const to::Lesson& lesson() const { return m_lesson; }
    CoachCard& coachCard() const { return *m_coachCard; }
    /// To the next step, or back with the chapter completed.
    virtual void goToNextStep();
    /// Back to the map or to the sets of puzzles, or else home.
    Button* makeOverviewButton(Button::Shape shape);
    static Button* makeNextTile();

private:
    void goOnAsPlanned();
    void offerWayBack(const JourneyStop& stop);

    to::Lesson m_lesson;
    CoachCard* m_coachCard;
};

} // namespace rookling
