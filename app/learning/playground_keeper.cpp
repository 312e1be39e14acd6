#include "learning/playground_keeper.h"

#include "content/playground_chapter.h"
#include "family/family.h"
#include "family/play_timer.h"
#include "learning/journey_progress.h"
#include "notation/identifiers.h"
#include "session/task_session.h"

#include <memory>

namespace rookling {

playground::Taught taughtTo(const Family& family, const Player& player)
{
    const JourneyProgress onJourney = journeyOf(family, player);
    QStringList lessons;
    for (const JourneyStep* step : onJourney.steps()) {
        if (step->kind == JourneyStep::Kind::Lesson && onJourney.hasPassed(*step)) {
            lessons << step->subject;
        }
    }
    playground::Taught taught{.danger = lessons.contains(u"safety"),
                              .check = lessons.contains(u"check"),
                              .mate = lessons.contains(u"checkmate")};
    std::erase_if(taught.pieces, [&lessons](PieceType type) { return !lessons.contains(toQString(idOf(type))); });
    return taught;
}

Lesson playgroundLesson(const Family& family, std::uint64_t seed, const QString& lastPrompt)
{
    const Player& player = family.activePlayer();
    const Chapter chapter = playgroundChapter(player.playground.level(), seed, 1, taughtTo(family, player));
    return {.chapter = chapter,
            .exerciseId = chapter.exercises.front().id,
            .marking = Lesson::Marking::None,
            .lastPrompt = lastPrompt};
}

void keepPlaygroundLevel(TaskSession& session, Family& family, const PlayTimer& timer)
{
    // A task counts once, however often she does it again.
    const auto note = [&family, &timer, id = family.activePlayer().id,
                       isNoted = std::make_shared<bool>()](bool solved, bool missed) {
        if (!std::exchange(*isNoted, true)) {
            family.changePlayer(id, [&](Player& player) {
                player.playground.note(solved && !missed);
                player.recentDays.add({.date = timer.today(), .exercises = solved ? 1 : 0});
            });
        }
    };
    QObject::connect(&session, &TaskSession::solved, &family, [&session, note] { note(true, session.wasMissed()); });
    QObject::connect(&session, &TaskSession::skipped, &family, [note] { note(false, true); });
}

} // namespace rookling
