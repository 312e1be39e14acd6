#include "pages/play/table_life.h"

#include "board/board_view.h"
#include "session/game_session.h"
#include "table/player_card.h"
#include "widgets/confetti.h"
#include "widgets/traveller.h"
#include "widgets/whirl.h"

#include <QLineF>
#include <QPainter>

namespace rookling {

TableLife::TableLife(const GameSession& session, BoardView* board, CardOf cardOf)
    : QObject(board), m_session(session), m_board(board), m_cardOf(std::move(cardOf))
{
    connect(&session, &GameSession::movePlayed, this, &TableLife::walkToLog);
    connect(&session, &GameSession::friendReaches, this, &TableLife::reachFor);
    connect(&session, &GameSession::boardTurned, this, [this] {
        if (m_board->options().motion) {
            connect(&m_session, &GameSession::boardChanged, new Whirl(m_board), &QObject::deleteLater);
        }
    });
    connect(&session, &GameSession::gameEnded, this, [this](Outcome outcome) {
        if (outcome.winner && m_session.record().seats[*outcome.winner].isHere() && m_board->options().motion) {
            new Confetti(m_board);
            m_cardOf(*outcome.winner)->hop();
        }
    });
}

bool TableLife::isAlive() const
{
    return m_board->options().motion && m_board->options().land != nullptr && m_board->isVisible();
}

QPointF TableLife::placeOf(Square square) const
{
    return m_board->pos() + m_board->boardGeometry().rectOf(square).center();
}

/// The captured piece waits until it is nearly reached, and then hops off to the cookies.
void TableLife::walkToLog(Move move)
{
    constexpr int walkMilliseconds = 1100;
    const Game& game = m_session.game();
    const std::optional<Piece> victim = game.positionAt(game.plyCount() - 1).capturedBy(move);
    if (!victim || !isAlive() || game.quests() != nullptr) {
        return;
    }
    PlayerCard* card = m_cardOf(opposite(victim->color));
    const QPointF from = placeOf(move.captureSquare());
    const int wait = m_board->walkMilliseconds() / 2;
    const int side = m_board->boardGeometry().squareSize();
    const int hops = std::clamp(qRound(QLineF(from, card->logPlace()).length() / side / 1.3), 2, 5);
    const art::Picture picture = [piece = *victim, style = m_board->options().look.pieces](QPainter& painter,
                                                                                           const QRectF& bounds) {
        art::drawPiece(painter, piece, style, art::Face::Bright, bounds);
    };
    auto* walker = new Traveller(m_board->parentWidget(), picture, side,
                                 {{0, from}, {wait, from}, {wait + walkMilliseconds, card->logPlace(), hops}});
    card->awaitOnLog(walker);
    connect(&m_session, &GameSession::boardChanged, walker, [this, walker, ply = game.plyCount()] {
        if (m_session.viewedPly() < ply) {
            walker->deleteLater();
        }
    });
}

/// His hand gets to the piece just as it sets off.
void TableLife::reachFor(Square square, std::chrono::milliseconds wait)
{
    constexpr int shortestReach = 150;
    constexpr int backMilliseconds = 380;
    const PlayerCard* card = m_cardOf(m_session.sideToMove());
    if (const auto there = static_cast<int>(wait.count()); isAlive() && there >= shortestReach) {
        const int side = m_board->boardGeometry().squareSize();
        const QPointF grip = placeOf(square) + QPointF(0.22, -0.22) * side;
        new Traveller(m_board->parentWidget(), art::named(card->contents().persona.picture + "-hand"), side * 6 / 5,
                      {{0, card->facePlace()},
                       {there * 3 / 4, grip, 1},
                       {there, grip},
                       {there + backMilliseconds, card->facePlace()}});
    }
}

} // namespace rookling
