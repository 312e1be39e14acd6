// The part of Puzzle that gives it to a child.

#include "teaching/puzzle.h"

#include "content/text.h"
#include "content/variants.h"
#include "notation/coordinates.h"
#include "pgn/written_position.h"
#include "tasks/given_task.h"
#include "teaching/solver.h"
#include "teaching/teachers_words.h"

namespace rookling::teaching {
namespace {

/// A try in `before`, with the other tries that stand inside it. Its sign counts before its words.
void addTry(Exercise& exercise, const Position& before, const pgn::Variation& variation)
{
    QStringList comments;
    for (const auto& [ply, comment] : variation.notes.comments) {
        comments << toQString(comment);
    }
    const QString words = comments.join(u' ');
    const Position after = before.after(variation.moves.front());
    if (exercise.noteAt(after) == nullptr) {
        const Sign sign = variation.notes.signAt(1);
        const std::optional<bool> isRight = sign == Sign::None ? verdictIn(words) : !isBlame(sign);
        const auto reply = variation.moves.size() > 1 ? std::optional(variation.moves[1]) : std::nullopt;
        if (isRight) {
            exercise.task.verdicts.push_back({after, *isRight});
        }
        exercise.notes.push_back({after, words, reply, variation.notes.drawingsAt(1)});
    }
    for (const pgn::Variation& other : variation.notes.variations) {
        if (other.ply == 0) {
            addTry(exercise, before, other);
        }
    }
}

void addNotes(Exercise& exercise, const pgn::ImportedGame& imported)
{
    const pgn::Notes& notes = imported.notes;
    // The task may stand after the move that sets it.
    const int first = exercise.task.leadIn ? 1 : 0;
    const int taskPly = notes.commentAt(0).empty() ? first : 0;
    exercise.prompt = toQString(notes.commentAt(taskPly));
    Drawings atStart = notes.drawingsAt(0);
    addDrawings(atStart, textOf(notes.drawingsAt(first)));
    exercise.notes.push_back(
        {exercise.task.start, taskPly < first ? toQString(notes.commentAt(first)) : QString(), {}, atStart});
    for (int ply = first + 1; ply <= imported.game.plyCount(); ++ply) {
        exercise.notes.push_back(
            {imported.game.positionAt(ply), toQString(notes.commentAt(ply)), {}, notes.drawingsAt(ply)});
    }
    for (const pgn::Variation& variation : notes.variations) {
        addTry(exercise, imported.game.positionAt(variation.ply), variation);
    }
}

std::optional<Task> lineOf(const Puzzle& puzzle, const pgn::ImportedGame& imported)
{
    if (imported.game.plyCount() > 0) {
        Task task = lineTask(imported.game, solverOf(imported));
        task.isStrict = isLesson(imported);
        return task;
    }
    Game found = imported.game.upTo(0);
    const bool isSound = playUci(found, puzzle.foundLine.toStdString()) && found.plyCount() > 0;
    return isSound ? std::optional(lineTask(found, found.start().sideToMove())) : std::nullopt;
}

Task pageOf(const pgn::ImportedGame& imported)
{
    const QString diagram = toQString(pgn::tagValue(imported.tags, pgn::diagramTag.toString().toStdString()));
    const auto board = diagram.isEmpty() ? imported.game.start() : parseFen(pgn::WrittenPosition(diagram).fen());
    return {Goal::Read, rulesFor(Goal::CaptureAll), board ? *board : Position()};
}

std::optional<Task> taskOf(const Puzzle& puzzle, const pgn::ImportedGame& imported)
{
    const Game& game = imported.game;
    switch (puzzle.kind) {
    case Puzzle::Kind::Line: return lineOf(puzzle, imported);
    case Puzzle::Kind::PlayOut: return Task{Goal::PlayOut, game.rules(), game.start()};
    case Puzzle::Kind::Watch: return Task{Goal::Watch, game.rules(), game.start()};
    case Puzzle::Kind::Read: return pageOf(imported);
    case Puzzle::Kind::TakeThemAll: break;
    }
    std::optional<Task> task = takeThemAllTask(game.start());
    if (task) {
        task->par = puzzle.par;
        task->enemiesSleep = puzzle.enemiesSleep;
    }
    return task;
}

} // namespace

std::optional<pgn::ImportedGame> Puzzle::game() const
{
    const auto file = pgn::ChessFile::readText({pgn}, variants());
    return file && !file->isBroken(0) ? std::optional(*file->game(0)) : std::nullopt;
}

std::optional<Exercise> Puzzle::exercise() const
{
    const std::optional<pgn::ImportedGame> imported = game();
    const std::optional<Task> task = imported ? taskOf(*this, *imported) : std::nullopt;
    if (!imported || !task) {
        return std::nullopt;
    }
    Exercise exercise;
    exercise.id = id;
    exercise.task = *task;
    exercise.title = toQString(imported->title);
    if (const QString set = toQString(pgn::tagValue(imported->tags, setTag)) + ": "; exercise.title.startsWith(set)) {
        exercise.title.remove(0, set.size());
    }
    addNotes(exercise, *imported);
    return exercise;
}

} // namespace rookling::teaching
