#include "homework/homework_set.h"

#include "content/text.h"
#include "disk/json_fields.h"

#include <QRegularExpression>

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

/// The name of the study or set, or else what all titles begin with: "Forks" of "Forks: exercise 1".
QString sharedTitle(const std::vector<pgn::ImportedGame>& games)
{
    static const QRegularExpression partsOfTitle(R"(:|\s[-\x{2013}\x{2014}]\s|[\s#]+\d+$)");
    QStringList titles;
    for (const pgn::ImportedGame& game : games) {
        QString title = toQString(pgn::tagValue(game.tags, HomeworkSet::titleTag));
        title = title.isEmpty() ? toQString(pgn::tagValue(game.tags, "StudyName")) : title;
        if (title.isEmpty()) {
            title = games.size() == 1 ? toQString(game.title) : toQString(game.title).section(partsOfTitle, 0, 0);
        }
        titles << title.simplified();
    }
    titles.removeDuplicates();
    return titles.size() == 1 ? titles.first() : QString();
}

} // namespace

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
    const auto found = std::find_if(puzzles.begin(), puzzles.end(),
                                    [&puzzleId](const HomeworkPuzzle& puzzle) { return puzzle.id == puzzleId; });
    return found == puzzles.end() ? nullptr : &*found;
}

bool HomeworkSet::add(const HomeworkPuzzle& puzzle)
{
    qsizetype text = puzzle.pgn.size();
    for (const HomeworkPuzzle& each : std::as_const(puzzles)) {
        text += each.pgn.size();
    }
    if (text > mostHomeworkText || puzzles.size() >= mostPuzzles) {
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
    if (game) {
        ++games;
        puzzles += HomeworkPuzzle::isPuzzle(*game) ? 1 : 0;
        barePositions += game->tags.size() == 1 && game->game.plyCount() == 0 && game->notes.comments.empty() ? 1 : 0;
    }
}

HomeworkFromFile HomeworkFromFile::read(const pgn::ChessFile& file, Taking taking, const QString& fallbackTitle,
                                        const std::function<bool(qsizetype, qsizetype)>& report)
{
    const auto wantedAt = [&](std::size_t index) {
        const auto game = file.game(index);
        return game && (taking == Taking::Everything || HomeworkPuzzle::isPuzzle(*game)) ? std::optional(*game)
                                                                                         : std::nullopt;
    };
    std::vector<pgn::ImportedGame> first;
    for (std::size_t index = 0; index < file.size() && std::ssize(first) < HomeworkSet::mostPuzzles && report(0, 1);
         ++index) {
        if (std::optional<pgn::ImportedGame> game = wantedAt(index)) {
            first.push_back(std::move(*game));
        }
    }
    const QString shared = sharedTitle(first);
    HomeworkFromFile made;
    made.set.title = HomeworkSet::shortened(shared.isEmpty() ? fallbackTitle : shared);
    for (std::size_t index = 0; index < file.size() && report(made.set.puzzles.size(), std::ssize(first) + 1);
         ++index) {
        const std::optional<pgn::ImportedGame> game = wantedAt(index);
        if (!game) {
            continue;
        }
        if (made.leftOut > 0) {
            ++made.leftOut;
            continue;
        }
        const HomeworkPuzzle puzzle = HomeworkPuzzle::from(*game, made.set.title);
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
