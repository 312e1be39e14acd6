#include "homework/homework_set.h"

#include "content/text.h"
#include "disk/json_fields.h"

#include <algorithm>

namespace rookling {
namespace {

/// In characters. As JSON, that stays within what a stored file may hold.
constexpr qsizetype mostHomeworkText = 4'000'000;

void describeSet(JsonFields& fields, HomeworkSet& set)
{
    fields.text("title", set.title);
    fields.texts("players", set.playerIds);
    fields.list("puzzles", set.puzzles);
}

} // namespace

void HomeworkPuzzle::describe(JsonFields& fields)
{
    constexpr int highestPar = 200;
    fields.text("id", id);
    fields.choice("kind", kind, kindIds());
    fields.text("pgn", pgn);
    if (kind == Kind::Line) {
        fields.text("foundLine", foundLine);
        if (!foundLine.isEmpty()) {
            isProved = isProved && !fields.isReading();
            fields.flag("proved", isProved);
        }
    } else if (kind == Kind::TakeThemAll) {
        fields.number("par", par, 1, highestPar);
        fields.flag("enemiesSleep", enemiesSleep);
    } else if (kind == Kind::PlayOut) {
        fields.text("start", start);
    }
}

QString HomeworkSet::shortened(const QString& title)
{
    return title.size() > longestTitle ? title.left(longestTitle - 1) + u'…' : title;
}

std::optional<HomeworkSet> HomeworkSet::fromJson(const QString& id, const QJsonObject& json)
{
    HomeworkSet set{id};
    JsonFields::read(json, [&set](JsonFields& fields) { describeSet(fields, set); });
    set.title = shortened(set.title);
    set.puzzles.removeIf([](const HomeworkPuzzle& puzzle) { return puzzle.id.isEmpty(); });
    return set.puzzles.isEmpty() ? std::nullopt : std::optional(set);
}

QJsonObject HomeworkSet::toJson() const
{
    return JsonFields::write([set = *this](JsonFields& fields) mutable { describeSet(fields, set); });
}

QString HomeworkSet::toPgn() const
{
    QString text;
    for (const HomeworkPuzzle& puzzle : puzzles) {
        text += puzzle.pgn;
    }
    return text;
}

bool HomeworkSet::isWhollyIn(const HomeworkSet& other) const
{
    return title == other.title && other.puzzles.mid(0, puzzles.size()) == puzzles;
}

const HomeworkPuzzle* HomeworkSet::find(const QString& puzzleId) const
{
    const auto found = std::ranges::find(puzzles, puzzleId, &HomeworkPuzzle::id);
    return found == puzzles.end() ? nullptr : &*found;
}

bool HomeworkSet::add(const HomeworkPuzzle& puzzle)
{
    qsizetype text = puzzle.pgn.size();
    for (const HomeworkPuzzle& each : std::as_const(puzzles)) {
        text += each.pgn.size();
    }
    if (text > mostHomeworkText || puzzles.size() >= teaching::mostPuzzles) {
        return false;
    }
    if (const HomeworkPuzzle* known = find(puzzle.id)) {
        puzzles.replace(known - puzzles.constData(), puzzle);
    } else {
        puzzles << puzzle;
    }
    return true;
}

Chapter HomeworkSet::outline() const
{
    Chapter chapter{Chapter::Kind::Puzzles, id, title, "art/homework"};
    for (const HomeworkPuzzle& puzzle : puzzles) {
        chapter.exercises.emplace_back().id = puzzle.id;
    }
    return chapter;
}

void PuzzleCount::note(const Result<pgn::ImportedGame, pgn::ReadError>& game)
{
    if (game && (game->game.plyCount() > 0 || game->notes.comments.empty() || teaching::isPuzzle(*game))) {
        ++games;
        puzzles += teaching::isPuzzle(*game) ? 1 : 0;
        barePositions += game->tags.size() == 1 && game->game.plyCount() == 0 && game->notes.comments.empty() ? 1 : 0;
    }
}

HomeworkFromFile HomeworkFromFile::read(const pgn::ChessFile& file, Taking taking, const QString& fallbackTitle,
                                        const std::function<bool(qsizetype, qsizetype)>& report)
{
    const auto wantedAt = [&](std::size_t index) {
        const auto game = teaching::chapterIn(file, index);
        return game && (taking == Taking::Everything || teaching::isPuzzle(*game)) ? game : std::nullopt;
    };
    std::vector<pgn::ImportedGame> first;
    for (std::size_t index = 0; index < file.size() && std::ssize(first) < teaching::mostPuzzles && report(0, 1);
         ++index) {
        if (std::optional<pgn::ImportedGame> game = wantedAt(index)) {
            first.push_back(std::move(*game));
        }
    }
    const QString shared = teaching::sharedTitle(first);
    HomeworkFromFile made;
    made.set.title = HomeworkSet::shortened(shared.isEmpty() ? fallbackTitle : shared);
    for (std::size_t index = 0; index < file.size() && report(made.set.puzzles.size(), std::ssize(first) + 1);
         ++index) {
        const std::optional<pgn::ImportedGame> game = wantedAt(index);
        if (!game) {
            if (taking == Taking::Everything) {
                made.broken << index;
            }
            continue;
        }
        if (made.leftOut > 0) {
            ++made.leftOut;
            continue;
        }
        const HomeworkPuzzle puzzle{teaching::Puzzle::from(*game, shared.isEmpty() ? fallbackTitle : shared)};
        if (made.set.find(puzzle.id) != nullptr) {
            ++made.repeats;
        } else if (!made.set.add(puzzle)) {
            made.leftOut = 1;
            made.firstLeftOut = index;
            continue;
        }
        made.puzzleIds[index] = puzzle.id;
    }
    return made;
}

} // namespace rookling
