#include "learning/mistake_keeper.h"

#include "content/text.h"
#include "family/family.h"
#include "session/background_job.h"
#include "session/game_session.h"
#include "session/task_session.h"
#include "tasks/own_puzzle.h"

#include <QTimer>

namespace rookling {
namespace {

ByColor<QList<OwnMistake>> mistakesIn(const GameRecord& record, const StopFlag& stop)
{
    ByColor<QList<OwnMistake>> mistakes;
    for (const Moment& moment : reviewGame(record.game, stop).moments) {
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

/// Only a game of some length with both armies shows what she can do without.
void noteNeeds(Player& player, const GameRecord& record, Color side, const QList<OwnMistake>& mistakes,
               ByCrutch<bool> needed)
{
    constexpr int fewestPlies = 20;
    const auto made = [&mistakes](Moment::Kind kind) {
        return std::ranges::count(mistakes, toQString(idOf(kind)), &OwnMistake::kind) > 0;
    };
    needed[Crutch::MateAlert] = made(Moment::Kind::MissedMate) || made(Moment::Kind::MissedKingCapture);
    needed[Crutch::FreeCaptures] = made(Moment::Kind::MissedFreePiece);
    needed[Crutch::Danger] = made(Moment::Kind::GaveAwayPiece) || record.takeBacksUsed[side] > 0;
    if (record.game.plyCount() >= fewestPlies && record.origin.start == Origin::Start::Usual &&
        record.origin.purpose != Origin::Purpose::ScoreSheet && GameResult::of(record, side).wholeGame &&
        record.hintsUsed[side] <= 3) {
        player.outgrown.noteGame(needed);
    }
}

} // namespace

MistakeKeeper::MistakeKeeper(GameSession& session, Family& family, TimeSource clock)
    : m_session(session), m_family(family), m_clock(std::move(clock))
{
    const auto noteNeed = [this](Crutch crutch) {
        return [this, crutch] { m_needs[m_session.record().seats[m_session.sideToMove()].playerId][crutch] = true; };
    };
    connect(&session, &GameSession::gameOpened, this, [this] { m_needs.clear(); });
    connect(&session, &GameSession::moveRefused, this, noteNeed(Crutch::LegalMoves));
    connect(&session.person(), &PersonHere::confirmationNeeded, this, noteNeed(Crutch::AskFirst));
    connect(&session, &GameSession::gameEnded, this, [this] {
        // The search would take the processor from the last move, which has yet to be painted.
        QTimer::singleShot(std::chrono::milliseconds(200), this,
                           [this, record = m_session.record(), needs = m_needs] { review(record, needs); });
    });
}

void MistakeKeeper::follow(const TaskSession& session, const QString& exerciseId)
{
    connect(&session, &TaskSession::solved, this, [this, &session, exerciseId, id = m_family.activePlayer().id] {
        m_family.changePlayer(
            id, [&](Player& player) { player.mistakes.noteGo(exerciseId, !session.wasMissed(), today()); });
    });
}

void MistakeKeeper::review(const GameRecord& record, const Needs& needs)
{
    // The little games and Quest Cards are not about kings and points, and a second try repeats another game's moves.
    if (!record.game.rules().kingDecides() || record.game.quests() || record.origin.continuesAnother()) {
        return;
    }
    // A job for each game, so that the next one cannot cancel it.
    auto* job = new BackgroundJob(patientThread());
    job->setParent(this);
    job->start([record](const StopFlag& stop) { return mistakesIn(record, stop); },
               [this, job, record, needs](const ByColor<QList<OwnMistake>>& mistakes) {
                   job->deleteLater();
                   for (const Color color : allColors) {
                       m_family.changePlayer(record.seats[color].playerId, [&](Player& player) {
                           noteNeeds(player, record, color, mistakes[color], needs.value(player.id));
                           for (const OwnMistake& mistake : mistakes[color]) {
                               player.mistakes.add(mistake);
                           }
                       });
                   }
               });
}

} // namespace rookling
