#include "coach/game_sounds.h"

#include "board/board_accessibility.h"
#include "board/board_view.h"
#include "coach/help.h"
#include "coach/words/play_remarks.h"
#include "coach/words/refusal_remarks.h"
#include "rules/legal_moves.h"
#include "session/game_session.h"
#include "session/task_session.h"
#include "voice/narrator.h"

namespace rookling {

namespace {

/// Each character has a sound of its own, and the classic pieces are wood.
Sound soundOf(const PlayedMove& played, bool threatensKing, const BoardView* board)
{
    const bool captures = played.before.capturedBy(played.move).has_value();
    if (threatensKing) {
        return Sound::Danger;
    }
    if (board->options().look.pieces == PieceStyle::Classic) {
        return captures ? Sound::Capture : Sound::Move;
    }
    if (played.move.kind() == Move::Kind::Castling || played.move.promotion()) {
        return played.move.promotion() ? Sound::Promote : Sound::Castle;
    }
    constexpr ByPieceType<Sound> gaits{
        {Sound::Pawn, Sound::Knight, Sound::Bishop, Sound::Rook, Sound::Queen, Sound::King}};
    return captures ? Sound::Cheer : gaits[played.before.typeAt(played.move.from())];
}

/// Tells a screen reader of each move that is played, taken back, played again or stepped through.
void announceMoves(const GameSession& session, Narrator& narrator, const QObject* context)
{
    const auto announcePly = [&session, &narrator](int ply) {
        narrator.announceMove(PlayRemarks::describeMove(session.game().positionAt(ply), session.game().moveAt(ply)));
    };
    const auto known = std::make_shared<int>(session.game().plyCount());
    QObject::connect(&session, &GameSession::gameOpened, context,
                     [&session, known] { *known = session.game().plyCount(); });
    QObject::connect(&session, &GameSession::recordChanged, context, [&session, &narrator, known, announcePly] {
        const int plies = session.game().plyCount();
        if (plies < *known) {
            narrator.announceMove(PlayRemarks::takenBack());
        }
        for (int ply = *known; ply < plies; ++ply) {
            announcePly(ply);
        }
        // The coach speaks only of a check that is given to somebody here.
        if (const Game& game = session.game(); std::exchange(*known, plies) < plies && !session.isTurnHere() &&
                                               !game.isOver() && isInCheck(game.position(), game.rules())) {
            narrator.announceMove(PlayRemarks::check(game.position()).title);
        }
    });
    QObject::connect(&session, &GameSession::boardChanged, context,
                     [&session, announcePly, viewed = session.viewedPly()]() mutable {
                         // A longer jump is the coach's, whose words are about the move that comes next.
                         const int step = session.viewedPly() - std::exchange(viewed, session.viewedPly());
                         if (std::abs(step) == 1 && session.isLookingBack() && viewed > 0) {
                             announcePly(viewed - 1);
                         }
                     });
}

} // namespace

void soundMove(Narrator& narrator, const PlayedMove& played, bool threatensKing, const BoardView* board)
{
    narrator.play(soundOf(played, threatensKing, board));
    narrator.announceMove(PlayRemarks::describeMove(played.before, played.move));
}

void connectSounds(GameSession& session, Narrator& narrator, const BoardView* board)
{
    announceMoves(session, narrator, board);
    QObject::connect(&session, &GameSession::movePlayed, board, [&session, &narrator, board](Move move) {
        const Game& game = session.game();
        if (!game.outcome().value_or(Outcome()).winner) { // Else the fanfare follows.
            narrator.play(soundOf({game.positionAt(game.plyCount() - 1), move},
                                  (session.snapshot().startled | helpMarks(session).startled).any(), board));
        }
    });
    QObject::connect(&session, &GameSession::gameEnded, board, [&narrator](Outcome outcome) {
        if (outcome.winner) {
            narrator.play(Sound::Win);
        }
    });
    QObject::connect(&session, &GameSession::boardTurned, board, [&narrator] { narrator.play(Sound::Whirl); });
    QObject::connect(&session, &GameSession::moveRefused, board, [&narrator] { narrator.play(Sound::Refusal); });
    QObject::connect(&session.person(), &PersonHere::confirmationNeeded, board,
                     [&narrator] { narrator.play(Sound::Danger); });
}

void connectSounds(const TaskSession& session, Narrator& narrator, const BoardView* board)
{
    QObject::connect(&session, &TaskSession::movePlayed, board, [&session, &narrator, board](const PlayedMove& played) {
        if (session.isSolved()) { // The fanfare follows.
            narrator.announceMove(PlayRemarks::describeMove(played.before, played.move));
        } else {
            soundMove(narrator, played, session.board().snapshot.startled.any(), board);
        }
    });
    const auto playOn = [&](auto signal, Sound sound) {
        QObject::connect(&session, signal, board, [&narrator, sound] { narrator.play(sound); });
    };
    playOn(&TaskSession::starCollected, Sound::Capture);
    playOn(&TaskSession::wallTouched, Sound::Surprised);
    playOn(&TaskSession::moveRefused, Sound::Refusal);
    playOn(&TaskSession::mistakeMade, Sound::Refusal);
    playOn(&TaskSession::solved, Sound::Win);
}

void connectPieceNames(BoardView& board, Narrator& narrator, std::span<const PieceType> known)
{
    ByPieceType<bool> told;
    for (const PieceType type : known) {
        told[type] = true;
    }
    // To pick a piece up again after a move that did not work is not to ask about it.
    const auto last = std::make_shared<std::optional<Square>>();
    QObject::connect(&board, &BoardView::moveRequested, &board, [last] { last->reset(); });
    QObject::connect(&board, &BoardView::described, &narrator, &Narrator::announceMove);
    QObject::connect(&board, &BoardView::pointedOut, &narrator, [&board, &narrator](SquareSet squares) {
        if (narrator.isScreenReaderOn()) {
            narrator.announce(accessibility::namesOf(&board, squares));
        }
    });
    QObject::connect(&board, &BoardView::squareTouched, &board, [&board, &narrator, told, last](Square square) mutable {
        const bool again = std::exchange(*last, square) == square;
        if (const std::optional<Piece> piece = board.scene().position.pieceAt(square);
            piece && (!std::exchange(told[piece->type], true) || again)) {
            narrator.name(RefusalRemarks::howItMoves(piece->type));
        }
    });
}

} // namespace rookling
