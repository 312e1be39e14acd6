#include "session/seats/person_here.h"

#include "computer/warnings.h"

namespace rookling {

void PersonHere::setHelp(const ByColor<HelpSettings>& settings)
{
    m_help = settings;
    if (!help(mover()).touchMove) {
        m_touched.reset();
    }
    searchForWarnings();
}

void PersonHere::takeTurn(const GameRecord& /*record*/)
{
    dropQuestion();
    searchForWarnings();
}

void PersonHere::searchForWarnings()
{
    if (m_record.seats[mover()].isHere() && (help(mover()).askFirst || help(mover()).freeCaptures)) {
        m_warnings.watch(game());
    }
}

void PersonHere::dropQuestion()
{
    m_check.cancel();
    m_waitingMove.reset();
}

void PersonHere::startAfresh()
{
    m_touched.reset();
    m_trusted.clear();
    m_wasAsked = false;
    m_warnings.forget();
}

/// Reports what keeps a person from moving the piece on `from` at all, whatever the rules say of it.
bool PersonHere::mayMove(Square from, Square to)
{
    if (game().isOver()) {
        return true; // The rules have the better answer.
    }
    if (!m_record.seats[mover()].isHere()) {
        if (game().position().pieceAt(from)) {
            emit pieceStuck({RefusalReason::NotYourTurn, from, to});
        }
        return false;
    }
    if (m_touched && *m_touched != from) {
        emit touchMoveHeld(*m_touched);
        return false;
    }
    return true;
}

void PersonHere::touch(Square square)
{
    if (!mayMove(square, square)) {
        return;
    }
    if (const std::optional<Refusal> refusal = explainStuckPiece(game(), square)) {
        emit pieceStuck(*refusal);
        return;
    }
    if (help(mover()).touchMove) {
        m_touched = square;
    }
    emit piecePickedUp(square);
}

void PersonHere::tryMove(Square from, Square to)
{
    if (!mayMove(from, to)) {
        return;
    }
    if (const std::optional<Move> move = game().findMove({from, to})) {
        askIfRisky(*move);
    } else if (const std::optional<Move> queening = game().findMove({from, to, PieceType::Queen})) {
        // Nobody is asked for a piece that will never get to move.
        const bool choiceMatters = !goalReached(game().position().after(*queening), game().rules());
        if (choiceMatters && !help(mover()).alwaysQueen) {
            m_waitingMove = queening;
            emit promotionNeeded(mover());
        } else {
            askIfRisky(*queening);
        }
    } else {
        emit moveChosen({from, to}); // The session refuses it, and says why.
    }
}

void PersonHere::choosePromotion(PieceType type)
{
    if (const auto move =
            m_waitingMove ? game().findMove({m_waitingMove->from(), m_waitingMove->to(), type}) : std::nullopt) {
        askIfRisky(*move);
    }
}

bool PersonHere::isDoubted(Move move) const
{
    return help(mover()).askFirst && std::ranges::count(m_trusted, move) == 0;
}

std::optional<Risk> PersonHere::riskToShow(Move move, const std::optional<Risk>& found) const
{
    if (found && found->piece == PieceType::King && !game().rules().hasCheck() && !help(mover()).kingWarning) {
        return pieceGivenAway(game().position(), game().rules(), move);
    }
    return found;
}

std::vector<Move> PersonHere::riskyMoves() const
{
    std::vector<Move> risky;
    for (const Move move : m_warnings.isReady() ? game().legalMoves() : MoveList()) {
        if (isDoubted(move) && riskToShow(move, m_warnings.riskOf(move))) {
            risky.push_back(move);
        }
    }
    return risky;
}

void PersonHere::askIfRisky(Move move)
{
    if (m_wasAsked || !isDoubted(move)) {
        askAbout(move, std::nullopt);
    } else if (m_warnings.isReady()) {
        askAbout(move, m_warnings.riskOf(move));
    } else {
        m_check.start([this, move, now = game(), best = m_warnings.best()] {
            const StopFlag never(false);
            const std::optional<Risk> found =
                mayBeWorthAQuestion(now, move, never) ? findRisk(now, move, never, best) : std::nullopt;
            return [this, move, found] { askAbout(move, found); };
        });
    }
}

void PersonHere::askAbout(Move move, const std::optional<Risk>& found)
{
    const std::optional<Risk> risk = riskToShow(move, found);
    m_waitingMove = move;
    if (risk && isWorthAQuestion(*risk) && !isOldNews(*risk, game())) {
        m_wasAsked = true;
        emit confirmationNeeded(move, *risk);
    } else {
        confirmMove();
    }
}

void PersonHere::confirmMove()
{
    m_check.finish();
    if (const std::optional<Move> move = std::exchange(m_waitingMove, std::nullopt)) {
        emit moveChosen({move->from(), move->to(), move->promotion()});
    }
}

} // namespace rookling
