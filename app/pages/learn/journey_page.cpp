#include "pages/learn/journey_page.h"

#include "coach/activity_pictures.h"
#include "coach/names.h"
#include "content/tale.h"
#include "family/family.h"
#include "learning/lesson.h"
#include "learning/sitting.h"
#include "pages/learn/land_map.h"
#include "pages/learn/stop_button.h"
#include "pages/services.h"
#include "pages/shared/journey_way.h"
#include "widgets/button.h"
#include "widgets/layouts.h"
#include "widgets/sheet.h"

#include <QButtonGroup>
#include <QStackedWidget>

namespace rookling {

JourneyPage::JourneyPage(Services& services, const to::Journey& map) : ChaptersPage(services)
{
    setHasScenery();
    showOverview();
    if (map.cameFrom != nullptr && onJourney().hasFinished(*map.cameFrom)) {
        celebrate(tr("You have won this stop's star!"));
    }
}

JourneyProgress JourneyPage::onJourney() const
{
    return journeyOf(services().family, player());
}

void JourneyPage::showOverview()
{
    const JourneyProgress now = onJourney();
    const Land& ownLand = journey().landOf(now.here());
    const QStringList finished = now.finishedLands();
    auto* body = new QWidget;
    auto* maps = new QStackedWidget;
    QBoxLayout* column = layouts::fillWithColumn(body);
    column->addWidget(maps, 11);
    QBoxLayout* tabRow = layouts::addRow(column, 2);
    auto* tabs = new QButtonGroup(body);
    for (const Land& land : journey().lands) {
        maps->addWidget(makeLand(land));
        auto* tab = new Button(Button::Shape::Tile, landmarkOf(land), translated(land.title));
        tab->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        tab->setCheckable(true);
        if (&land == &ownLand) {
            tab->setCornerPicture(Names::of(player()).picture);
        } else if (finished.contains(land.id)) {
            tab->setCornerPicture("art/star");
        }
        tabs->addButton(tab, maps->count() - 1);
        tabRow->addWidget(tab, 1);
    }
    const int own = static_cast<int>(&ownLand - journey().lands.data());
    maps->setCurrentIndex(own);
    tabs->button(own)->setChecked(true);
    QWidget* ownStop = maps->widget(own)->focusProxy();
    body->setFocusProxy(ownStop);
    connect(tabs, &QButtonGroup::idToggled, this, [=, this](int index, bool chosen) {
        if (chosen) {
            // The stack would pass the focus on as the Tab key does, and so show its ring to a child with a mouse.
            tabs->button(index)->setFocus(Qt::OtherFocusReason);
            maps->setCurrentIndex(index);
            setNextStep({index == own ? ownStop : tabs->button(own)});
        }
    });
    present(tr("My journey"), body);
    setIntroduction(tr("This is your path. Tap the golden circle to go on."));
}

QWidget* JourneyPage::makeLand(const Land& land)
{
    const JourneyProgress now = onJourney();
    auto* map = new LandMap(land);
    const QList<const JourneyStop*> way = now.stops();
    for (const JourneyStop* stop : now.stopsIn(land)) {
        auto* button = new StopButton(translated(stop->title), StopPicture::of(*stop, now, player()));
        map->addStop(button, way.indexOf(stop) <= way.indexOf(&now.here()));
        if (button->isHere()) {
            map->setFocusProxy(button);
            connect(button, &StopButton::clicked, this, [this, stop] { play(*stop, onJourney().sittingAt(*stop)); });
        } else {
            connect(button, &StopButton::clicked, this, [this, stop] { showSteps(*stop); });
        }
    }
    return map;
}

/// The whole sitting, or one story or game of it, or a lesson with all of its exercises.
void JourneyPage::showSteps(const JourneyStop& stop)
{
    auto* sheet = new Sheet(this, translated(stop.title));
    sheet->startGrid(stop.steps.size() == 3 ? 2 : 3, {11, 9});
    const auto offer = [&](const QString& picture, const QString& word, const std::function<void()>& action) {
        return sheet->addChoice(activityPicture(picture, player().look.pieces), word, action);
    };
    offer("art/go", tr("Let's go"), [this, &stop] {
        play(stop, onJourney().sittingAt(stop));
    })->setTint(theme::mintTint);
    for (const JourneyStep& step : stop.steps) {
        const auto playAlone = [this, &stop, &step] { play(stop, {&step}); };
        if (step.kind == JourneyStep::Kind::Story) {
            const TalePart& part = *findTalePart(step.subject);
            offer(part.picture, translated(part.title), playAlone)->setCornerPicture("icons/book");
        } else if (step.kind == JourneyStep::Kind::Game) {
            offer(Names::ofFriend(friendOnJourney(step, player())).picture, Names::ofGame(step.subject), playAlone);
        } else if (step.kind == JourneyStep::Kind::Lesson && step.exerciseCount > 1) {
            const Chapter& chapter = *findChapter(step.subject);
            Button* tile = offer(chapter.picture, translated(chapter.title), [this, &stop, &step, &chapter] {
                Lesson whole = firstStep(chapter, playerProgress(), player().switches);
                whole.setSitting({&stop, &step});
                emit goOn(whole);
            });
            const Standing here = standing(chapter);
            tile->setCaption(tr("Solved: %L1 of %L2").arg(here.finished).arg(here.total));
            tile->setCornerPicture(here.isFinished() ? "art/star" : "art/star-empty");
        }
    }
    sheet->open();
}

void JourneyPage::play(const JourneyStop& stop, const QList<const JourneyStep*>& steps)
{
    emit goOn(takeUp(services(), Sitting::begin(services().family, stop, steps)));
}

} // namespace rookling
