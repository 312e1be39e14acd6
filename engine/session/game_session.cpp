#include "session/game_session.h"

#include "session/history.h"
#include "session/seats/computer_friend.h"
#include "session/seats/pen_friend.h"

namespace rookling {

GameSession::GameSession(QObject* parent) : QObject(parent)
{
    listenTo(m_person);
    listenTo(m_linked);
    connect(&m_stopwatch, &Stopwatch::timePassed, this, &GameSession::chargeClock);
    connect(&m_stopwatch, &Stopwatch::slept, this, [this] {
        if (!m_record.link) { // A sleep breaks the link, and that holds the game until it is back.
            setPaused(true);
        }
    });
}

Occupant& GameSession::occupant(Color color)
{
    if (m_record.seats[color].kind == Seat::Kind::Linked) {
        return m_linked;
    }
    return m_others[color] ? *m_others[color] : m_person;
}

void GameSession::listenTo(const Occupant& answering)
{
    connect(&answering, &Occupant::moveChosen, this, [this, &answering](const MoveRequest& request) {
        if (&answering == &occupant(sideToMove()) || game().isOver()) {
            play(request);
        }
    });
    connect(&answering, &Occupant::answered, this, [this, &answering](bool accepted) {
        if (m_offer && &answering == &occupant(m_offer->to())) {
            settle(accepted);
        }
    });
}

void GameSession::open(GameRecord record)
{
    m_record = std::move(record);
    m_record.cameFinished = game().isOver();
    for (const Color color : allColors) {
        m_others[color].reset();
        if (const Seat& seat = m_record.seats[color]; seat.isComputer()) {
            m_others[color] = std::make_unique<ComputerFriend>(seat.friendLevel, m_friendsPause);
            listenTo(*m_others[color]);
        } else if (seat.isByPost()) {
            m_others[color] = std::make_unique<PenFriend>();
            listenTo(*m_others[color]);
        }
    }
    m_paused = m_record.clock && game().plyCount() > 0 && !m_record.link;
    showNewPosition();
    m_rewound = !m_record.undoneMoves.empty();
    emit gameOpened();
}

void GameSession::setFavourite(bool favourite)
{
    m_record.favourite = favourite;
    emit recordChanged();
}

void GameSession::setProposals(const CoachProposals& offers)
{
    m_record.proposals = offers;
    emit recordChanged();
}

void GameSession::setOnScreen(bool onScreen)
{
    if (!onScreen && isClockRunning()) {
        setPaused(true);
    }
    m_onScreen = onScreen;
    runClockAndTurn();
}

BoardSnapshot GameSession::snapshot() const
{
    const Position& position = game().positionAt(m_viewedPly);
    const std::optional<Move> lastMove = m_viewedPly > 0 ? std::optional(game().moveAt(m_viewedPly - 1)) : std::nullopt;
    if (isLookingBack() || !isTurnHere() || game().isOver() || isHeld()) {
        return stillSnapshot(position, game().rules(), lastMove);
    }
    return playableSnapshot(position, game().rules(), game().legalMoves(), lastMove);
}

bool GameSession::canRedo() const
{
    return history::canRedo(m_record);
}

/// A touch while looking back only leads back to the game.
bool GameSession::isReadyForInput()
{
    if (isLookingBack()) {
        view(game().plyCount());
        return false;
    }
    withdrawMove();
    return !isHeld() || game().isOver();
}

void GameSession::touch(Square square)
{
    if (isReadyForInput()) {
        m_person.touch(square);
    }
}

void GameSession::requestMove(Square from, Square to)
{
    if (isReadyForInput()) {
        m_person.tryMove(from, to);
    }
}

void GameSession::withdrawMove()
{
    if (m_person.hasQuestion()) {
        view(m_viewedPly);
    }
}

void GameSession::play(const MoveRequest& request)
{
    const std::optional<Move> move = game().findMove(request);
    if (!move) {
        emit moveRefused(explainRefusal(game(), request));
        return;
    }
    m_stopwatch.tick();
    if (game().isOver()) {
        return; // The flag fell first.
    }
    if (m_offer && !m_record.undoneMoves.empty() && m_record.undoneMoves.back() == *move) {
        refundReply(*m_offer); // Playing the reply again is a way to say no.
    }
    history::play(m_record, *move);
    m_paused = false;
    showNewPosition();
    emit recordChanged();
    emit movePlayed(*move);
    if (const std::optional<Outcome> outcome = game().outcome()) {
        emit gameEnded(*outcome);
    }
}

void GameSession::conclude(Outcome outcome)
{
    if (!game().isOver()) {
        history::conclude(m_record, outcome);
        showNewPosition();
        emit recordChanged();
        emit gameEnded(outcome);
    }
}

void GameSession::redo()
{
    if (canRedo()) {
        history::redo(m_record);
        showNewPosition();
        emit recordChanged();
    }
}

void GameSession::view(int ply)
{
    m_viewedPly = std::clamp(ply, 0, game().plyCount());
    m_person.dropQuestion();
    emit boardChanged(snapshot());
}

void GameSession::resign(Color color)
{
    conclude(outcomeOnResignation(game().position(), game().rules(), color));
}

void GameSession::claimDraw()
{
    if (const std::vector<Ending> claims = game().claims(); !claims.empty() && !isHeld()) {
        conclude({claims.back()});
    }
}

void GameSession::setPaused(bool paused)
{
    if (m_record.clock && m_paused != paused) {
        m_paused = paused;
        showLiveGame();
        emit recordChanged();
    }
}

void GameSession::noteHintUsed()
{
    ++m_record.hintsUsed[sideToMove()];
    emit recordChanged();
}

void GameSession::chargeClock(std::chrono::milliseconds time)
{
    constexpr std::chrono::seconds saveInterval{2};
    std::chrono::milliseconds& remaining = m_record.clock->remaining[sideToMove()];
    remaining -= std::min(time, remaining);
    emit clockTicked();
    m_unsavedTime += time;
    if (remaining.count() == 0 && !isGuest()) {
        conclude(outcomeOnTime(game().position(), game().rules(), sideToMove()));
    } else if (m_unsavedTime >= saveInterval) {
        m_unsavedTime = {};
        emit recordChanged();
    }
}

void GameSession::showNewPosition()
{
    m_person.startAfresh();
    m_paidForLastUndo.reset();
    m_rewound = false;
    const bool lapsed = std::exchange(m_offer, std::nullopt).has_value();
    showLiveGame();
    if (lapsed) {
        emit offerChanged();
    }
}

void GameSession::showLiveGame()
{
    runClockAndTurn();
    view(game().plyCount());
}

void GameSession::runClockAndTurn()
{
    const bool live = (m_record.link ? m_linkUp : m_onScreen) && !m_paused && !game().isOver();
    // The clocks start with the first person's move, so that there is time to choose seats.
    m_stopwatch.setRunning(live && m_record.clock && !m_record.isUntouched());
    occupant(opposite(sideToMove())).standBy();
    if (live) {
        occupant(sideToMove()).takeTurn(m_record);
    } else {
        occupant(sideToMove()).standBy();
    }
}

} // namespace rookling
