#include "cli/commands.h"
#include "cli/console.h"
#include "cli/messages.h"
#include "content/text.h"
#include "content/variants.h"
#include "notation/coordinates.h"
#include "notation/identifiers.h"
#include "tasks/attempt.h"
#include "teaching/puzzle.h"
#include "teaching/puzzle_table.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QTextStream>

namespace rookling::cli {
namespace {

QJsonArray acceptedMoves(const Task& task)
{
    QJsonArray accepted;
    if (task.goal < Goal::PlayOut) {
        const Attempt start(task);
        for (const Move move : start.moves()) {
            if (!Attempt(start).take(move)) {
                accepted << toQString(toUci(move));
            }
        }
    }
    return accepted;
}

QJsonObject describePuzzle(const teaching::Puzzle& puzzle, const Exercise& exercise, const QString& set)
{
    QJsonArray marks;
    for (const Drawing& each : exercise.drawingsAt(exercise.task.start)) {
        marks << toQString(textOf(Drawings{each})).mid(1);
    }
    return {{"set", set},
            {"title", exercise.title},
            {"task", exercise.prompt},
            {"kind", teaching::Puzzle::kindIds()[static_cast<int>(puzzle.kind)]},
            {"side", toQString(idOf(exercise.task.child()))},
            {"accepts", acceptedMoves(exercise.task)},
            {"marks", marks}};
}

} // namespace

int runHomework(const Invocation& invocation)
{
    const QString& path = invocation.operands.front();
    const auto bytes = bytesAt(path);
    if (!bytes) {
        return fail(bytes.error());
    }
    pgn::Decoded decoded = pgn::decode({bytes->constData(), static_cast<std::size_t>(bytes->size())});
    if (teaching::isPuzzleTable(decoded.text)) {
        QTextStream table(&decoded.text);
        const auto extract = teaching::readPuzzleTable(table, {.most = teaching::mostPuzzles}, [] { return true; });
        if (extract.hasMore) {
            warn(QString("A set holds %1 puzzles, so the rest of the table was left out.").arg(extract.count));
        }
        decoded = {extract.pgn};
    } else if (bytes->size() > qsizetype{pgn::maxFileSize}) {
        return fail(describe(pgn::ReadError{pgn::ReadError::Kind::FileTooLarge}));
    }
    const auto file = pgn::ChessFile::readText(std::move(decoded), variants());
    if (!file) {
        return fail(describe(file.error()));
    }
    int status = 0;
    std::vector<pgn::ImportedGame> chapters;
    for (std::size_t index = 0; index < file->size(); ++index) {
        if (std::ssize(chapters) == teaching::mostPuzzles) {
            warn(QString("A set holds %1 puzzles, so the rest of the file was left out.").arg(chapters.size()));
            break;
        }
        if (std::optional<pgn::ImportedGame> chapter = teaching::chapterIn(*file, index)) {
            chapters.push_back(std::move(*chapter));
        } else {
            status = fail(describe(file->game(index).error()));
        }
    }
    const QString shared = teaching::sharedTitle(chapters);
    const QString set = shared.isEmpty() ? QFileInfo(path).completeBaseName() : shared;
    for (const pgn::ImportedGame& chapter : chapters) {
        const auto puzzle = teaching::Puzzle::from(chapter, set);
        if (const std::optional<Exercise> exercise = puzzle.exercise()) {
            printJson(describePuzzle(puzzle, *exercise, set));
        }
    }
    return status;
}

} // namespace rookling::cli
