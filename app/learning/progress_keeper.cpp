#include "learning/progress_keeper.h"

#include "content/exercise.h"
#include "family/family.h"
#include "family/play_timer.h"
#include "session/task_session.h"

namespace rookling {

void keepProgress(TaskSession& session, const Exercise& exercise, Family& family, const PlayTimer& timer)
{
    const QString exerciseId = exercise.id;
    const auto noteLevel = [&family, exerciseId, difficulty = exercise.difficulty,
                            id = family.activePlayer().id](bool solved) {
        return [&family, exerciseId, difficulty, id, solved] {
            if (difficulty > 0 && family.progress(id).of(exerciseId) == ExerciseRecord()) {
                family.changePlayer(id, [&](Player& player) { player.puzzleLevel.note(difficulty, solved); });
            }
        };
    };
    // These come before the record is written, so only the first of them counts.
    QObject::connect(&session, &TaskSession::solved, &family, noteLevel(true));
    QObject::connect(&session, &TaskSession::mistakeMade, &family, noteLevel(false));
    QObject::connect(&session, &TaskSession::hintGiven, &family, noteLevel(false));
    QObject::connect(&session, &TaskSession::skipped, &family, noteLevel(false));

    const auto change = [&family, playerId = family.activePlayer().id](const std::function<void(Progress&)>& note) {
        family.changeProgress(playerId, note);
    };
    const auto noteOn = [&](auto signal, void (Progress::*note)(const QString&)) {
        QObject::connect(&session, signal, &family,
                         [=] { change([&](Progress& progress) { (progress.*note)(exerciseId); }); });
    };
    noteOn(&TaskSession::moveRefused, &Progress::noteMistake);
    noteOn(&TaskSession::mistakeMade, &Progress::noteMistake);
    noteOn(&TaskSession::hintGiven, &Progress::noteHint);
    noteOn(&TaskSession::skipped, &Progress::noteSkipped);
    QObject::connect(&session, &TaskSession::solved, &family, [&session, change, exerciseId](int stars) {
        change([&](Progress& progress) { progress.noteFinished(exerciseId, stars, session.wasMissed()); });
    });
    QObject::connect(&session, &TaskSession::solved, &family, [&family, &timer, id = family.activePlayer().id] {
        family.changePlayer(
            id, [&timer](Player& player) { player.recentDays.add({.date = timer.today(), .exercises = 1}); });
    });
}

} // namespace rookling
