#include "album/sticker_goals.h"

#include "content/catalogue.h"
#include "content/variants.h"
#include "learning/journey_progress.h"
#include "learning/progress_standing.h"

#include <algorithm>

namespace rookling {
namespace {

template <typename Items, typename Test> int howMany(const Items& items, Test test)
{
    return static_cast<int>(std::count_if(items.begin(), items.end(), test));
}

int solvedIn(const Chapter& chapter, const Progress& progress)
{
    return howMany(chapter.exercises, [&progress](const Exercise& each) { return progress.of(each.id).stars > 0; });
}

/// Whatever is no lesson's exercise is a puzzle. So retired puzzles count, and the thousands of others stay unread.
int puzzlesSolved(const Progress& progress)
{
    int solved = howMany(progress.records(), [](const ExerciseRecord& each) { return each.stars > 0; });
    if (solved > 0) {
        for (const Chapter& stop : lessonStops()) {
            solved -= solvedIn(stop, progress);
        }
    }
    return solved;
}

/// Unlike his badge, a friend's sticker is also for a little game, and for one that was made fair.
bool hasWonAgainst(const ResultsLog& log, int level)
{
    return log.hasBeaten(level) || std::ranges::any_of(log.games(), [level](const GameResult& each) {
               const Variant* variant = findVariant(each.variantId);
               const bool isLittleGame = variant != nullptr && !variant->rules.kingDecides();
               return each.friendLevel == level && each.score == GameResult::Score::Won &&
                      (each.wholeGame || isLittleGame);
           });
}

int gamesAfterALoss(const QList<GameResult>& games)
{
    const auto loss = std::ranges::find(games, GameResult::Score::Lost, &GameResult::score);
    return loss == games.end() ? 0 : static_cast<int>(games.end() - loss) - 1;
}

int countFor(const StickerGoal& goal, const Player& player, const Progress& progress)
{
    using Kind = StickerGoal::Kind;
    using Score = GameResult::Score;
    const ResultsLog& log = player.results;
    const QString id = goal.ids.value(0);
    switch (goal.kind) {
    case Kind::Deed: return log.hasDone(id) ? 1 : 0;
    case Kind::Friend: return hasWonAgainst(log, id.toInt()) ? 1 : 0;
    case Kind::Land: return JourneyProgress(player, progress).finishedLands().contains(id) ? 1 : 0;
    case Kind::Lesson: {
        const Chapter* lesson = progress.records().isEmpty() ? nullptr : findChapter(id);
        return lesson ? solvedIn(*lesson, progress) : 0;
    }
    case Kind::Win:
        return howMany(log.games(), [&goal](const GameResult& each) {
            return each.score == Score::Won && goal.ids.contains(each.variantId);
        });
    case Kind::Games: return static_cast<int>(log.games().size());
    case Kind::Draw: return howMany(log.games(), [](const GameResult& each) { return each.score == Score::Drawn; });
    case Kind::GameWithAPerson:
        return howMany(log.games(), [](const GameResult& each) { return each.friendLevel == 0; });
    case Kind::GameAfterALoss: return gamesAfterALoss(log.games());
    case Kind::Stars: return starsEarned(progress);
    case Kind::Puzzles: return puzzlesSolved(progress);
    case Kind::SolvedAfterAMistake: break;
    }
    return howMany(progress.records(), [](const ExerciseRecord& each) { return each.stars > 0 && each.mistakes > 0; });
}

const Sticker* stickerThatGives(QString Sticker::*reward, const QString& id)
{
    const auto found = std::ranges::find(allStickers(), id, reward);
    return found == allStickers().end() ? nullptr : *found;
}

} // namespace

int stepsTowards(const StickerGoal& goal, const Player& player, const Progress& progress)
{
    return std::min(goal.count, countFor(goal, player, progress));
}

QStringList stickersDue(const Player& player, const Progress& progress)
{
    QStringList due;
    for (const Sticker* sticker : allStickers()) {
        if (!player.album.has(sticker->id) && stepsTowards(sticker->goal, player, progress) == sticker->goal.count) {
            due << sticker->id;
        }
    }
    return due;
}

bool isSwitchedOff(const StickerGoal& goal, Switches switches)
{
    return goal.kind == StickerGoal::Kind::Deed && ((goal.ids.contains(idOf(Deed::Castling)) && !switches.castling) ||
                                                    (goal.ids.contains(idOf(Deed::EnPassant)) && !switches.enPassant));
}

const Sticker* stickerFor(BoardStyle board)
{
    return stickerThatGives(&Sticker::board, idOf(board));
}

const Sticker* stickerFor(Hat hat)
{
    return stickerThatGives(&Sticker::hat, idOf(hat));
}

} // namespace rookling
