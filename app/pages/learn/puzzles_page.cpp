#include "pages/learn/puzzles_page.h"

#include "coach/activity_pictures.h"
#include "coach/names.h"
#include "family/family.h"
#include "homework/homework_shelf.h"
#include "learning/mistake_keeper.h"
#include "learning/mixed_puzzles.h"
#include "learning/own_puzzles.h"
#include "pages/learn/homework_page.h"
#include "pages/services.h"
#include "widgets/button.h"
#include "widgets/tile_grid.h"

namespace rookling {

PuzzlesPage::PuzzlesPage(Services& services) : ChaptersPage(services)
{
    showOverview();
}

Button* PuzzlesPage::makeOwnTile()
{
    const Chapter due = ownPuzzles(player().mistakes, services().mistakes.today());
    if (due.exercises.empty()) {
        return nullptr;
    }
    auto* tile = new Button(Button::Shape::Tile, Names::of(player()).picture, translated(due.title));
    tile->setCaption(tr("To solve: %L1").arg(due.exercises.size()));
    tile->setTint(theme::honeyTint);
    connect(tile, &Button::clicked, this, [this, due] {
        m_own = due;
        open(m_own);
    });
    return tile;
}

Button* PuzzlesPage::makeMixedTile()
{
    const auto piece = [this](PieceType type) { return art::pieceName({Color::White, type}, player().look.pieces); };
    auto* tile = new Button(Button::Shape::Tile,
                            art::scene(2.4, {{piece(PieceType::Knight), {-0.8, 0.08}, 0.84},
                                             {"art/question", {0, 0}},
                                             {piece(PieceType::Queen), {0.8, 0.08}, 0.84}}),
                            translated(mixedTitle));
    tile->setCaption(tr("Picked just for you"));
    tile->setTint(theme::mintTint);
    connect(tile, &Button::clicked, this, [this] {
        m_round = mixedRound(puzzleSets(), services().family.progress(player().id));
        open(m_round);
    });
    return tile;
}

void PuzzlesPage::showOverview()
{
    constexpr std::array tints{theme::leafTint, theme::roseTint, theme::honeyTint, theme::skyTint, theme::plumTint};
    auto* body = new QWidget;
    auto* grid = new TileGrid({5, 3}, body);
    // What is picked for her leads the page, and the themes follow.
    constexpr int leadingCells = 3;
    const QList<HomeworkSet> sets = services().homework.setsOf(player().id);
    Button* homework = sets.isEmpty() ? nullptr : HomeworkPage::makeSetTile(this, services().family, sets);
    Button* own = makeOwnTile();
    Button* mixed = makeMixedTile();
    for (Button* tile : {homework, own}) {
        if (tile != nullptr) {
            grid->addWidget(tile);
        }
    }
    grid->addWide(mixed, leadingCells - grid->count());
    Button* first = own != nullptr ? own : mixed;
    if (homework != nullptr && !HomeworkPage::standingIn(services().family, sets).isFinished()) {
        first = homework;
    }
    first->setCornerPicture("art/go");
    body->setFocusProxy(first);
    int nextCell = leadingCells;
    for (const Chapter& set : puzzleSets()) {
        const Standing here = standing(set);
        if (here.total == 0) {
            continue;
        }
        const int index = nextCell++;
        auto* tile =
            new Button(Button::Shape::Tile, activityPicture(set.picture, player().look.pieces), translated(set.title));
        tile->setCaption(tr("Solved: %L1 of %L2").arg(here.finished).arg(here.total));
        tile->setTint(tints.at(static_cast<std::size_t>(index) % tints.size()));
        if (here.missed > 0 || here.isFinished()) {
            tile->setCornerPicture(here.missed > 0 ? "icons/again" : "art/crown");
        }
        connect(tile, &Button::clicked, this, [this, &set] { open(set); });
        grid->addWidget(tile);
    }
    present(tr("Puzzles"), body);
    setIntroduction(tr("Here are the puzzles. Tap a picture to try some."));
}

} // namespace rookling
