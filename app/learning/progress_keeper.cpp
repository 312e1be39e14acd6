#include "learning/progress_keeper.h"

#include "content/exercise.h"
#include "family/family.h"
#include "family/play_timer.h"
#include "session/task_session.h"

namespace rookling {

void keepProgress(TaskSession& session, const Exercise& exercise, Family& family, const PlayTimer& timer)
{
    const QString playerId = family.activePlayer().id;
    const QString id = exercise.id;
    const auto noteLevel = [&family, playerId, id, difficulty = exercise.difficulty](bool solved) {
        if (difficulty > 0 && family.progress(playerId).of(id) == ExerciseRecord()) {
            family.changePlayer(playerId, [&](Player& player) { player.puzzleLevel.note(difficulty, solved); });
        }
    };
    const auto noteSetback = [&](auto signal, void (Progress::*note)(const QString&), bool movesLevel = true) {
        QObject::connect(&session, signal, &family, [=, &family] {
            if (movesLevel) {
                noteLevel(false); // Before the record is written, so only the first counts.
            }
            family.changeProgress(playerId, [&](Progress& progress) { (progress.*note)(id); });
        });
    };
    noteSetback(&TaskSession::moveRefused, &Progress::noteMistake, false);
    noteSetback(&TaskSession::mistakeMade, &Progress::noteMistake);
    noteSetback(&TaskSession::hintGiven, &Progress::noteHint);
    noteSetback(&TaskSession::skipped, &Progress::noteSkipped);
    QObject::connect(&session, &TaskSession::solved, &family, [=, &session, &family, &timer](int stars) {
        noteLevel(true);
        family.changeProgress(playerId,
                              [&](Progress& progress) { progress.noteFinished(id, stars, session.wasMissed()); });
        family.changePlayer(playerId,
                            [&](Player& player) { player.recentDays.add({.date = timer.today(), .exercises = 1}); });
    });
}

} // namespace rookling
