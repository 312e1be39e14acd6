#include "pages/learn/puzzles_page.h"

#include "pages/learn/exercise_screen.h"

#include <QGridLayout>

namespace rookling {

PuzzlesPage::PuzzlesPage(Services& services) : ChaptersPage(services)
{
    showOverview();
}

void PuzzlesPage::showOverview()
{
    constexpr int columns = 3;
    constexpr std::array tints{theme::leafTint, theme::roseTint, theme::honeyTint, theme::skyTint, theme::plumTint};
    auto* body = new QWidget;
    auto* grid = new QGridLayout(body);
    grid->setContentsMargins({});
    grid->setSpacing(12);
    for (const ChapterEntry& set : puzzleSets()) {
        const Standing here = standing(set);
        if (here.total == 0) {
            continue;
        }
        const int index = grid->count();
        auto* tile = new Button(Button::Shape::Tile, pictureOf(set), translated(set.title));
        tile->setCaption(tr("Solved: %L1 of %L2").arg(here.finished).arg(here.total));
        tile->setTint(tints.at(static_cast<std::size_t>(index) % tints.size()));
        if (here.missed > 0 || here.isFinished()) {
            tile->setCornerPicture(here.missed > 0 ? "icons/again" : "art/crown");
        }
        connect(tile, &Button::clicked, this, [this, &set] { openSet(set); });
        grid->addWidget(tile, index / columns, index % columns);
        if (index == 0) {
            body->setFocusProxy(tile);
        }
    }
    presentOverview(tr("Puzzles"), puzzleSets(), body);
}

void PuzzlesPage::openSet(const ChapterEntry& set)
{
    if (openChapter(set)) {
        m_replaying = nextPuzzle(context().exerciseIds(), progress()).isEmpty();
        showPuzzleAfter({});
    }
}

void PuzzlesPage::showPuzzleAfter(const QString& justSeen)
{
    const QStringList ids = context().exerciseIds();
    const QString id = m_replaying ? ids.value(ids.indexOf(justSeen) + 1) : nextPuzzle(ids, progress(), justSeen);
    const Exercise* puzzle = chapter().find(id);
    if (!puzzle) {
        closeChapter();
        return;
    }
    auto* screen = new ExerciseScreen(context(), *puzzle);
    connect(screen, &LessonScreen::nextRequested, this, [this, id] { showPuzzleAfter(id); });
    presentScreen(screen);
}

} // namespace rookling
