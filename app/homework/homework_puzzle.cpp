#include "homework/homework_puzzle.h"

#include "content/text.h"
#include "content/variants.h"
#include "disk/json_fields.h"
#include "homework/homework_set.h"
#include "notation/coordinates.h"
#include "notation/fen.h"
#include "pgn/chess_file.h"
#include "pgn/game_tags.h"
#include "pgn/writer.h"
#include "tasks/given_task.h"
#include "tasks/line.h"

#include <QCryptographicHash>

#include <algorithm>

namespace rookling {
namespace {

constexpr auto puzzleTag = "RooklingPuzzle";

QString piecesAndSide(const Position& position)
{
    return toQString(toFen(position)).section(u' ', 0, 1);
}

/// A whole game, perhaps with a head start.
bool hasEveryPieceAtHome(const Position& position)
{
    constexpr int fewestPieces = 20;
    const Position home = Position::standardStart();
    for (const Square square : position.occupied()) {
        if (position.pieceAt(square) != home.pieceAt(square)) {
            return false;
        }
    }
    return position.occupied().size() >= fewestPieces;
}

/// The side to move, unless the line begins with the move that sets the puzzle: then the other side has the last word,
/// and either wins or is named as the one at the bottom.
Color solverOf(const pgn::ImportedGame& imported)
{
    const Game& game = imported.game;
    const Color second = opposite(game.start().sideToMove());
    const QString bottom = toQString(pgn::tagValue(imported.tags, "Orientation")).toLower();
    const bool isSecond =
        game.outcome().value_or(Outcome()).winner == second || bottom == (second == Color::White ? u"white" : u"black");
    return game.plyCount() > 0 && game.plyCount() % 2 == 0 && isSecond ? second : opposite(second);
}

void addTry(std::vector<MoveNote>& notes, const Position& before, const pgn::Variation& variation)
{
    QStringList words;
    for (const auto& [ply, comment] : variation.notes.comments) {
        words << toQString(comment);
    }
    const std::optional<Move> reply = variation.moves.size() > 1 ? std::optional(variation.moves[1]) : std::nullopt;
    if (reply || !words.isEmpty()) {
        notes.push_back({before.after(variation.moves.front()), words.join(u' '), reply});
    }
    for (const pgn::Variation& other : variation.notes.variations) {
        if (other.ply == 0) {
            addTry(notes, before, other);
        }
    }
}

std::vector<MoveNote> notesAfter(int firstPly, const pgn::ImportedGame& imported)
{
    std::vector<MoveNote> notes;
    for (const auto& [ply, comment] : imported.notes.comments) {
        if (ply > firstPly && ply <= imported.game.plyCount()) {
            notes.push_back({imported.game.positionAt(ply), toQString(comment)});
        }
    }
    for (const pgn::Variation& variation : imported.notes.variations) {
        addTry(notes, imported.game.positionAt(variation.ply), variation);
    }
    return notes;
}

std::optional<Task> lineOf(const HomeworkPuzzle& puzzle, const pgn::ImportedGame& imported)
{
    if (imported.game.plyCount() > 0) {
        return lineTask(imported.game, solverOf(imported));
    }
    Game found = imported.game.upTo(0);
    const bool isSound = playUci(found, puzzle.foundLine.toStdString()) && found.plyCount() > 0;
    return isSound ? std::optional(lineTask(found, found.start().sideToMove())) : std::nullopt;
}

std::optional<Task> taskOf(const HomeworkPuzzle& puzzle, const pgn::ImportedGame& imported)
{
    using Kind = HomeworkPuzzle::Kind;
    const Game& game = imported.game;
    if (puzzle.kind == Kind::Line) {
        return lineOf(puzzle, imported);
    }
    if (puzzle.kind != Kind::TakeThemAll) {
        return Task{puzzle.kind == Kind::PlayOut ? Goal::PlayOut : Goal::Watch, game.rules(), game.start()};
    }
    std::optional<Task> task = takeThemAllTask(game.start());
    if (task) {
        task->par = puzzle.par;
        task->enemiesSleep = puzzle.enemiesSleep;
    }
    return task;
}

/// For a position that came with no moves.
void findTask(HomeworkPuzzle& puzzle, const pgn::ImportedGame& imported)
{
    const Game start = imported.game.upTo(0);
    const std::optional<Task> hunt =
        imported.variantId == pgn::takeThemAllId ? solvedTakeThemAllTask(start.start()) : std::nullopt;
    if (hunt) {
        puzzle.kind = HomeworkPuzzle::Kind::TakeThemAll;
        puzzle.par = hunt->par;
        puzzle.enemiesSleep = hunt->enemiesSleep;
    } else if (const std::vector<Move> found = start.rules().hasCheck() ? line::find(start) : std::vector<Move>();
               !found.empty()) {
        puzzle.foundLine = toQString(toUci(found));
    } else {
        puzzle.kind = HomeworkPuzzle::Kind::PlayOut;
        puzzle.start = piecesAndSide(start.start());
    }
}

void setTag(pgn::Tags& tags, const std::string& name, const std::string& value)
{
    std::erase_if(tags, [&name](const pgn::Tag& tag) { return tag.name == name; });
    tags.push_back({name, value});
}

} // namespace

bool HomeworkPuzzle::isPuzzle(const pgn::ImportedGame& imported)
{
    const Game& game = imported.game;
    const auto has = [&imported](const char* tag) { return !pgn::tagValue(imported.tags, tag).empty(); };
    if (game.plyCount() > longestGivenLine || game.quests() != nullptr ||
        (game.plyCount() == 0 && game.upTo(0).isOver())) {
        return false;
    }
    // A game that Rookling exported was played, wherever it began.
    return has(puzzleTag) || (has("FEN") && !has("RooklingId") && !hasEveryPieceAtHome(game.start()));
}

void HomeworkPuzzle::markAsPuzzle(pgn::ImportedGame& imported)
{
    setTag(imported.tags, puzzleTag, "1");
}

HomeworkPuzzle HomeworkPuzzle::from(const pgn::ImportedGame& imported, const QString& setTitle)
{
    HomeworkPuzzle puzzle;
    pgn::Tags tags = imported.tags;
    setTag(tags, HomeworkSet::titleTag, setTitle.toStdString());
    if (isPuzzle(imported)) {
        setTag(tags, puzzleTag, "1");
        puzzle.kind = Kind::Line;
        if (imported.game.plyCount() == 0) {
            findTask(puzzle, imported);
        }
    }
    puzzle.pgn =
        toQString(pgn::toPgn(tags, *findVariant(toQString(imported.variantId)), imported.game, imported.notes));
    const QStringList identity{piecesAndSide(imported.game.start()), toQString(toUci(imported.game.moves())),
                               toQString(imported.notes.commentAt(0))};
    const QByteArray hash = QCryptographicHash::hash(identity.join(u'\n').toUtf8(), QCryptographicHash::Sha256);
    puzzle.id = "homework-" + QString::fromLatin1(hash.first(8).toHex());
    return puzzle;
}

void HomeworkPuzzle::describe(JsonFields& fields)
{
    constexpr int highestPar = 200;
    fields.text("id", id);
    fields.choice("kind", kind, {"line", "take-them-all", "play-out", "watch"});
    fields.text("pgn", pgn);
    if (kind == Kind::Line) {
        fields.text("foundLine", foundLine);
    } else if (kind == Kind::TakeThemAll) {
        fields.number("par", par, 1, highestPar);
        fields.flag("enemiesSleep", enemiesSleep);
    } else if (kind == Kind::PlayOut) {
        fields.text("start", start);
    }
}

std::optional<pgn::ImportedGame> HomeworkPuzzle::game() const
{
    const auto file = pgn::ChessFile::readText({pgn}, variants());
    return file && !file->isBroken(0) ? std::optional(*file->game(0)) : std::nullopt;
}

std::optional<Exercise> HomeworkPuzzle::exercise() const
{
    const std::optional<pgn::ImportedGame> imported = game();
    const std::optional<Task> task = imported ? taskOf(*this, *imported) : std::nullopt;
    if (!imported || !task) {
        return std::nullopt;
    }
    // The task may stand after the move that sets it.
    const int taskPly = task->leadIn && imported->notes.commentAt(0).empty() ? 1 : 0;
    Exercise exercise;
    exercise.id = id;
    exercise.prompt = toQString(imported->notes.commentAt(taskPly));
    exercise.task = *task;
    exercise.title = HomeworkSet::shortened(toQString(imported->title));
    exercise.notes = notesAfter(taskPly, *imported);
    return exercise;
}

bool HomeworkPuzzle::isPlayedOutBy(const Game& played) const
{
    return kind == Kind::PlayOut && start == piecesAndSide(played.start());
}

} // namespace rookling
