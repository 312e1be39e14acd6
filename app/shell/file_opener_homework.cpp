#include "shell/file_opener.h"

#include "content/variants.h"
#include "family/family.h"
#include "homework/homework_set.h"
#include "homework/homework_shelf.h"
#include "pages/games/read_messages.h"
#include "pages/services.h"
#include "session/background_job.h"
#include "shell/puzzle_table_sheet.h"
#include "widgets/gate.h"
#include "widgets/progress_sheet.h"

#include <QFileInfo>
#include <QTextStream>

namespace rookling {
namespace {

/// What the reader has to say about the games that were taken.
QStringList remarksOnTaken(const pgn::ChessFile& file, const HomeworkFromFile& made)
{
    constexpr qsizetype mostRemarks = 2;
    QStringList remarks;
    for (const std::size_t index : made.puzzleIds.keys()) {
        pgn::ImportedGame game = teaching::chapterIn(file, index).value();
        game.notes = {}; // A set keeps them whole.
        if (const QString remark = ReadMessages::remarksOn(game); !remark.isEmpty() && !remarks.contains(remark)) {
            remarks << remark;
        }
    }
    return remarks.mid(0, mostRemarks);
}

} // namespace

void FileOpener::openTable(const QString& path, const QString& text, const QString& name,
                           const std::optional<teaching::TableWish>& wish)
{
    constexpr qsizetype takenWhole = 100;
    using File = std::shared_ptr<const pgn::ChessFile>;
    const auto work = [path, text, wish](const ProgressSheet::Report& report) {
        QFile file(path);
        QString pasted = text;
        QTextStream table(&pasted);
        if (text.isEmpty() && file.open(QIODevice::ReadOnly)) {
            table.setDevice(&file);
        }
        const auto extract = teaching::readPuzzleTable(table, wish.value_or(teaching::TableWish{.most = takenWhole}),
                                                       [&] { return report(file.pos(), file.size() + 1); });
        auto read = pgn::ChessFile::readText({extract.pgn}, variants());
        return std::pair(read ? std::make_shared<const pgn::ChessFile>(std::move(*read)) : File(), extract.hasMore);
    };
    const auto deliver = [this, path, text, name, wish](const std::pair<File, bool>& result) {
        if (result.second && !wish) {
            connect(new PuzzleTableSheet(m_window), &PuzzleTableSheet::chosen, this,
                    [this, path, text](const teaching::TableWish& chosen, const QString& title) {
                        openTable(path, text, title + ".csv", chosen);
                    });
        } else if (result.first) {
            openPuzzles({result.first, name});
        } else {
            showMessage(m_window, tr("No puzzles were found"), tr("This table has no puzzle like that."));
        }
    };
    m_progress = ProgressSheet::run(m_window, tr("Making the puzzles…"), workerThreads(), work, deliver);
}

void FileOpener::openPuzzles(const to::FilePuzzles& puzzles)
{
    const QString stem = QFileInfo(puzzles.name).completeBaseName().simplified();
    const auto work = [puzzles, title = stem.isEmpty() ? tr("Homework") : stem](const ProgressSheet::Report& report) {
        using enum HomeworkFromFile::Taking;
        const HomeworkFromFile made =
            HomeworkFromFile::read(*puzzles.file, puzzles.chosen ? PuzzlesOnly : Everything, title, report);
        return std::pair(made, remarksOnTaken(*puzzles.file, made));
    };
    const auto deliver = [this, puzzles](const std::pair<HomeworkFromFile, QStringList>& result) {
        auto [made, remarks] = result;
        if (made.leftOut > 0) {
            remarks
                << tr("This file is too large for one set. Puzzles taken: %L1. Left out: %L2, beginning with number %L3 in the file.")
                       .arg(made.set.puzzles.size())
                       .arg(made.leftOut)
                       .arg(made.firstLeftOut + 1);
        }
        if (made.repeats > 0) {
            remarks << tr("A puzzle that is in the file more than once was taken only once. Repeats left out: %L1.")
                           .arg(made.repeats);
        }
        if (!made.broken.isEmpty()) {
            remarks << tr("Puzzles that cannot be read, and were left out: %L1.").arg(made.broken.size()) + u'\n' +
                           ReadMessages::describe(puzzles.file->game(made.broken.first()).error());
        }
        if (made.set.puzzles.isEmpty()) {
            showMessage(m_window, tr("%1 cannot be opened").arg(made.set.title), remarks.join(u'\n'));
            return;
        }
        m_remarks << remarks.join(u'\n');
        const QString only = made.set.puzzles.size() == 1 ? made.set.puzzles.first().id : QString();
        takeSet(made.set, puzzles.chosen ? made.puzzleIds.value(*puzzles.chosen) : only);
    };
    m_progress = ProgressSheet::run(m_window, tr("Making the puzzles…"), workerThreads(), work, deliver);
}

/// Anyone may bring a set home, but only a grown-up changes one that is here.
void FileOpener::takeSet(const HomeworkSet& set, const QString& puzzleId)
{
    const auto openSet = [this, puzzleId](HomeworkSet chosen) {
        const QStringList earlier = chosen.playerIds;
        chosen.playerIds << m_services.family.activePlayer().id;
        open(to::Homework{m_services.homework.keep(chosen), to::Homework::Arrival::FromFile, puzzleId, earlier});
    };
    const HomeworkSet* known = m_services.homework.findSameAs(set);
    if (known == nullptr || known->isWhollyIn(set)) {
        openSet(known != nullptr ? *known : set);
        return;
    }
    const HomeworkSet replacement{known->id, set.title, known->playerIds, set.puzzles};
    auto* sheet = new Sheet(m_window, tr("This homework is here already"));
    sheet->addText(tr("It is called “%1”. This copy has the same puzzles, with other words.").arg(known->title));
    sheet->startGrid(2, {11, 7});
    sheet->addChoice(art::named("art/homework"), tr("Open it"), [openSet, kept = *known] { openSet(kept); })
        ->setTint(theme::mintTint);
    const auto replace = [this, openSet, replacement] {
        m_services.gate.ask(
            m_window, [openSet, replacement] { openSet(replacement); },
            tr("Only a grown-up replaces homework. The old set goes to the bin."));
    };
    sheet->addChoice(art::named("icons/swap"), tr("Replace it"), replace)->setCornerPicture("icons/lock");
    sheet->open();
}

} // namespace rookling
