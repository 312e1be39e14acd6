#pragma once

#include "session/board_snapshot.h"
#include "session/move_check.h"
#include "tasks/attempt.h"

#include <QObject>
#include <QTimer>

#include <chrono>

namespace rookling {

struct Pace;

/// A board with what a lesson adds to it.
struct TaskBoard {
    BoardSnapshot snapshot;
    SquareSet stars = {};
    SquareSet walls = {};
    /// The squares to reach, or the piece to protect.
    SquareSet marked = {};
    /// The squares that the enemy guards, in exercises that show them.
    SquareSet guarded = {};
    /// The move that a question is about.
    std::optional<Attack> asked = std::nullopt;
    /// The pieces that she has tapped rightly, where there are several.
    SquareSet found = {};
};

struct TaskHint {
    /// The piece to move or the part of the board to look at; in the second hint for a tap, the square itself.
    SquareSet squares = {};
    /// What to do. Only the second hint has it.
    std::optional<Step> step = std::nullopt;
};

/// Runs one exercise or puzzle. Input that does not fit the task, or that comes while it waits, is ignored.
class TaskSession : public QObject {
    Q_OBJECT

public:
    explicit TaskSession(const Pace& pace);
    /// A gentle task always earns three stars.
    enum class Scoring : std::uint8_t { ByPar, Gentle };

    void start(const Task& task, Switches switches = {}, Scoring scoring = Scoring::ByPar);

    const Task& task() const { return m_attempt.task(); }
    const TaskBoard& board() const { return m_board; }
    /// The answers to offer; none unless the task is a question.
    std::vector<Answer> choices() const;
    int movesMade() const { return m_attempt.movesMade(); }
    bool isSolved() const { return m_attempt.isSolved(); }
    /// Runs for each move against a defence, whose verdict takes a search.
    MoveCheck& check() { return m_check; }
    /// Whether a verdict, a move of the other side, or the taking back of a mistake, is still to come.
    bool isWaiting() const { return m_timer.isActive() || m_check.isRunning(); }
    /// Whether there was a mistake or a hint since start(): such a puzzle should come round again.
    bool wasMissed() const { return m_missed; }
    /// Whether the board shows the position in which she is to act.
    bool acceptsSteps() const
    {
        return !isSolved() && (task().activity() > Activity::Duel || m_board.snapshot.movable.any());
    }
    /// Her tries in a row that did not work.
    int misses() const { return m_misses; }
    /// What her misses have earned her, until she gets further: at the second where to look, and then what to do.
    const std::optional<TaskHint>& help() const { return m_help; }
    /// The child's steps from here to the goal.
    std::vector<Step> solution() const { return solve(m_attempt); }

public slots:
    /// A square was pressed: the answer where the task asks for a tap, else a piece that is about to be moved.
    void touch(rookling::Square square);
    void requestMove(rookling::Square from, rookling::Square to);
    void choosePromotion(rookling::PieceType type);
    /// Drops a move that waits for its promotion piece.
    void withdrawMove();
    void answer(rookling::Answer answer);
    /// First where to look, then what to do. Each costs a star.
    void requestHint();
    /// Ends the present wait at once.
    void skipWait();
    void restart();
    /// Leaves the exercise for another time.
    void skip() { emit skipped(); }

signals:
    /// Comes before the signal that says why.
    void boardChanged(const rookling::TaskBoard& board);
    /// A move of either side that stays on the board.
    void movePlayed(const rookling::PlayedMove& played);
    void starCollected(rookling::Square square);
    void promotionNeeded(rookling::Color color);
    void piecePickedUp(rookling::Square square);
    /// A square was pressed while nothing was picked up, and has none of `movable` on it.
    void pieceNeeded(rookling::SquareSet movable);
    /// The same, where that square has a wall on it.
    void wallTouched(rookling::Square square);
    void pieceStuck(const rookling::Refusal& refusal);
    void moveRefused(const rookling::Refusal& refusal);
    /// Its squares and arrows belong to the board as it is now. A mistaken move is then taken back.
    void mistakeMade(const rookling::Mistake& mistake);
    void hintGiven(const rookling::TaskHint& hint);
    /// `stars` is three, less what mistakes and hints have cost, and at least one.
    void solved(int stars);
    void skipped();
    /// The exercise is at its beginning, for the first time or again.
    void started();

private:
    int starsEarned() const;
    bool accepts(Activity activity) const;
    std::optional<TaskHint> hintFor(bool showsStep) const;
    void noteMiss();
    void play(const MoveRequest& request);
    void take(Step step);
    void goOn(Step step, const Attempt& after, const std::optional<Mistake>& mistake);
    void showMistake(Step step, const Mistake& mistake);
    void show(const BoardSnapshot& snapshot);
    void showAttempt();
    void wait(std::chrono::milliseconds time);
    void resume();

    const Pace& m_pace;
    Attempt m_attempt{Task()};
    TaskBoard m_board;
    QTimer m_timer;
    MoveCheck m_check;
    std::optional<MoveRequest> m_promotion;
    std::optional<TaskHint> m_help;
    Scoring m_scoring = Scoring::ByPar;
    int m_misses = 0;
    int m_starsSpent = 0;
    bool m_started = false;
    bool m_leadInDue = false;
    bool m_hinted = false;
    bool m_showingMistake = false;
    bool m_missed = false;
};

} // namespace rookling
