#include "learning/mistake_keeper.h"

#include "content/text.h"
#include "family/family.h"
#include "session/background_job.h"
#include "session/game_session.h"
#include "session/task_session.h"
#include "tasks/own_puzzle.h"

#include <QMap>
#include <QTimer>

namespace rookling {
namespace {

ByColor<QList<OwnMistake>> mistakesIn(const GameRecord& record, const StopFlag& stop)
{
    ByColor<QList<OwnMistake>> mistakes;
    for (const Moment& moment : reviewGame(record.game, stop)) {
        const bool isClear = moment.kind != Moment::Kind::GoodMove && moment.kind != Moment::Kind::MissedBetterMove;
        const Color player = record.armyNow(moment.player, moment.ply);
        // A puzzle has no cards, so it would not be the choice that she had.
        if (stop || !isClear || record.seats[player].playerId.isEmpty() || record.terms.cards[player] > 0) {
            continue;
        }
        mistakes[player] << OwnMistake{record.id, moment.ply, toQString(idOf(moment.kind)),
                                       puzzleFrom(record.game, moment)};
    }
    return mistakes;
}

} // namespace

MistakeKeeper::MistakeKeeper(GameSession& session, Family& family, TimeSource clock)
    : m_session(session), m_family(family), m_clock(std::move(clock))
{
    connect(&session, &GameSession::gameEnded, this, [this] {
        // The search would take the processor from the last move, which has yet to be painted.
        QTimer::singleShot(std::chrono::milliseconds(200), this,
                           [this, record = m_session.record()] { review(record); });
    });
}

void MistakeKeeper::follow(const TaskSession& session, const QString& exerciseId)
{
    connect(&session, &TaskSession::solved, this, [this, &session, exerciseId, id = m_family.activePlayer().id] {
        m_family.changePlayer(
            id, [&](Player& player) { player.mistakes.noteGo(exerciseId, !session.wasMissed(), today()); });
    });
}

void MistakeKeeper::review(const GameRecord& record)
{
    // The little games and Quest Cards are not about kings and points, and a second try repeats another game's moves.
    if (!record.game.rules().kingDecides() || record.game.quests() || record.origin.continuesAnother()) {
        return;
    }
    // A job for each game, so that the next one cannot cancel it.
    auto* job = new BackgroundJob;
    job->setParent(this);
    job->start([record](const StopFlag& stop) { return mistakesIn(record, stop); },
               [this, job, seats = record.seats](const ByColor<QList<OwnMistake>>& mistakes) {
                   job->deleteLater();
                   for (const Color color : allColors) {
                       m_family.changePlayer(seats[color].playerId, [&](Player& player) {
                           for (const OwnMistake& mistake : mistakes[color]) {
                               player.mistakes.add(mistake);
                           }
                       });
                   }
               });
}

} // namespace rookling
