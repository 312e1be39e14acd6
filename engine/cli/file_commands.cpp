#include "cli/commands.h"
#include "cli/console.h"
#include "cli/messages.h"
#include "content/text.h"
#include "content/variants.h"
#include "notation/coordinates.h"
#include "notation/identifiers.h"
#include "pgn/chess_file.h"
#include "pgn/game_tags.h"
#include "tasks/attempt.h"
#include "teaching/puzzle.h"
#include "teaching/puzzle_table.h"

#include <QFile>
#include <QFileInfo>
#include <QJsonArray>
#include <QTextStream>

#include <array>

namespace rookling::cli {
namespace {

/// A file up to a little more than the reader takes, or what is wrong with it.
Result<QByteArray, QString> bytesAt(const QString& path)
{
    QFile file(path);
    QByteArray bytes;
    // In pieces, since a pipe does not know its size and may never end.
    for (bool more = file.open(QIODevice::ReadOnly); more && bytes.size() <= qsizetype{pgn::maxFileSize};) {
        const QByteArray piece = file.read(1 << 16);
        bytes += piece;
        more = !piece.isEmpty();
    }
    if (file.error() != QFile::NoError) {
        return QString("Cannot read \"%1\": %2.").arg(path, file.errorString());
    }
    return bytes;
}

/// `text` is UTF-8 from the reader, which leaves no control character in it but the tab.
std::string jsonString(std::string_view text)
{
    std::string json = "\"";
    for (const char each : text) {
        if (each == '"' || each == '\\' || each == '\t') {
            json += '\\';
        }
        json += each == '\t' ? 't' : each;
    }
    return json + '"';
}

/// One line of JSON. Building it as a QJsonObject would take longer than reading the game.
std::string describeImported(const pgn::ImportedGame& imported)
{
    const auto player = [&](std::string_view tag) {
        const std::string_view name = pgn::tagValue(imported.tags, tag);
        return jsonString(name.empty() ? "?" : name);
    };
    const auto flag = [](bool value) { return value ? "true" : "false"; };
    std::string moves;
    for (const Move move : imported.game.moves()) {
        moves.append(moves.empty() ? "\"" : ",\"").append(toUci(move)) += '"';
    }
    const std::optional<Outcome> outcome = imported.game.outcome();
    const auto fields = std::to_array<std::pair<std::string_view, std::string>>({
        {"black", player("Black")},
        {"fen", jsonString(toFen(imported.game.position()))},
        {"moves", '[' + moves + ']'},
        {"result", jsonString(pgn::resultText(pgn::resultOf(outcome)))},
        {"result_corrected", flag(imported.resultCorrected)},
        {"rules", jsonString(imported.variantId)},
        {"status", jsonString(outcome ? idOf(outcome->ending) : "playing")},
        {"variations_left_out", flag(imported.variationsLeftOut)},
        {"white", player("White")},
    });
    std::string json;
    for (const auto& [key, value] : fields) {
        json.append(json.empty() ? "{\"" : ",\"").append(key).append("\":").append(value);
    }
    return json + '}';
}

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

int runReplay(const Invocation& invocation)
{
    const auto bytes = bytesAt(invocation.operands.front());
    if (!bytes) {
        return fail(bytes.error());
    }
    int status = 0;
    int number = 0;
    const auto print = [&](const Result<pgn::ImportedGame, pgn::ReadError>& game) {
        ++number;
        if (game) {
            printLine(QString::fromStdString(describeImported(*game)));
            for (const QString& doubt : doubtsAbout(*game)) {
                warn(QString("Game %1: ").arg(number) + doubt);
            }
        } else {
            status = fail(describe(game.error()));
        }
    };
    const auto file =
        pgn::ChessFile::read({bytes->constData(), static_cast<std::size_t>(bytes->size())}, variants(), {}, print);
    return file ? status : fail(describe(file.error()));
}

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
