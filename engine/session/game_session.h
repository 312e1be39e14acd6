#pragma once

#include "help/exchange.h"
#include "session/board_snapshot.h"
#include "session/computer_player.h"
#include "session/help_settings.h"
#include "session/stopwatch.h"

namespace rookling {

/// The game that is being played, and the only thing that changes it. Requests come in through slots, and facts go
/// out through signals.
class GameSession : public QObject {
    Q_OBJECT

public:
    explicit GameSession(QObject* parent = nullptr);

    /// A clock that has run before begins paused.
    void open(GameRecord record);
    /// The game goes on, and is saved under another id.
    void rename(const QString& id) { m_record.id = id; }
    const GameRecord& record() const { return m_record; }
    const Game& game() const { return m_record.game; }
    Color sideToMove() const { return game().position().sideToMove(); }
    bool isComputersTurn() const { return m_record.seats[sideToMove()].isComputer(); }
    /// The person whom help and remarks are for: the one to move, or the one who faces a computer friend.
    Color personAtTheBoard() const { return isComputersTurn() ? opposite(sideToMove()) : sideToMove(); }

    const HelpSettings& help(Color color) const { return m_help[color]; }
    void setHelp(const ByColor<HelpSettings>& help);
    /// While the game is out of sight, clocks stand and computer friends wait.
    void setOnScreen(bool onScreen);

    /// The ply that the board shows, which is behind the game's own while someone looks back.
    int viewedPly() const { return m_viewedPly; }
    bool isLookingBack() const { return m_viewedPly != game().plyCount(); }
    BoardSnapshot snapshot() const;

    bool canUndo() const;
    /// Nothing if there is no limit.
    std::optional<int> takeBacksLeft() const;
    bool canRedo() const;
    bool isPaused() const { return m_paused; }
    bool isClockRunning() const { return m_stopwatch.isRunning(); }
    /// Whether this is a try from an earlier position, which is never saved.
    bool isPractice() const { return m_realGame.has_value(); }

    ComputerPlayer& computer() { return m_computer; }
    Stopwatch& stopwatch() { return m_stopwatch; }

public slots:
    /// A square was pressed with no move in mind yet.
    void touch(rookling::Square square);
    void requestMove(rookling::Square from, rookling::Square to);
    void choosePromotion(rookling::PieceType type);
    void confirmMove();
    /// Drops a move that waits for its promotion piece or its confirmation.
    void withdrawMove();

    void undo();
    void redo();
    void view(int ply);
    void resign(rookling::Color color);
    /// Two people have agreed when this is called. A computer friend may decline.
    void offerDraw();
    void claimDraw();
    void setPaused(bool paused);

    void practiseFrom(int ply);
    void endPractice();
    void noteHintUsed();
    void noteResultCounted();

signals:
    /// The record differs from what was last reported, and should be saved.
    void recordChanged();
    /// Comes before any of the signals below that it belongs with, and ends any question that was open.
    void boardChanged(const rookling::BoardSnapshot& snapshot);
    void gameOpened();
    void movePlayed(rookling::Move move);
    void gameEnded(rookling::Outcome outcome);

    void piecePickedUp(rookling::Square square);
    void pieceStuck(const rookling::Refusal& refusal);
    void moveRefused(const rookling::Refusal& refusal);
    /// Touch-move binds the player to the piece on `square`.
    void touchMoveHeld(rookling::Square square);
    void promotionNeeded(rookling::Color color);
    void confirmationNeeded(rookling::Move move, const rookling::Risk& risk);
    void drawDeclined();
    void clockTicked();

private:
    bool isReadyForMove(Square from, Square to);
    void consider(Move move);
    void play(Move move);
    void conclude(Outcome outcome);
    void chargeClock(std::chrono::milliseconds time);
    void showLiveGame();
    void runClockAndComputer();

    GameRecord m_record;
    std::optional<GameRecord> m_realGame;
    ByColor<HelpSettings> m_help;
    ComputerPlayer m_computer;
    Stopwatch m_stopwatch;
    std::chrono::milliseconds m_unsavedTime{0};
    int m_viewedPly = 0;
    bool m_onScreen = true;
    bool m_paused = false;
    std::optional<Square> m_touched;
    std::optional<Move> m_waitingMove;
};

} // namespace rookling
