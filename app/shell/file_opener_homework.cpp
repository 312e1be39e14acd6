#include "shell/file_opener.h"

#include "family/family.h"
#include "family/homework_set.h"
#include "family/homework_shelf.h"
#include "pages/games/read_messages.h"
#include "pages/services.h"
#include "session/worker_threads.h"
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
        if (made.isCutShort) {
            remarks << tr("This file is too large for one set. Puzzles taken: %L1.").arg(made.set.puzzles.size());
        }
        if (!puzzles.chosen && puzzles.file->brokenCount() > 0) {
            remarks << tr("Puzzles that cannot be read, and were left out: %L1.").arg(puzzles.file->brokenCount()) +
                           u'\n' + firstFaultIn(*puzzles.file);
        }
        for (const QString& remark : std::as_const(remarks)) {
            emit noticeRaised(remark);
        }
        if (made.set.puzzles.isEmpty()) {
            return;
        }
        const QString only = made.set.puzzles.size() == 1 ? made.set.puzzles.first().id : QString();
        made.set.playerIds << m_services.family.activePlayer().id;
        emit opened(to::Homework{m_services.homework.keep(made.set), to::Homework::Arrival::FromFile,
                                 puzzles.chosen ? made.puzzleIds.value(*puzzles.chosen) : only});
    };
    m_progress = ProgressSheet::run(m_window, tr("Making the puzzles…"), workerThreads(), work, deliver);
}

} // namespace rookling
