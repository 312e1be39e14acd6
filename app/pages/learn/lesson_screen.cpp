#include "pages/learn/lesson_screen.h"

#include "coach/coach_card.h"
#include "pages/services.h"

namespace rookling {

LessonScreen::LessonScreen(const LessonContext& context)
    : m_context(context), m_coachCard(new CoachCard(context.services.audio, this))
{
    connect(m_coachCard, &CoachCard::focusFreed, this, qOverload<>(&QWidget::setFocus));
}

Button* LessonScreen::makeOverviewButton(Button::Shape shape)
{
    auto* button = m_context.isPuzzles() ? new Button(shape, "icons/back", tr("Puzzles"))
                                         : new Button(shape, "icons/map", tr("Map"));
    connect(button, &Button::clicked, this, &LessonScreen::overviewRequested);
    return button;
}

Button* LessonScreen::makeNextTile()
{
    auto* next = new Button(Button::Shape::Tile, "icons/next", tr("Next"));
    next->setTint(theme::mintTint);
    return next;
}

} // namespace rookling
