#include "pages/learn/homework_page.h"

#include "board/board_painter.h"
#include "family/family.h"
#include "homework/homework_chapter.h"
#include "homework/homework_shelf.h"
#include "pages/services.h"
#include "pages/shared/homework_sheets.h"
#include "pages/shared/limit_guard.h"
#include "widgets/button.h"
#include "widgets/gate.h"
#include "widgets/label.h"
#include "widgets/layouts.h"
#include "widgets/tile_grid.h"

#include <QPainter>
#include <QTimer>

#include <algorithm>

namespace rookling {
namespace {

constexpr int tilesOnAPage = 8;

/// The position as the child will meet it, with the stars that she has earned there.
art::Picture unsolvedPicture(const Task& task, const Look& look, int stars)
{
    const BoardScene scene{.position = task.start,
                           .look = look,
                           .bottom = task.child(),
                           .coordinates = false,
                           .lastMove = task.leadIn ? std::optional(task.leadIn->move) : std::nullopt};
    return [scene, stars](QPainter& painter, const QRectF& bounds) {
        // The stars go under the board, or beside it in a wide tile.
        const bool isWide = bounds.width() > bounds.height();
        const QSizeF whole = (isWide ? QSizeF(1.2, 1) : QSizeF(1, 1.2)).scaled(bounds.size(), Qt::KeepAspectRatio);
        const qreal side = std::min(whole.width(), whole.height());
        const QRectF board(bounds.center() - QPointF(whole.width(), whole.height()) / 2, QSizeF(side, side));
        paintBoard(painter, board.toRect(), scene);
        for (int index = 0; index < ExerciseRecord::mostStars; ++index) {
            const QPointF place = isWide ? QPointF(1.02, 0.61 - 0.2 * index) : QPointF(0.21 + 0.2 * index, 1.02);
            art::draw(painter, index < stars ? "art/star" : "art/star-empty",
                      {board.topLeft() + place * side, QSizeF(side, side) * 0.18});
        }
    };
}

/// A school bag in front of a set's first board, by which a child who cannot read tells her sets apart.
art::Picture bagPicture(const Task& first, const Look& look)
{
    const BoardScene scene{.position = first.start, .look = look, .bottom = first.child(), .coordinates = false};
    return [scene](QPainter& painter, const QRectF& bounds) {
        const qreal side = std::min(bounds.width(), bounds.height());
        const QPointF corner = bounds.center() - QPointF(side, side) / 2;
        paintBoard(painter, QRectF(corner + QPointF(side * 0.15, 0), QSizeF(side, side) * 0.85).toRect(), scene);
        art::draw(painter, "art/homework", {corner + QPointF(0, side * 0.55), QSizeF(side, side) * 0.45});
    };
}

} // namespace

HomeworkPage::HomeworkPage(Services& services, to::Homework homework)
    : ChaptersPage(services), m_homework(std::move(homework))
{
    if (const HomeworkSet* set = services.homework.find(m_homework.setId)) {
        m_chapter = HomeworkChapter::of(*set);
    }
    showOverview();
    connect(&services.homework, &HomeworkShelf::changed, this, [this, &services] {
        if (!m_homework.setId.isEmpty() && services.homework.find(m_homework.setId) == nullptr) {
            emit goOn(to::Puzzles{});
        }
    });
    if (m_homework.arrival != to::Homework::Arrival::None) {
        QTimer::singleShot(0, this, &HomeworkPage::arrive);
    }
}

Standing HomeworkPage::standingIn(const Family& family, const QList<HomeworkSet>& sets)
{
    Standing sum;
    for (const HomeworkSet& set : sets) {
        const Standing here = standingAt(set.outline(), family.progress(family.activePlayer().id), {});
        sum.total += here.total;
        sum.finished += here.finished;
        sum.missed += here.missed;
    }
    return sum;
}

Button* HomeworkPage::makeSetTile(Page* page, const Family& family, const QList<HomeworkSet>& sets)
{
    const Standing sum = standingIn(family, sets);
    const bool isOne = sets.size() == 1;
    auto* tile = new Button(Button::Shape::Tile, "art/homework", isOne ? sets.first().title : tr("Homework"));
    tile->setCaption(tr("Solved: %L1 of %L2").arg(sum.finished).arg(sum.total));
    tile->setTint(theme::skyTint);
    if (sum.missed > 0 || sum.isFinished()) {
        tile->setCornerPicture(sum.missed > 0 ? "icons/again" : "art/crown");
    }
    connect(tile, &Button::clicked, page,
            [page, id = isOne ? sets.first().id : QString()] { emit page->goOn(to::Homework{id}); });
    return tile;
}

void HomeworkPage::arrive()
{
    const HomeworkSet* set = services().homework.find(m_homework.setId);
    if (set == nullptr) {
        return;
    }
    if (m_homework.arrival == to::Homework::Arrival::FromFile && services().family.players().size() > 1) {
        HomeworkSheets::askForChildren(this, services(), *set, m_homework.earlierPlayerIds, [this] {
            begin();
            if (isVisible()) {
                tell(this, introduction()); // The sheet cut it short.
            }
        });
    } else {
        begin();
    }
}

/// With a child who has the set, so that the stars are hers.
void HomeworkPage::begin()
{
    if (isHidden()) { // Under the goodbye, the set waits for her.
        return;
    }
    QStringList ids = services().homework.find(m_homework.setId)->playerIds;
    ids.removeIf([this](const QString& id) { return services().family.findPlayer(id) == nullptr; });
    services().limits.switchTo(this, ids.isEmpty() || ids.contains(player().id) ? player().id : ids.first(), [this] {
        showOverview();
        setFocus();
        if (m_chapter.find(m_homework.puzzleId) != nullptr) {
            open(m_chapter, m_homework.puzzleId);
        }
    });
}

void HomeworkPage::resume(ActivityEnd end)
{
    // She comes back to the page that she left, unless all of it is solved.
    const QStringList ids = m_chapter.exerciseIds({}).mid(m_first, tilesOnAPage);
    const Progress progress = playerProgress();
    if (std::ranges::all_of(ids, [&progress](const QString& id) { return progress.of(id).stars > 0; })) {
        m_turnedTo.reset();
    }
    ChaptersPage::resume(end);
}

void HomeworkPage::showOverview()
{
    if (m_homework.setId.isEmpty()) {
        present(tr("Homework"), makeBody(listSets()));
        setIntroduction(tr("Here is your homework. Tap a school bag to open it."));
    } else {
        present(m_chapter.title, makeBody(listPuzzles()));
        setIntroduction(m_chapter.title + u'\n' + tr("These puzzles are for you. Tap a board to try one."));
    }
}

HomeworkPage::Listing HomeworkPage::listSets()
{
    const QList<HomeworkSet> sets = services().homework.setsOf(player().id);
    const auto due =
        std::ranges::find_if(sets, [this](const HomeworkSet& set) { return !standing(set.outline()).isFinished(); });
    return {sets.size(), due == sets.end() ? -1 : due - sets.begin(), [this, sets](qsizetype index) {
                Button* tile = makeSetTile(this, services().family, {sets[index]});
                if (const std::optional<Exercise> first = sets[index].puzzles.first().exercise()) {
                    tile->setPicture(bagPicture(first->task, player().look));
                }
                return tile;
            }};
}

HomeworkPage::Listing HomeworkPage::listPuzzles()
{
    const QStringList ids = m_chapter.exerciseIds({});
    const Progress progress = playerProgress();
    const QString due = nextPuzzle(ids, progress);
    const auto makeTile = [this](qsizetype index) {
        return makePuzzleTile(m_chapter.exercises.at(static_cast<std::size_t>(index)));
    };
    return {ids.size(), ids.indexOf(due), makeTile, progress.of(due).missed ? "icons/again" : "art/go"};
}

Button* HomeworkPage::makePuzzleTile(const Exercise& puzzle)
{
    const ExerciseRecord record = playerProgress().of(puzzle.id);
    auto* tile =
        new Button(Button::Shape::Tile, unsolvedPicture(puzzle.task, player().look, record.stars), puzzle.title);
    if (record.missed) {
        tile->setAccessibleDescription(tr("Try this one again. Stars: %L1 of 3").arg(record.stars));
        tile->setCornerPicture("icons/again");
        tile->setTint(theme::roseTint);
    } else if (record.stars > 0) {
        tile->setAccessibleDescription(tr("Solved. Stars: %L1 of 3").arg(record.stars));
        tile->setCornerPicture("art/tick");
        tile->setTint(theme::leafTint);
    } else {
        tile->setAccessibleDescription(tr("Not solved yet."));
    }
    connect(tile, &Button::clicked, this, [this, id = puzzle.id] { open(m_chapter, id); });
    return tile;
}

QWidget* HomeworkPage::makeBody(const Listing& listing)
{
    auto* body = new QWidget;
    QBoxLayout* column = layouts::fillWithColumn(body);
    // Every page of a long set has the same grid, and a short set has larger tiles.
    const int cells = static_cast<int>(std::min<qsizetype>(listing.count, tilesOnAPage));
    auto* grid = new TileGrid({cells > 3 ? (cells + 1) / 2 : 3, cells > 2 ? 2 : 1});
    grid->reserve(cells);
    column->addLayout(grid, 1);

    m_first = m_turnedTo.value_or(std::max<qsizetype>(listing.due, 0) / tilesOnAPage * tilesOnAPage);
    for (int cell = 0; cell < cells && m_first + cell < listing.count; ++cell) {
        Button* tile = listing.makeTile(m_first + cell);
        grid->addWidget(tile);
        if (cell == 0 || m_first + cell == listing.due) {
            body->setFocusProxy(tile);
        }
        if (m_first + cell == listing.due) {
            tile->setTint(theme::honeyTint);
            tile->setCornerPicture(listing.duePicture);
        }
    }
    QBoxLayout* footer = addFooter(column, listing.count);
    if (listing.count == 0) {
        body->setFocusProxy(footer->itemAt(0)->widget());
    }
    return body;
}

QBoxLayout* HomeworkPage::addFooter(QBoxLayout* column, qsizetype count)
{
    QBoxLayout* row = layouts::addRow(column);
    const auto add = [&](Button::Shape shape, const QString& picture, const QString& word, const auto& action) {
        Button* button = Button::make(shape, picture, word, this, action);
        row->addWidget(button);
        return button;
    };
    add(Button::Shape::Pill, "icons/back", tr("Puzzles"), [this] { emit goOn(to::Puzzles{}); });
    row->addStretch(1);
    if (count > tilesOnAPage) {
        const qsizetype pages = (count + tilesOnAPage - 1) / tilesOnAPage;
        add(Button::Shape::Round, "icons/back", tr("Page before"), [this] {
            turnPage(m_first - tilesOnAPage);
        })->setEnabled(m_first > 0);
        row->addWidget(new Label(tr("%L1 of %L2").arg(m_first / tilesOnAPage + 1).arg(pages), Label::Role::Strong));
        add(Button::Shape::Round, "icons/next", tr("Next page"), [this] {
            turnPage(m_first + tilesOnAPage);
        })->setEnabled(m_first + tilesOnAPage < count);
        row->addStretch(1);
    }
    if (!m_homework.setId.isEmpty()) {
        const auto set = [this] { return *services().homework.find(m_homework.setId); };
        add(Button::Shape::Pill, "icons/print", tr("Print"), [this, set] {
            services().gate.ask(this, [this, set] { HomeworkSheets::print(this, set()); });
        })->setCornerPicture("icons/lock");
        add(Button::Shape::Pill, "icons/lock", tr("Grown-ups"), [this, set] {
            services().gate.ask(this, [this, set] { HomeworkSheets::showActions(this, services(), set()); });
        });
    }
    return row;
}

void HomeworkPage::turnPage(qsizetype first)
{
    m_turnedTo = first;
    showOverview();
    setFocus();
}

} // namespace rookling
