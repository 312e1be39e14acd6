#include "learning/mixed_puzzles.h"

#include "content/catalogue.h"
#include "learning/progress_standing.h"

#include <QMap>

#include <map>

namespace rookling {
namespace {

constexpr QLatin1StringView mixedId("mixed");

/// Whether its answer is simply the best move, so that it needs no prompt of its own.
bool speaksForItself(const Exercise& puzzle)
{
    using enum Goal;
    const Goal goal = puzzle.task.goal;
    return goal == Mate || goal == WinPoints || goal == Save || goal == StopMate || goal == Promote || goal == Draw;
}

QString themeOf(const Exercise& puzzle)
{
    return puzzle.id.section(u'-', 0, -2);
}

void fillRound(Chapter& round, const Progress& progress, int level, const QString& justSeen)
{
    constexpr std::size_t placesPerMissed = 4;
    constexpr int mostOfOneSet = 3;
    // New ones first, and then those that she solved longest ago.
    using Ranking = std::multimap<std::pair<int, int>, const Exercise*>;
    Ranking missed;
    Ranking others;
    for (const Chapter& set : puzzleSets()) {
        for (const Exercise& puzzle : set.exercises) {
            if (!speaksForItself(puzzle)) {
                continue;
            }
            const ExerciseRecord record = progress.of(puzzle.id);
            const std::pair rank{record.stars > 0 ? 1 + record.turn : 0, std::abs(puzzle.difficulty - level)};
            if (!record.missed) {
                others.emplace(rank, &puzzle);
            } else if (progress.turn() - record.turn >= turnsUntilReturn) {
                missed.emplace(rank, &puzzle);
            }
        }
    }
    const auto dealFrom = [&](const Ranking& ranking) {
        const auto found = std::ranges::find_if(ranking, [&](const Ranking::value_type& each) {
            return each.second->id != justSeen && round.find(each.second->id) == nullptr &&
                   std::ranges::count(round.exercises, themeOf(*each.second), themeOf) < mostOfOneSet;
        });
        return found == ranking.end() ? nullptr : found->second;
    };
    while (round.exercises.size() < mixedRoundSize) {
        const Exercise* again = (round.exercises.size() + 1) % placesPerMissed == 0 ? dealFrom(missed) : nullptr;
        const Exercise* other = dealFrom(others);
        round.exercises.push_back(*(again != nullptr || other == nullptr ? dealFrom(missed) : other));
        round.exercises.back().prompt = QT_TRANSLATE_NOOP("Activities", "Look carefully, and find the best move!");
    }
}

} // namespace

Lesson mixedRound(const Progress& progress, int level)
{
    Lesson round{.chapter = {Chapter::Kind::Puzzles, mixedId, mixedTitle, "art/star", "standard-chess"}};
    dealAtLevel(round, progress, level);
    return round;
}

void dealAtLevel(Lesson& step, const Progress& progress, int level, const QString& justSeen)
{
    step.followsLevel = true;
    std::vector<Exercise>& puzzles = step.chapter.exercises;
    if (step.chapter.id == mixedId) {
        const auto reached = std::ranges::find(puzzles, step.exerciseId, &Exercise::id) - puzzles.begin();
        puzzles.resize(static_cast<std::size_t>(reached));
        fillRound(step.chapter, progress, level, justSeen);
        step.exerciseId = puzzles[static_cast<std::size_t>(reached)].id;
        return;
    }
    QMultiMap<int, QString> byNearness;
    // Of two equals, this map puts the later in front.
    std::for_each(puzzles.rbegin(), puzzles.rend(),
                  [&](const Exercise& puzzle) { byNearness.insert(std::abs(puzzle.difficulty - level), puzzle.id); });
    if (const QString id = nextPuzzle(byNearness.values(), progress, justSeen); !id.isEmpty()) {
        step.exerciseId = id;
    }
}

} // namespace rookling
