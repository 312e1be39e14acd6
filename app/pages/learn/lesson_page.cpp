#include "pages/learn/lesson_page.h"

#include "coach/coach_card.h"
#include "family/family.h"
#include "learning/lesson.h"
#include "pages/services.h"
#include "pages/shared/journey_way.h"

namespace rookling {

LessonPage::LessonPage(Services& services, to::Lesson lesson)
    : Page(services), m_lesson(std::move(lesson)), m_coachCard(new CoachCard(services.narrator, this))
{
    setAccessibleName(translated(m_lesson.chapter.title));
    connect(m_coachCard, &CoachCard::focusFreed, this, qOverload<>(&QWidget::setFocus));
    connect(m_coachCard, &CoachCard::topicRequested, this, [this](Topic topic) { emit visit(to::RuleBook{topic}); });
}

QString LessonPage::introduction() const
{
    return m_coachCard->remark().spoken();
}

const Player& LessonPage::player() const
{
    return services().family.activePlayer();
}

void LessonPage::goToNextStep()
{
    if (m_lesson.isPlayground) {
        emit goOn(to::Playground{});
    } else if (const std::optional<to::Lesson> next =
                   stepAfter(m_lesson, services().family.progress(player().id), player().switches)) {
        emit goOn(*next);
    } else if (m_lesson.sitting) {
        emit goOn(afterStep(services(), *m_lesson.sitting));
    } else {
        emit goBack(ActivityEnd::Completed);
    }
}

Button* LessonPage::makeOverviewButton(Button::Shape shape)
{
    if (m_lesson.isPlayground) {
        Button* home = makeHomeButton();
        home->setShape(shape);
        return home;
    }
    auto* button = m_lesson.chapter.isPuzzles() && !m_lesson.sitting ? new Button(shape, "icons/back", tr("Puzzles"))
                                                                     : new Button(shape, "icons/map", tr("Map"));
    connect(button, &Button::clicked, this, [this] { m_lesson.sitting ? emit goOn(to::Journey{}) : emit goBack(); });
    return button;
}

Button* LessonPage::makeNextTile()
{
    auto* next = new Button(Button::Shape::Tile, "icons/next", tr("Next"));
    next->setTint(theme::mintTint);
    return next;
}

} // namespace rookling
