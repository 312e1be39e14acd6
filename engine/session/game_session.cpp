#include "session/game_session.h"

#include "computer/player.h"
#include "session/history.h"

namespace rookling {

GameSession::GameSession(QObject* parent) : QObject(parent)
{
    connect(&m_computer, &ComputerPlayer::moveChosen, this, &GameSession::play);
    connect(&m_stopwatch, &Stopwatch::timePassed, this, &GameSession::chargeClock);
    connect(&m_stopwatch, &Stopwatch::slept, this, [this] { setPaused(true); });
}

void GameSession::open(GameRecord record)
{
    m_record = std::move(record);
    m_realGame.reset();
    m_paused = m_record.clock && game().plyCount() > 0;
    m_touched.reset();
    showLiveGame();
    emit gameOpened();
}

void GameSession::setHelp(const ByColor<HelpSettings>& help)
{
    m_help = help;
    if (!help[sideToMove()].touchMove) {
        m_touched.reset();
    }
}

void GameSession::setOnScreen(bool onScreen)
{
    if (!onScreen && isClockRunning()) {
        setPaused(true);
    }
    m_onScreen = onScreen;
    runClockAndComputer();
}

BoardSnapshot GameSession::snapshot() const
{
    const Position& position = game().positionAt(m_viewedPly);
    const std::optional<Move> lastMove = m_viewedPly > 0 ? std::optional(game().moveAt(m_viewedPly - 1)) : std::nullopt;
    if (isLookingBack() || isComputersTurn() || game().isOver()) {
        return stillSnapshot(position, game().rules(), lastMove);
    }
    return playableSnapshot(position, game().rules(), game().legalMoves(), lastMove);
}

std::optional<int> GameSession::takeBacksLeft() const
{
    const Color person = history::undoer(m_record).value_or(personAtTheBoard());
    return isPractice() ? std::nullopt : usesLeft(m_help[person].takeBacks, m_record.takeBacksUsed[person]);
}

bool GameSession::canUndo() const
{
    return history::undoer(m_record) && takeBacksLeft() != 0;
}

bool GameSession::canRedo() const
{
    return history::canRedo(m_record);
}

/// Reports what keeps a person from moving the piece on `from` at all, whatever the rules say of it.
bool GameSession::isReadyForMove(Square from, Square to)
{
    if (isLookingBack()) {
        view(game().plyCount());
        return false;
    }
    withdrawMove();
    if (isComputersTurn() && !game().isOver()) {
        emit pieceStuck({RefusalReason::NotYourTurn, from, to});
        return false;
    }
    if (m_touched && *m_touched != from && !game().isOver()) {
        emit touchMoveHeld(*m_touched);
        return false;
    }
    return true;
}

void GameSession::touch(Square square)
{
    if (!isReadyForMove(square, square)) {
        return;
    }
    if (const std::optional<Refusal> refusal = explainStuckPiece(game(), square)) {
        emit pieceStuck(*refusal);
        return;
    }
    if (m_help[sideToMove()].touchMove) {
        m_touched = square;
    }
    emit piecePickedUp(square);
}

void GameSession::requestMove(Square from, Square to)
{
    if (!isReadyForMove(from, to)) {
        return;
    }
    if (const std::optional<Move> move = game().findMove({from, to})) {
        consider(*move);
    } else if (const std::optional<Move> queening = game().findMove({from, to, PieceType::Queen})) {
        // Nobody is asked for a piece that will never get to move.
        const bool choiceMatters = !goalReached(game().position().after(*queening), game().rules());
        if (choiceMatters && !m_help[sideToMove()].alwaysQueen) {
            m_waitingMove = queening;
            emit promotionNeeded(sideToMove());
        } else {
            consider(*queening);
        }
    } else {
        emit moveRefused(explainRefusal(game(), {from, to}));
    }
}

void GameSession::choosePromotion(PieceType type)
{
    if (const auto move =
            m_waitingMove ? game().findMove({m_waitingMove->from(), m_waitingMove->to(), type}) : std::nullopt) {
        consider(*move);
    }
}

void GameSession::consider(Move move)
{
    const HelpSettings& help = m_help[sideToMove()];
    std::optional<Risk> risk = help.askFirst ? riskOf(game().position(), game().rules(), move) : std::nullopt;
    if (risk && risk->kind == Risk::Kind::LosesKing && !help.kingWarning) {
        risk = pieceGivenAway(game().position(), game().rules(), move);
    }
    if (risk) {
        m_waitingMove = move;
        emit confirmationNeeded(move, *risk);
    } else {
        play(move);
    }
}

void GameSession::confirmMove()
{
    if (m_waitingMove) {
        play(*m_waitingMove);
    }
}

void GameSession::withdrawMove()
{
    if (m_waitingMove) {
        view(m_viewedPly);
    }
}

void GameSession::play(Move move)
{
    m_stopwatch.tick();
    if (game().isOver()) {
        return; // The flag fell first.
    }
    history::play(m_record, move);
    m_paused = false;
    m_touched.reset();
    showLiveGame();
    emit recordChanged();
    emit movePlayed(move);
    if (const std::optional<Outcome> outcome = game().outcome()) {
        emit gameEnded(*outcome);
    }
}

void GameSession::conclude(Outcome outcome)
{
    if (!game().isOver()) {
        history::conclude(m_record, outcome);
        showLiveGame();
        emit recordChanged();
        emit gameEnded(outcome);
    }
}

void GameSession::undo()
{
    if (canUndo()) {
        m_paused = m_record.clock && (m_paused || game().isOver());
        history::undo(m_record);
        m_touched.reset();
        showLiveGame();
        emit recordChanged();
    }
}

void GameSession::redo()
{
    if (canRedo()) {
        history::redo(m_record);
        m_touched.reset();
        showLiveGame();
        emit recordChanged();
    }
}

void GameSession::view(int ply)
{
    m_viewedPly = std::clamp(ply, 0, game().plyCount());
    m_waitingMove.reset();
    emit boardChanged(snapshot());
}

void GameSession::resign(Color color)
{
    conclude({Ending::Resignation, opposite(color)});
}

void GameSession::offerDraw()
{
    const Color other = opposite(personAtTheBoard());
    if (m_record.seats[other].isComputer() && !game().isOver() && !acceptsDraw(game(), other)) {
        emit drawDeclined();
    } else {
        conclude({Ending::Agreement});
    }
}

void GameSession::claimDraw()
{
    if (const std::vector<Ending> claims = game().claims(); !claims.empty()) {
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

void GameSession::practiseFrom(int ply)
{
    GameRecord real = m_realGame.value_or(m_record);
    m_record = real;
    m_record.game = real.game.upTo(ply);
    m_record.undoneMoves.clear();
    m_record.undoneConclusion.reset();
    m_record.clock.reset();
    m_record.hintsUsed = {};
    m_realGame = std::move(real);
    m_paused = false;
    m_touched.reset();
    showLiveGame();
}

void GameSession::endPractice()
{
    if (m_realGame) {
        m_record = *std::exchange(m_realGame, std::nullopt);
        showLiveGame();
    }
}

void GameSession::noteHintUsed()
{
    ++m_record.hintsUsed[sideToMove()];
    emit recordChanged();
}

void GameSession::noteResultCounted()
{
    m_record.resultCounted = true;
    emit recordChanged();
}

void GameSession::chargeClock(std::chrono::milliseconds time)
{
    constexpr std::chrono::seconds saveInterval{2};
    std::chrono::milliseconds& remaining = m_record.clock->remaining[sideToMove()];
    remaining -= std::min(time, remaining);
    emit clockTicked();
    m_unsavedTime += time;
    if (remaining.count() == 0) {
        conclude(outcomeOnTime(game().position(), game().rules(), sideToMove()));
    } else if (m_unsavedTime >= saveInterval) {
        m_unsavedTime = {};
        emit recordChanged();
    }
}

void GameSession::showLiveGame()
{
    runClockAndComputer();
    view(game().plyCount());
}

void GameSession::runClockAndComputer()
{
    const bool live = m_onScreen && !m_paused && !game().isOver();
    // The clocks start with the first person's move, so that there is time to choose seats.
    m_stopwatch.setRunning(live && m_record.clock && !m_record.isUntouched());
    if (live && isComputersTurn()) {
        m_computer.think(m_record);
    } else {
        m_computer.cancel();
    }
}

} // namespace rookling
