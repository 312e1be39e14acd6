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
#include "widgets/layouts.h"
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
        m_dealt = due;
        open(m_dealt);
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
        const to::Lesson round = mixedRound(playerProgress(), player().puzzleLevel.difficulty);
        m_dealt = round.chapter;
        open(m_dealt, round);
    });
    return tile;
}

Button* PuzzlesPage::addPickedTiles(TileGrid& grid)
{
    constexpr int leadingCells = 3;
    const QList<HomeworkSet> sets = services().homework.setsOf(player().id);
    Button* homework = sets.isEmpty() ? nullptr : HomeworkPage::makeSetTile(this, services().family, sets);
    Button* own = makeOwnTile();
    Button* mixed = makeMixedTile();
    for (Button* tile : {homework, own}) {
        if (tile != nullptr) {
            grid.addWidget(tile);
        }
    }
    grid.addWide(mixed, leadingCells - grid.count());
    Button* first = own != nullptr ? own : mixed;
    if (homework != nullptr && !HomeworkPage::standingIn(services().family, sets).isFinished()) {
        first = homework;
    }
    first->setCornerPicture("art/go");
    return first;
}

Button* PuzzlesPage::makeSetTile(const Chapter& set)
{
    const Standing here = standing(set);
    auto* tile =
        new Button(Button::Shape::Tile, activityPicture(set.picture, player().look.pieces), translated(set.title));
    tile->setCaption(tr("Solved: %L1 of %L2").arg(here.finished).arg(here.total));
    if (here.missed > 0 || here.isFinished()) {
        tile->setCornerPicture(here.missed > 0 ? "icons/again" : "art/crown");
    }
    connect(tile, &Button::clicked, this, [this, &set] {
        const Progress progress = playerProgress();
        to::Lesson step = firstStep(set, progress, player().switches);
        if (!step.inOrder) {
            dealAtLevel(step, progress, player().puzzleLevel.difficulty);
        }
        open(set, step);
    });
    return tile;
}

void PuzzlesPage::addTabs(QBoxLayout* row)
{
    row->addStretch();
    for (const bool advanced : {false, true}) {
        auto* tab = advanced ? new Button(Button::Shape::Pill, "icons/harder", tr("Trickier puzzles"))
                             : new Button(Button::Shape::Pill, "icons/easier", tr("First puzzles"));
        tab->makeCheckable(advanced == m_showsAdvanced);
        connect(tab, &Button::clicked, this, [this, advanced] {
            m_showsAdvanced = advanced;
            showOverview();
            setFocus();
        });
        row->addWidget(tab);
    }
    row->addStretch();
}

void PuzzlesPage::showOverview()
{
    constexpr std::array tints{theme::skyTint, theme::plumTint, theme::leafTint, theme::roseTint, theme::honeyTint};
    auto* body = new QWidget;
    auto* grid = new TileGrid({5, 3});
    QBoxLayout* column = layouts::fillWithColumn(body);
    column->addLayout(grid, 1);
    addTabs(layouts::addRow(column));
    // What is picked for her leads the first page, and the themes follow.
    Button* first = m_showsAdvanced ? nullptr : addPickedTiles(*grid);
    for (std::size_t index = 0; const Chapter& set : puzzleSets()) {
        if (set.isAdvanced == m_showsAdvanced) {
            Button* tile = makeSetTile(set);
            tile->setTint(tints.at(index++ % tints.size()));
            grid->addWidget(tile);
            first = first != nullptr ? first : tile;
        }
    }
    body->setFocusProxy(first);
    present(tr("Puzzles"), body);
    setIntroduction(tr("Here are the puzzles. Tap a picture to try some."));
}

} // namespace rookling
