#pragma once

#include "session/board_snapshot.h"
#include "session/seats/linked_player.h"
#include "session/seats/pen_friend.h"
#include "session/seats/person_here.h"
#include "session/stopwatch.h"

#include <memory>

namespace rookling {

class ComputerFriend;
struct Pace;

/// Why the clocks stand and a computer friend waits. Each reason has one owner, and play goes on when none is left.
enum class Hold : std::uint8_t {
    OutOfSight,
    /// Until it is lifted, or somebody moves.
    Paused,
    /// Nothing at all changes the game.
    LinkDown,
};

/// One game that is being played, and the only thing that changes it. Requests come in through slots and from the
/// seats' occupants, and facts go out through signals.
class GameSession : public QObject {
    Q_OBJECT

public:
    explicit GameSession(const Pace& pace);
    ~GameSession() override;
    Q_DISABLE_COPY_MOVE(GameSession)

    /// A clock that has run before begins paused.
    void open(GameRecord record);
    /// Changes anything of the record but its game and its seats.
    void amend(const std::function<void(GameRecord&)>& change);
    /// As far as history::switchRules() can.
    void switchRules(const Switches& wanted);
    /// Takes another's word for the game that is open.
    void replace(GameRecord record, bool paused);
    const GameRecord& record() const { return m_record; }
    const Game& game() const { return m_record.game; }
    Color sideToMove() const { return game().position().sideToMove(); }
    /// Whether the side to move is played on this board.
    bool isTurnHere() const { return m_record.seats[sideToMove()].isHere(); }
    /// The person whom help and remarks are for: the one to move, or else the one who waits.
    Color personAtTheBoard() const { return isTurnHere() ? sideToMove() : opposite(sideToMove()); }

    PersonHere& person() { return m_person; }
    const PersonHere& person() const { return m_person; }
    PenFriend& penFriend() { return m_penFriend; }
    LinkedPlayer& linked() { return m_linked; }
    /// Whoever sits opposite the person here.
    const Occupant& otherSide() const;
    const HelpSettings& help(Color color) const { return m_person.help(color); }
    void setHeld(Hold reason, bool held);
    /// While something lies over the board, nobody can move, so the clocks wait. A computer friend does not.
    void setCovered(bool covered);
    bool isHeld(Hold reason) const { return m_holds[reason]; }
    bool isLinkDown() const { return isHeld(Hold::LinkDown); }

    /// The offer that waits for its answer. Any change of the position makes it lapse.
    const std::optional<Offer>& openOffer() const { return m_offer; }

    /// The ply that the board shows, which is behind the game's own while someone looks back.
    int viewedPly() const { return m_viewedPly; }
    bool isLookingBack() const { return m_viewedPly != game().plyCount(); }
    BoardSnapshot snapshot() const;

    bool canOffer() const { return !m_offer && !isLinkDown(); }
    bool canUndo() const { return canOffer() && undoAsker().has_value(); }
    bool canUndoFor(Color asker) const { return canOffer() && isPossible({Offer::Kind::TakeBack, asker}); }
    /// Nothing if there is no limit.
    std::optional<int> takeBacksLeft(Color color) const;
    /// Whether two people share this board and a take-back costs one of them something, so that it matters who asks.
    bool needsAsker() const;
    bool canRedo() const;
    bool canTurnBoard() const { return m_record.canTurnBoard() && isTurnHere() && !isLookingBack() && !isLinkDown(); }

    bool isPaused() const { return isHeld(Hold::Paused); }
    bool isClockRunning() const { return m_stopwatch.isRunning(); }
    Stopwatch& stopwatch() { return m_stopwatch; }

public slots:
    /// A square was pressed with no move in mind yet.
    void touch(rookling::Square square);
    void requestMove(rookling::Square from, rookling::Square to);
    /// Drops a move that waits for its promotion piece or its confirmation.
    void withdrawMove();

    /// Spends a token of the person to move, in place of her move.
    void turnBoard();
    /// Between two people here, only the move that was just played comes back unasked. All else is an offer.
    void undoFor(rookling::Color asker);
    /// For whoever is likely to be asking.
    void undo();
    void redo();
    void view(int ply);

    void resign(rookling::Color color);
    /// Puts it to the other side's occupant, unless one is open already or it makes no sense now. The session carries
    /// out a take-back or a draw, and leaves a new game to whoever hears offerAnswered().
    void offer(rookling::Offer offer);
    void withdrawOffer();
    void claimDraw();
    void setPaused(bool paused);

signals:
    /// The record differs from what was last reported, and should be saved.
    void recordChanged();
    /// Comes before any of the signals below that it belongs with, and ends any question that was open.
    void boardChanged(const rookling::BoardSnapshot& snapshot);
    void gameOpened();
    void movePlayed(rookling::Move move);
    /// The armies have changed hands.
    void boardTurned();
    void gameEnded(rookling::Outcome outcome);
    /// A computer friend will move the piece on `square` once `wait` has passed.
    void friendReaches(rookling::Square square, std::chrono::milliseconds wait);
    void moveRefused(const rookling::Refusal& refusal);
    /// An offer was made, or is no longer open. One that is answered at once is never seen open.
    void offerChanged();
    /// Comes after what the answer has changed.
    void offerAnswered(rookling::Offer offer, bool accepted);
    void clockTicked();

private:
    Occupant& occupant(Color color);
    void listenTo(const Occupant& answering);
    bool isReadyForInput(Square pressed);
    void play(const MoveRequest& request);
    void advance(Move move);
    void tellOfStep();
    void conclude(Outcome outcome);
    bool isPossible(const Offer& offer) const;
    void settle(bool accepted);
    void takeBack(Color asker);
    bool refundReply(const Offer& offer);
    std::optional<Color> undoAsker() const;
    void chargeClock(std::chrono::milliseconds time);
    void showNewPosition();
    void showLiveGame();
    bool isLive() const;
    void runClock();
    void runClockAndTurn();

    GameRecord m_record;
    PersonHere m_person{m_record};
    std::unique_ptr<ComputerFriend> m_computer;
    PenFriend m_penFriend{*this};
    LinkedPlayer m_linked{*this};
    EnumArray<Hold, bool, 3> m_holds{{true}};
    bool m_covered = false;
    Stopwatch m_stopwatch;
    std::chrono::milliseconds m_unsavedTime{0};
    int m_viewedPly = 0;
    std::optional<Offer> m_offer;
    /// Whether the position was reached by taking moves back.
    bool m_rewound = false;
    /// Who paid for the undo just before, if that took back one move alone and nobody said who was asking.
    std::optional<Color> m_paidForLastUndo;
};

} // namespace rookling
