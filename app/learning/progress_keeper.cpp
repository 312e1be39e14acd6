#include "learning/progress_keeper.h"

#include "family/family.h"
#include "family/play_timer.h"
#include "session/task_session.h"

namespace rookling {

void keepProgress(TaskSession& session, const QString& exerciseId, Family& family, const PlayTimer& timer)
{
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
