#include "learning/progress_standing.h"

namespace rookling {

Standing standingAt(const Chapter& chapter, const Progress& progress, Switches switches)
{
    Standing standing;
    for (const QString& id : chapter.exerciseIds(switches)) {
        const ExerciseRecord record = progress.of(id);
        ++standing.total;
        standing.tried += record.stars > 0 || record.missed ? 1 : 0;
        standing.finished += record.stars > 0 ? 1 : 0;
        standing.perfect += record.isFlawless() ? 1 : 0;
        standing.missed += record.missed ? 1 : 0;
        standing.stars += record.stars;
        standing.mistakes += record.mistakes;
        standing.hints += record.hints;
        standing.turn = std::max(standing.turn, record.turn);
    }
    return standing;
}

int starsEarned(const Progress& progress)
{
    int stars = 0;
    for (const ExerciseRecord& record : progress.records()) {
        stars += record.stars;
    }
    return stars;
}

const Chapter* firstUnfinished(const std::vector<Chapter>& chapters, const Progress& progress, Switches switches)
{
    const auto found = std::ranges::find_if(chapters, [&](const Chapter& chapter) {
        const Standing standing = standingAt(chapter, progress, switches);
        return standing.finished < standing.total;
    });
    return found == chapters.end() ? nullptr : &*found;
}

QString nextPuzzle(const QStringList& ids, const Progress& progress, const QString& justSeen)
{
    QString firstNew;
    QString oldestMissed;
    for (const QString& id : ids) {
        if (id == justSeen) {
            continue;
        }
        const ExerciseRecord record = progress.of(id);
        if (record.missed && (oldestMissed.isEmpty() || record.turn < progress.of(oldestMissed).turn)) {
            oldestMissed = id;
        } else if (!record.missed && record.stars == 0 && firstNew.isEmpty()) {
            firstNew = id;
        }
    }
    const bool due = !oldestMissed.isEmpty() && progress.turn() - progress.of(oldestMissed).turn >= turnsUntilReturn;
    return due || firstNew.isEmpty() ? oldestMissed : firstNew;
}

} // namespace rookling
