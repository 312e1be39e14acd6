#include "pages/learn/lesson_page.h"

#include "coach/coach_card.h"
#include "family/family.h"
#include "learning/journey_progress.h"
#include "learning/mixed_puzzles.h"
#include "pages/services.h"
#include "pages/shared/journey_way.h"
#include "pages/shared/land_pictures.h"
#include "widgets/sheet.h"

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
    return m_coachCard->remark().saidAtOnce();
}

void LessonPage::goToNextStep()
{
    Family& family = services().family;
    const JourneyStop* back = nullptr;
    if (m_lesson.sitting && m_lesson.part == to::Lesson::Part::Exercise) {
        changeJourney(family, player().id, [&](JourneyProgress& onJourney) {
            onJourney.noteExercise(wasAStruggle(family.progress(player().id).of(m_lesson.exerciseId)));
            back = onJourney.wayBack();
            if (back != nullptr) {
                onJourney.noteStruggle(false); // She is asked once for each run of them.
            }
        });
    }
    back != nullptr ? offerWayBack(*back) : goOnAsPlanned();
}

void LessonPage::offerWayBack(const JourneyStop& stop)
{
    auto* sheet = new Sheet(this, tr("This is a tricky place! Shall we go to an easier one?"));
    sheet->startGrid(2, {12, 10});
    sheet->addGreenChoice(landmarkOf(journey().landOf(stop)), tr("Yes, please"), [this, &stop] {
        services().family.changePlayer(player().id, [&stop](Player& lost) { goBackTo(lost, stop.id); });
        emit goOn(goOnWithJourney(services()));
    });
    sheet->addChoice(landmarkOf(journey().landOf(*m_lesson.sitting->stop)), tr("Stay here"),
                     [this] { goOnAsPlanned(); });
    sheet->open();
}

void LessonPage::goOnAsPlanned()
{
    const Progress progress = playerProgress();
    if (std::optional<to::Lesson> next = stepAfter(m_lesson, progress, player().switches)) {
        if (next->followsLevel) {
            dealAtLevel(*next, progress, player().puzzleLevel.difficulty, m_lesson.exerciseId);
        }
        emit goOn(*next);
    } else if (m_lesson.sitting) {
        emit goOn(afterStep(services(), *m_lesson.sitting));
    } else {
        emit goBack(ActivityEnd::Completed);
    }
}

Button* LessonPage::makeOverviewButton(Button::Shape shape)
{
    if (m_lesson.marking == to::Lesson::Marking::None) {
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
