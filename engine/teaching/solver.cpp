#include "teaching/solver.h"

#include "computer/consequence.h"
#include "content/text.h"
#include "notation/identifiers.h"
#include "teaching/teachers_words.h"

#include <algorithm>

namespace rookling::teaching {
namespace {

QString tagIn(const pgn::ImportedGame& imported, std::string_view name)
{
    return toQString(pgn::tagValue(imported.tags, name)).trimmed().toLower();
}

/// Every puzzle of Lichess begins with the other side's move.
bool isFromLichessPuzzles(const pgn::ImportedGame& imported)
{
    return std::ranges::any_of(imported.tags, [](const pgn::Tag& tag) {
        return tag.name.starts_with("Puzzle") || tag.value.find("lichess.org/training") != std::string::npos;
    });
}

/// Whether the side that moves first ends the line much worse than it could have stood.
bool goesBadlyForFirst(const Game& game)
{
    constexpr std::uint64_t nodes = 3'000;
    constexpr Centipawns much = 150;
    const StopFlag never(false);
    const int last = game.plyCount() - 1;
    const Centipawns end = -consequenceOf(game.upTo(last), game.moveAt(last), nodes, never).score;
    return end < bestWithin(game.upTo(0), nodes, never).score - much;
}

} // namespace

bool isLesson(const pgn::ImportedGame& imported)
{
    return tagIn(imported, "ChapterMode") == u"gamebook";
}

Color solverOf(const pgn::ImportedGame& imported)
{
    const Game& game = imported.game;
    const Color first = game.start().sideToMove();
    if (game.plyCount() == 1) {
        return first;
    }
    const pgn::Notes& notes = imported.notes;
    // The first that tells counts. Outside a lesson, Orientation is only the view.
    for (const std::optional<Color> side :
         {parseColor(tagIn(imported, solverTag).toStdString()),
          isLesson(imported) ? parseColor(tagIn(imported, "Orientation").toStdString()) : std::nullopt,
          isLesson(imported) ? first : game.upTo(game.plyCount()).outcome().value_or(Outcome()).winner,
          sideNamedIn(toQString(notes.commentAt(0)) + u'\n' + tagIn(imported, "Preamble")),
          isBlame(notes.signAt(1)) ? std::optional(opposite(first)) : std::nullopt,
          sideNamedIn(tagIn(imported, "White") + u'\n' + tagIn(imported, "Black") + u'\n' +
                      toQString(imported.title))}) {
        if (side) {
            return *side;
        }
    }
    const bool endsWithSecond = game.plyCount() % 2 == 0;
    const bool isSecond = endsWithSecond && notes.signAt(1) == Sign::None &&
                          (isFromLichessPuzzles(imported) ||
                           sideNamedIn(toQString(notes.commentAt(1))) == opposite(first) || goesBadlyForFirst(game));
    return isSecond ? opposite(first) : first;
}

} // namespace rookling::teaching
