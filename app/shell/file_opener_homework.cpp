#include "shell/file_opener.h"

#include "family/family.h"
#include "homework/homework_set.h"
#include "homework/homework_shelf.h"
#include "pages/games/read_messages.h"
#include "pages/services.h"
#include "session/background_job.h"
#include "widgets/gate.h"
#include "widgets/progress_sheet.h"

#include <QFileInfo>

namespace rookling {
namespace {

/// What the reader has to say about the games that were taken. A puzzle keeps its variations.
QStringList remarksOnTaken(const pgn::ChessFile& file, const HomeworkFromFile& made)
{
    constexpr qsizetype mostRemarks = 2;
    QStringList remarks;
    for (const std::size_t index : made.puzzleIds.keys()) {
        pgn::ImportedGame game = *file.game(index);
        game.variationsLeftOut = false;
        game.notes.comments.clear(); // A set keeps them whole.
        if (const QString remark = ReadMessages::remarksOn(game); !remark.isEmpty() && !remarks.contains(remark)) {
            remarks << remark;
        }
    }
    return remarks.mid(0, mostRemarks);
}

QString firstFaultIn(const pgn::ChessFile& file)
{
    for (std::size_t index = 0; index < file.size(); ++index) {
        if (file.isBroken(index)) {
            return ReadMessages::describe(file.game(index).error());
        }
    }
    return {};
}

} // namespace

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
        if (!puzzles.chosen && puzzles.file->brokenCount() > 0) {
            remarks << tr("Puzzles that cannot be read, and were left out: %L1.").arg(puzzles.file->brokenCount()) +
                           u'\n' + firstFaultIn(*puzzles.file);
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
