#include "teaching/puzzle.h"

#include "content/text.h"
#include "content/variants.h"
#include "notation/coordinates.h"
#include "notation/identifiers.h"
#include "pgn/game_tags.h"
#include "pgn/writer.h"
#include "pgn/written_moves.h"
#include "pgn/written_position.h"
#include "rules/lookup.h"
#include "tasks/given_task.h"
#include "tasks/line.h"
#include "teaching/solver.h"
#include "teaching/teachers_words.h"

#include <QCryptographicHash>

#include <algorithm>

namespace rookling::teaching {
namespace {

constexpr auto puzzleTag = "RooklingPuzzle";

QString piecesAndSide(const Position& position)
{
    return toQString(toFen(position)).section(u' ', 0, 1);
}

QString tagText(const pgn::ImportedGame& imported, std::string_view name)
{
    return toQString(pgn::tagValue(imported.tags, name)).simplified();
}

void putTag(pgn::Tags& tags, const std::string& name, const std::string& value)
{
    std::erase_if(tags, [&name](const pgn::Tag& tag) { return tag.name == name; });
    tags.push_back({name, value});
}

/// A whole game, perhaps with a head start.
bool hasEveryPieceAtHome(const Position& position)
{
    constexpr int fewestPieces = 20;
    const Position home = Position::standardStart();
    const auto hasLeftHome = [&](Square square) { return position.pieceAt(square) != home.pieceAt(square); };
    return position.occupied().size() >= fewestPieces && !firstThat(position.occupied(), hasLeftHome);
}

/// Where no comment sets the task, a tag may.
void takeTaskFromTags(pgn::ImportedGame& imported)
{
    QStringList task{tagText(imported, "Preamble"), tagText(imported, "c0")};
    for (const char* const name : {"White", "Black"}) {
        task << (isSentence(tagText(imported, name)) ? tagText(imported, name) : QString());
    }
    task.removeAll(QString());
    if (!task.isEmpty() && imported.notes.commentAt(0).empty()) {
        imported.notes.comments[0] = task.join(u'\n').toStdString();
    }
}

/// EPD lists the best moves, and those to avoid. The first becomes the line, and the others its variations.
void takeAnswerFromTags(pgn::ImportedGame& imported)
{
    const Game start = imported.game;
    for (const auto& [name, sign] : {std::pair{"bm", Sign::Good}, std::pair{"am", Sign::Mistake}}) {
        for (const QString& word : tagText(imported, name).replace(u',', u' ').split(u' ', Qt::SkipEmptyParts)) {
            const auto spelling = pgn::parseMoveSpelling(word);
            const pgn::Reading read = pgn::playWrittenMoves(start, {{spelling.value_or(pgn::MoveSpelling()), word}});
            if (imported.game.plyCount() == 0 && sign == Sign::Good) {
                imported.game = read.game;
            } else if (imported.game.plyCount() > 0 && !read.fault) {
                imported.notes.variations.push_back({0, read.game.moves(), {.signs = {{1, sign}}}});
            }
        }
    }
}

/// For a position that came with no moves.
void findTask(Puzzle& puzzle, const pgn::ImportedGame& imported)
{
    // A few words may set a task in a language that is not known here.
    constexpr qsizetype fewLetters = 40;
    const Game start = imported.game.upTo(0);
    const QString words = toQString(imported.notes.commentAt(0));
    const bool isPractice = tagText(imported, "ChapterMode") == u"practice";
    const bool isTask = isPractice || words.isEmpty() || setsTask(words) || setsTask(toQString(imported.title)) ||
                        !tagText(imported, puzzleTag).isEmpty();
    puzzle.kind = Puzzle::Kind::Read;
    if (!isTask && words.size() > fewLetters) {
        return;
    }
    const std::optional<Task> hunt =
        imported.variantId == pgn::takeThemAllId ? solvedTakeThemAllTask(start.start()) : std::nullopt;
    if (hunt) {
        puzzle.kind = Puzzle::Kind::TakeThemAll;
        puzzle.par = hunt->par;
        puzzle.enemiesSleep = hunt->enemiesSleep;
    } else if (const auto found = start.rules().hasCheck() && !isPractice ? line::find(start) : std::vector<Move>();
               !found.empty()) {
        puzzle.kind = Puzzle::Kind::Line;
        puzzle.foundLine = toQString(toUci(found));
    } else if (isTask) {
        puzzle.kind = Puzzle::Kind::PlayOut;
        puzzle.start = piecesAndSide(start.start());
    }
}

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

const QStringList& Puzzle::kindIds()
{
    static const QStringList ids{"line", "take-them-all", "play-out", "watch", "read"};
    return ids;
}

void Puzzle::prove()
{
    if (const std::optional<pgn::ImportedGame> imported = game(); imported && !isProved) {
        foundLine = toQString(toUci(line::find(imported->game.upTo(0))));
        kind = foundLine.isEmpty() ? Kind::PlayOut : Kind::Line;
        start = piecesAndSide(imported->game.start());
    }
    isProved = true;
}

Puzzle Puzzle::from(pgn::ImportedGame imported, const QString& setTitle)
{
    const QStringList identity{piecesAndSide(imported.game.start()), toQString(toUci(imported.game.moves())),
                               toQString(imported.notes.commentAt(0)).simplified()};
    // Pages that have only a title or a drawing would all be one.
    const bool isBarePage = imported.game.plyCount() == 0 && !isPuzzle(imported);
    const QString page = isBarePage ? toQString(imported.title + textOf(imported.notes.drawingsAt(0))) : QString();
    const QByteArray hash =
        QCryptographicHash::hash(QString(identity.join(u'\n') + page).toUtf8(), QCryptographicHash::Sha256);
    Puzzle puzzle{"homework-" + QString::fromLatin1(hash.first(8).toHex()), isBarePage ? Kind::Read : Kind::Watch};
    if (isPuzzle(imported)) {
        takeTaskFromTags(imported);
        if (imported.game.plyCount() == 0) {
            takeAnswerFromTags(imported);
        }
        if (imported.game.plyCount() == 0) {
            findTask(puzzle, imported);
        } else {
            puzzle.kind = Kind::Line;
            putTag(imported.tags, solverTag, std::string(idOf(solverOf(imported))));
        }
        if (puzzle.kind != Kind::Read) {
            markAsPuzzle(imported);
        }
    }
    putTag(imported.tags, setTag, setTitle.toStdString());
    puzzle.pgn = toQString(
        pgn::toPgn(imported.tags, *findVariant(toQString(imported.variantId)), imported.game, imported.notes));
    return puzzle;
}

bool Puzzle::isPlayedOutBy(const Game& played) const
{
    return kind == Kind::PlayOut && start == piecesAndSide(played.start());
}

bool isPuzzle(const pgn::ImportedGame& imported)
{
    const Game& game = imported.game;
    const auto has = [&imported](const char* tag) { return !pgn::tagValue(imported.tags, tag).empty(); };
    if (game.quests() != nullptr || (game.plyCount() == 0 && game.upTo(0).isOver())) {
        return false;
    }
    if (game.plyCount() > 0 && isLesson(imported)) {
        return true;
    }
    // A game that Rookling exported was played, wherever it began.
    return game.plyCount() <= longestGivenLine &&
           (has(puzzleTag) || (has("FEN") && !has("RooklingId") && !hasEveryPieceAtHome(game.start())));
}

void markAsPuzzle(pgn::ImportedGame& imported)
{
    putTag(imported.tags, puzzleTag, "1");
}

std::optional<pgn::ImportedGame> chapterIn(const pgn::ChessFile& file, std::size_t index)
{
    if (!file.isBroken(index)) {
        return *file.game(index);
    }
    // With nothing to read, it is more likely a puzzle with a slip in its position.
    const std::optional<pgn::ImportedGame> page = file.diagram(index);
    return page && page->notes != pgn::Notes() ? page : std::nullopt;
}

QString sharedTitle(const std::vector<pgn::ImportedGame>& games)
{
    QStringList titles;
    for (const pgn::ImportedGame& game : games) {
        const QString given = tagText(game, setTag).isEmpty() ? tagText(game, "StudyName") : tagText(game, setTag);
        const QString event = tagText(game, "Event").remove(u'?').isEmpty() ? QString() : tagText(game, "Event");
        titles << (!given.isEmpty() ? given : games.size() == 1 || event.isEmpty() ? toQString(game.title) : event);
    }
    titles.removeDuplicates();
    QString shared = titles.value(0);
    if (titles.size() < 2) {
        return shared;
    }
    for (const QString& title : std::as_const(titles)) {
        shared.truncate(std::ranges::mismatch(shared, title).in1 - shared.begin());
    }
    // A study's own name may hold a colon or a dash, so the last one that all share ends it.
    static const std::array ends{QRegularExpression(R"(^(.+):\s)"),
                                 QRegularExpression(R"(^(.+)\s[-\x{2013}\x{2014}]\s)"),
                                 QRegularExpression(R"(^(.+?)[\s#:]+\d*$)")};
    for (const QRegularExpression& end : ends) {
        if (const QRegularExpressionMatch found = end.match(shared); found.hasMatch()) {
            return found.captured(1).trimmed();
        }
    }
    return {};
}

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
    Exercise exercise{.id = id, .prompt = {}, .name = {}, .task = *task, .title = toQString(imported->title)};
    if (const QString set = toQString(pgn::tagValue(imported->tags, setTag)) + ": "; exercise.title.startsWith(set)) {
        exercise.title.remove(0, set.size());
    }
    addNotes(exercise, *imported);
    return exercise;
}

} // namespace rookling::teaching
