#include "coach/move_taker.h"

#include "board/board_view.h"
#include "coach/game_sounds.h"
#include "coach/words/play_remarks.h"
#include "coach/words/refusal_remarks.h"
#include "session/task_session.h"
#include "voice/narrator.h"

namespace rookling {

MoveTaker::MoveTaker(BoardView& board, Narrator& narrator) : QObject(&board), m_board(board), m_narrator(narrator)
{
    connect(&board, &BoardView::moveRequested, this, [this](Square from, Square to) { take({from, to}); });
    connect(&board, &BoardView::promotionChosen, this, [this](PieceType type) {
        take({m_promotion.from, m_promotion.to, type});
    });
    connect(&board, &BoardView::moveWithdrawn, this, &MoveTaker::showAgain);
    connect(&board, &BoardView::squareTouched, this, [this](Square square) {
        const std::optional<Refusal> refusal = explainStuckPiece(m_game, square);
        if (refusal && m_game.position().pieceAt(square)) {
            emit refused(RefusalRemarks::explain(*refusal, m_game.position()));
        }
    });
}

void MoveTaker::show(const Game& game)
{
    const Game earlier = std::exchange(m_game, game);
    showAgain();
    const int last = game.plyCount() - 1;
    if (last >= 0 && game.positionAt(last) == earlier.position()) {
        soundMove(m_narrator, {earlier.position(), game.moveAt(last)}, m_board.snapshot().startled.any(), &m_board);
    } else if (last >= 0 && game.plyCount() + 1 == earlier.plyCount()) {
        m_narrator.announceMove(PlayRemarks::describeMove(game.positionAt(last), game.moveAt(last)));
    }
}

void MoveTaker::showAgain()
{
    const std::optional<Move> last = m_game.plyCount() > 0 ? std::optional(m_game.moves().back()) : std::nullopt;
    m_board.setSnapshot(m_game.isOver()
                            ? stillSnapshot(m_game.position(), m_game.rules(), last)
                            : playableSnapshot(m_game.position(), m_game.rules(), m_game.legalMoves(), last));
}

void MoveTaker::take(const MoveRequest& request)
{
    if (const std::optional<Move> move = m_game.findMove(request)) {
        emit moveChosen(*move);
    } else if (!request.promotion && m_game.findMove({request.from, request.to, PieceType::Queen})) {
        m_promotion = request;
        m_board.askPromotion(m_game.position().sideToMove());
    } else {
        emit refused(RefusalRemarks::explain(explainRefusal(m_game, request), m_game.position()));
    }
}

} // namespace rookling
