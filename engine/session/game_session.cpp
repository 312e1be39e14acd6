#include "session/game_session.h"

#include "session/history.h"
#include "session/seats/computer_friend.h"

namespace rookling {

GameSession::GameSession(const Pace& pace) : m_computer(std::make_unique<ComputerFriend>(pace))
{
    for (const Occupant* each :
         std::initializer_list<const Occupant*>{&m_person, m_computer.get(), &m_penFriend, &m_linked}) {
        listenTo(*each);
    }
    connect(m_computer.get(), &ComputerFriend::reaching, this, &GameSession::friendReaches);
    connect(&m_person, &PersonHere::confirmationNeeded, this, &GameSession::runClock);
    connect(&m_stopwatch, &Stopwatch::timePassed, this, &GameSession::chargeClock);
    connect(&m_stopwatch, &Stopwatch::slept, this, [this] {
        if (!otherSide().playsOnElsewhere()) { // A sleep breaks the link, and that holds the game until it is back.
            setPaused(true);
        }
    });
}

GameSession::~GameSession() = default;

Occupant& GameSession::occupant(Color color)
{
    return *EnumArray<Seat::Kind, Occupant*, 4>{
        {&m_person, m_computer.get(), &m_penFriend, &m_linked}}[m_record.seats[color].kind];
}

const Occupant& GameSession::otherSide() const
{
    return const_cast<GameSession*>(this)->occupant(opposite(m_record.sideHere()));
}

void GameSession::listenTo(const Occupant& answering)
{
    connect(&answering, &Occupant::moveChosen, this, [this, &answering](const MoveRequest& request) {
        if (&answering == &occupant(sideToMove()) || game().isOver()) {
            play(request);
        }
    });
    connect(&answering, &Occupant::boardTurnChosen, this, [this, &answering] {
        if (&answering == &occupant(sideToMove()) && m_record.canTurnBoard()) {
            advance(boardTurn);
        }
    });
    connect(&answering, &Occupant::concluded, this, &GameSession::conclude);
    connect(&answering, &Occupant::answered, this, [this, &answering](bool accepted) {
        if (m_offer && &answering == &occupant(m_offer->to())) {
            settle(accepted);
        }
    });
}

void GameSession::open(GameRecord record)
{
    m_computer->standBy();
    m_record = std::move(record);
    m_record.cameFinished = game().isOver();
    m_holds[Hold::Paused] = m_record.clock && game().plyCount() > 0 && !otherSide().playsOnElsewhere();
    m_holds[Hold::LinkDown] = !otherSide().isReachable();
    showNewPosition();
    m_rewound = !m_record.undoneMoves.empty();
    emit gameOpened();
}

void GameSession::amend(const std::function<void(GameRecord&)>& change)
{
    change(m_record);
    emit recordChanged();
}

void GameSession::switchRules(const Switches& wanted)
{
    if (history::switchRules(m_record, wanted)) {
        m_computer->standBy();
        showNewPosition();
        emit recordChanged();
    }
}

void GameSession::replace(GameRecord record, bool paused)
{
    const bool changed = record.line() != m_record.line() || record.game.conclusion() != game().conclusion();
    const bool moved = record.lineLength() > m_record.lineLength();
    m_record = std::move(record);
    const bool wasPaused = std::exchange(m_holds[Hold::Paused], paused && m_record.clock);
    if (changed) {
        showNewPosition();
    } else if (wasPaused != isPaused()) {
        showLiveGame();
    }
    emit clockTicked();
    emit recordChanged();
    if (moved) {
        tellOfStep();
    }
    if (const std::optional<Outcome> outcome = game().outcome(); outcome && changed) {
        emit gameEnded(*outcome);
    }
}

void GameSession::setHeld(Hold reason, bool held)
{
    if (reason == Hold::OutOfSight && held && isClockRunning()) {
        setPaused(true);
    }
    m_holds[reason] = held;
    runClockAndTurn();
}

void GameSession::setCovered(bool covered)
{
    m_covered = covered;
    runClock();
}

BoardSnapshot GameSession::snapshot() const
{
    const Position& position = game().positionAt(m_viewedPly);
    const std::optional<Move> lastMove = m_viewedPly > 0 ? std::optional(game().moveAt(m_viewedPly - 1)) : std::nullopt;
    if (isLookingBack() || !isTurnHere() || game().isOver() || isLinkDown()) {
        return stillSnapshot(position, game().rules(), lastMove);
    }
    return playableSnapshot(position, game().rules(), game().legalMoves(), lastMove);
}

bool GameSession::canRedo() const
{
    return history::canRedo(m_record);
}

/// A touch while looking back only leads back to the game.
bool GameSession::isReadyForInput(Square pressed)
{
    m_person.check().finish();
    if (isLookingBack()) {
        view(game().plyCount());
        return false;
    }
    // A quick partner has not seen that her move still waits, and must not wipe the question away.
    if (m_person.hasQuestion() && game().position().pieces(opposite(sideToMove())).contains(pressed)) {
        return false;
    }
    withdrawMove();
    return !isLinkDown() || game().isOver();
}

void GameSession::touch(Square square)
{
    if (isReadyForInput(square)) {
        m_person.touch(square);
    }
}

void GameSession::requestMove(Square from, Square to)
{
    if (isReadyForInput(from)) {
        m_person.tryMove(from, to);
    }
}

void GameSession::withdrawMove()
{
    if (m_person.hasQuestion()) {
        view(m_viewedPly);
    }
}

void GameSession::turnBoard()
{
    if (canTurnBoard()) {
        m_person.turnBoard();
    }
}

void GameSession::play(const MoveRequest& request)
{
    if (const std::optional<Move> move = game().findMove(request)) {
        advance(*move);
    } else {
        emit moveRefused(explainRefusal(game(), request));
    }
}

void GameSession::tellOfStep()
{
    if (m_record.wasJustTurned()) {
        emit boardTurned();
    } else {
        emit movePlayed(game().moves().back());
    }
}

void GameSession::advance(Move move)
{
    m_stopwatch.tick();
    if (game().isOver()) {
        return; // The flag fell first.
    }
    if (m_offer && !m_record.undoneMoves.empty() && m_record.undoneMoves.back() == move) {
        refundReply(*m_offer); // Playing the reply again is a way to say no.
    }
    history::play(m_record, move);
    m_holds[Hold::Paused] = false;
    showNewPosition();
    emit recordChanged();
    tellOfStep();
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
    runClock();
    emit boardChanged(snapshot());
}

void GameSession::resign(Color color)
{
    conclude(outcomeOnResignation(game().position(), game().rules(), color));
}

void GameSession::claimDraw()
{
    if (const std::vector<Ending> claims = game().claims(); !claims.empty() && !isLinkDown()) {
        conclude({claims.back()});
    }
}

void GameSession::setPaused(bool paused)
{
    if (m_record.clock && std::exchange(m_holds[Hold::Paused], paused) != paused) {
        showLiveGame();
        emit recordChanged();
    }
}

void GameSession::chargeClock(std::chrono::milliseconds time)
{
    constexpr std::chrono::seconds saveInterval{2};
    if (!m_record.terms.clock[sideToMove()].isTimed()) {
        return;
    }
    std::chrono::milliseconds& remaining = m_record.clock->remaining[sideToMove()];
    remaining -= std::min(time, remaining);
    emit clockTicked();
    m_unsavedTime += time;
    if (remaining.count() == 0 && !otherSide().decides(m_record)) {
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

bool GameSession::isLive() const
{
    return (!isHeld(Hold::OutOfSight) || otherSide().playsOnElsewhere()) && !isPaused() && !isLinkDown() &&
           !game().isOver();
}

/// The clocks start with the first person's move, so that there is time to choose seats. They wait while a move or a
/// take-back is asked about and while the board is covered, unless another computer keeps them too.
void GameSession::runClock()
{
    const bool isAsking = m_person.hasQuestion() || (m_offer && m_offer->kind == Offer::Kind::TakeBack);
    const bool waits = (isAsking || m_covered) && !otherSide().playsOnElsewhere();
    m_stopwatch.setRunning(isLive() && m_record.clock && !m_record.isUntouched() && !waits);
}

void GameSession::runClockAndTurn()
{
    m_person.dropQuestion();
    runClock();
    occupant(opposite(sideToMove())).standBy();
    if (isLive()) {
        occupant(sideToMove()).takeTurn(m_record);
    } else {
        occupant(sideToMove()).standBy();
    }
}

} // namespace rookling
