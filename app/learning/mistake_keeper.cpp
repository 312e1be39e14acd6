#include "learning/mistake_keeper.h"

#include "family/family.h"
#include "notation/coordinates.h"
#include "notation/fen.h"
#include "session/background_job.h"
#include "session/game_session.h"
#include "session/task_session.h"
#include "tasks/own_puzzle.h"

#include <QMap>
#include <QTimer>

namespace rookling {
namespace {

void addPuzzle(OwnMistake& mistake, const Task& task)
{
    static const QMap<Goal, QString> goals{
        {Goal::Mate, "mate"}, {Goal::WinPoints, "win-points"}, {Goal::StopMate, "stop-mate"}, {Goal::Save, "save"}};
    mistake.goal = goals.value(task.goal);
    mistake.fen = QString::fromStdString(toFen(task.leadIn ? task.leadIn->before : task.start));
    mistake.leadIn = task.leadIn ? QString::fromStdString(toUci(task.leadIn->move)) : QString();
    mistake.par = task.par;
    mistake.points = task.points;
}

ByColor<QList<OwnMistake>> mistakesIn(const GameRecord& record, const StopFlag& stop)
{
    ByColor<QList<OwnMistake>> mistakes;
    for (const Moment& moment : reviewGame(record.game, stop)) {
        const bool isClear = moment.kind != Moment::Kind::GoodMove && moment.kind != Moment::Kind::MissedBetterMove;
        if (stop || !isClear || record.seats[moment.player].playerId.isEmpty()) {
            continue;
        }
        OwnMistake mistake{record.id, moment.ply, QString::fromStdString(std::string(idOf(moment.kind)))};
        if (const std::optional<Task> task = puzzleFrom(record.game, moment)) {
            addPuzzle(mistake, *task);
        }
        mistakes[moment.player] << mistake;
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
    if (!record.game.rules().kingDecides() || record.game.quests() || record.secondTry) {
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
