#include "learning/mixed_puzzles.h"

#include "learning/progress_standing.h"

#include <map>

namespace rookling {
namespace {

struct RankedPuzzle {
    const Chapter* set = nullptr;
    const Exercise* exercise = nullptr;
    ExerciseRecord record;
    /// Its place among all puzzles, from the easiest.
    int rank = 0;
};

std::vector<RankedPuzzle> rankPuzzles(const std::vector<Chapter>& sets, const Progress& progress)
{
    std::vector<RankedPuzzle> puzzles;
    for (const Chapter& set : sets) {
        for (const Exercise& exercise : set.exercises) {
            puzzles.push_back({&set, &exercise, progress.of(exercise.id)});
        }
    }
    std::stable_sort(puzzles.begin(), puzzles.end(), [](const RankedPuzzle& a, const RankedPuzzle& b) {
        return a.exercise->difficulty < b.exercise->difficulty;
    });
    for (int rank = 0; RankedPuzzle & puzzle : puzzles) {
        puzzle.rank = rank++;
    }
    return puzzles;
}

/// The rank at which she solves about three in four unaided: one step up for each such puzzle, and three down for any
/// other. Solving one far below her level says nothing, and nor does missing one far above it.
int levelShownBy(std::vector<RankedPuzzle> puzzles)
{
    const int count = static_cast<int>(puzzles.size());
    const int step = count / 50;
    const int far = count / 10;
    std::erase_if(puzzles, [](const RankedPuzzle& puzzle) { return puzzle.record == ExerciseRecord(); });
    std::stable_sort(puzzles.begin(), puzzles.end(),
                     [](const RankedPuzzle& a, const RankedPuzzle& b) { return a.record.turn < b.record.turn; });
    int level = 0;
    for (const RankedPuzzle& puzzle : puzzles) {
        if (puzzle.record.stars > 0 && puzzle.record.mistakes + puzzle.record.hints == 0) {
            level += puzzle.rank >= level - far ? step : 0;
        } else {
            level -= puzzle.rank <= level + far ? 3 * step : 0;
        }
        level = std::clamp(level, 0, count - 1);
    }
    return level;
}

} // namespace

Chapter mixedRound(const std::vector<Chapter>& sets, const Progress& progress)
{
    constexpr int mostMissed = 2;
    constexpr int mostOfOneSet = 3;
    std::vector<RankedPuzzle> puzzles = rankPuzzles(sets, progress);
    const int level = levelShownBy(puzzles);
    // Missed ones first, then new ones, and last those that she solved longest ago.
    const auto order = [level](const RankedPuzzle& puzzle) {
        const bool done = puzzle.record.stars > 0 && !puzzle.record.missed;
        return std::tuple{!puzzle.record.missed, done ? 1 + puzzle.record.turn : 0, std::abs(puzzle.rank - level)};
    };
    std::stable_sort(puzzles.begin(), puzzles.end(),
                     [&order](const RankedPuzzle& a, const RankedPuzzle& b) { return order(a) < order(b); });

    Chapter round{Chapter::Kind::Puzzles, "mixed", mixedTitle, "art/star", "standard-chess"};
    std::map<const Chapter*, int> taken;
    int missed = 0;
    for (const RankedPuzzle& puzzle : puzzles) {
        const bool waits =
            puzzle.record.missed && (missed == mostMissed || progress.turn() - puzzle.record.turn < turnsUntilReturn);
        if (round.exercises.size() < mixedRoundSize && !waits && taken[puzzle.set] < mostOfOneSet) {
            ++taken[puzzle.set];
            missed += puzzle.record.missed ? 1 : 0;
            round.exercises.push_back(*puzzle.exercise);
            round.exercises.back().prompt = QT_TRANSLATE_NOOP("Activities", "Look carefully, and find the best move!");
        }
    }
    return round;
}

} // namespace rookling
