#include "pages/shared/homework_sheets.h"

#include "coach/names.h"
#include "content/variants.h"
#include "family/family.h"
#include "games/game_formats.h"
#include "homework/homework_chapter.h"
#include "homework/homework_shelf.h"
#include "pages/page.h"
#include "pages/services.h"
#include "pages/shared/home_tiles.h"
#include "pages/shared/sharing.h"
#include "print/paper_choice.h"
#include "print/print_buttons.h"
#include "print/worksheet.h"
#include "session/background_job.h"
#include "widgets/gate.h"
#include "widgets/label.h"

#include <algorithm>
#include <memory>

namespace rookling {
namespace {

constexpr qsizetype pagesInABatch = 10;
constexpr qsizetype puzzlesInABatch = pagesInABatch * qsizetype{Worksheet::puzzleCount};

/// Some pages of puzzles, with their own pages of answers.
Printout batchOf(const Printout& worksheet, qsizetype batch)
{
    const qsizetype half = worksheet.pages.size() / 2;
    const qsizetype first = batch * pagesInABatch;
    return {worksheet.title, worksheet.pages.first(half).mid(first, pagesInABatch) +
                                 worksheet.pages.sliced(half).mid(first, pagesInABatch)};
}

HomeworkSheets::Toggled giving(HomeworkShelf& shelf, const QString& setId)
{
    return [&shelf, setId](const QString& playerId, bool chosen) { shelf.give(setId, playerId, chosen); };
}

} // namespace

QHash<QString, Button*> HomeworkSheets::addChildren(Sheet* sheet, const Family& family, const QStringList& chosen,
                                                    const Toggled& toggled)
{
    QHash<QString, Button*> tiles;
    QStringList withoutPuzzles;
    sheet->startGrid(Family::mostPlayers, {7, 6.5});
    for (const Player& player : family.players()) {
        const Persona persona = Names::of(player);
        Button* tile = sheet->addTile(persona.picture, persona.name);
        tiles[player.id] = tile;
        tile->makeCheckable(chosen.contains(player.id));
        QObject::connect(tile, &Button::toggled, sheet,
                         [toggled, id = player.id](bool checked) { toggled(id, checked); });
        if (player.hiddenTiles.contains(puzzlesTileId)) {
            withoutPuzzles << persona.name;
        }
    }
    if (!withoutPuzzles.isEmpty()) {
        sheet->addText(tr("Puzzles is hidden from %1. A grown-up can show it again under Children.")
                           .arg(sheet->locale().createSeparatedList(withoutPuzzles)));
    }
    return tiles;
}

void HomeworkSheets::askForChildren(Page* page, Services& services, const HomeworkSet& set,
                                    const QStringList& lockedIds, const std::function<void()>& done)
{
    auto* sheet = new Sheet(page, tr("Who gets these puzzles?"));
    sheet->addText(tr("Everyone with a tick will find them under Puzzles."));
    const auto locked = std::make_shared<QStringList>(lockedIds);
    const auto tiles = addChildren(sheet, services.family, set.playerIds,
                                   [locked, give = giving(services.homework, set.id)](const QString& id, bool chosen) {
                                       give(id, chosen || locked->contains(id));
                                   });
    for (const QString& id : lockedIds) {
        if (Button* tile = tiles.value(id)) {
            tile->setCornerPicture("icons/lock");
            const auto askFirst = [sheet, tile, locked, id, &gate = services.gate](bool chosen) {
                if (!chosen && locked->contains(id)) {
                    tile->setChecked(true);
                    const auto unlock = [tile, locked, id] {
                        locked->removeAll(id);
                        tile->setCornerPicture({});
                        tile->setChecked(false);
                    };
                    gate.ask(sheet, unlock, tr("Only a grown-up takes homework away."));
                }
            };
            QObject::connect(tile, &Button::toggled, sheet, askFirst);
        }
    }
    sheet->open(sheet->addGreenPill("icons/yes", tr("Done"), done));
}

void HomeworkSheets::showActions(Page* page, Services& services, const HomeworkSet& set)
{
    auto* sheet = new Sheet(page, set.title);
    sheet->setForGrownUps();
    sheet->addText(tr("Everyone with a tick will find them under Puzzles."));
    addChildren(sheet, services.family, set.playerIds, giving(services.homework, set.id));
    sheet->startGrid(2, {13, 6});
    Button* first = sheet->addChoice("icons/print", tr("Worksheet"), [page, set] { print(page, set); });
    sheet->addChoice("icons/play", tr("Replay, or play on"), [page, set] { replay(page, set); });
    sheet->addChoice("icons/export", tr("Export for another family"), [page, &services, set] {
        Sharing::saveAs(page->window(), services, set.title, Sharing::asOneGame(set.toPgn().toUtf8()));
    });
    sheet->addChoice("icons/remove", tr("Move to the bin"),
                     [&services, id = set.id] { services.homework.moveToBin(id); });
    sheet->open(first);
}

void HomeworkSheets::print(Page* page, const HomeworkSet& set)
{
    std::vector<Exercise> puzzles = HomeworkChapter::of(set).exercises;
    std::erase_if(puzzles, [](const Exercise& each) { return each.task.goal >= Goal::Watch; });
    if (puzzles.empty()) {
        showMessage(page, set.title, damaged());
        return;
    }
    const Printout whole = Worksheet::printout(set.title, puzzles, {});
    auto* sheet = new Sheet(page, tr("Worksheet"));
    sheet->setForGrownUps();
    // Pages are painted while the window waits, so a long set is printed a batch at a time.
    const auto batch = std::make_shared<qsizetype>(0);
    const auto make = [whole, batch] { return batchOf(whole, *batch); };
    const auto describe = [make, batch, count = std::ssize(puzzles)] {
        return tr("Puzzles %L1 to %L2, and then their answers. Pages: %L3.")
            .arg(*batch * puzzlesInABatch + 1)
            .arg(std::min<qsizetype>((*batch + 1) * puzzlesInABatch, count))
            .arg(make().pages.size());
    };
    Label* contents = sheet->addText(describe());
    auto* preview = new PictureView(previewOf(make), 13);
    sheet->addWidget(preview);
    if (const qsizetype batches = (std::ssize(puzzles) + puzzlesInABatch - 1) / puzzlesInABatch; batches > 1) {
        sheet->addWidget(Button::pill("icons/next", tr("The next puzzles"), sheet, [=] {
            *batch = (*batch + 1) % batches;
            contents->setText(describe());
            preview->update();
        }));
    }
    auto* paper = new PaperChoice;
    sheet->addWidget(paper);
    auto* buttons = new PrintButtons(tr("Worksheet"), [make, paper] {
        return PrintButtons::Job{make(), paper->chosen()};
    });
    sheet->addWidget(buttons);
    sheet->open(buttons->findChild<Button*>());
}

QString HomeworkSheets::damaged()
{
    return tr("The puzzles of this set are damaged. Open the teacher's file again.");
}

void HomeworkSheets::replay(Page* page, const HomeworkSet& set)
{
    const auto read = [set](const ProgressSheet::Report&) {
        auto file = pgn::ChessFile::readText({set.toPgn()}, variants());
        return file ? std::make_shared<const pgn::ChessFile>(std::move(*file)) : nullptr;
    };
    const auto show = [page, title = set.title](const std::shared_ptr<const pgn::ChessFile>& file) {
        if (!file) {
            showMessage(page, title, damaged());
            return;
        }
        Destination games = to::FileGames{file, title, true};
        if (const auto only = file->game(0); only && file->size() == 1) {
            games =
                to::Study{.record = recordFromPgn(*only), .isSaved = false, .bottom = only->game.start().sideToMove()};
        }
        // No way leads back to the grown-ups' page but the gate.
        if (page->isForGrownUps()) {
            emit page->goOn(games);
        } else {
            emit page->visit(games);
        }
    };
    ProgressSheet::run(page, tr("Replay, or play on"), workerThreads(), read, show);
}

} // namespace rookling
