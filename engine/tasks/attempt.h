#pragma once

#include "tasks/mistake.h"
#include "tasks/task.h"

namespace rookling {

/// One go at a task, as a value. A mistake leaves it as it was.
class Attempt {
public:
    /// `task` must have no flaw, and `switches` must allow what it needs. A given line keeps its own rules.
    explicit Attempt(Task task, Switches switches = {});

    const Task& task() const { return m_task; }
    /// The position, with whatever history a refusal needs.
    const Game& game() const { return m_game; }
    const Position& position() const { return m_game.position(); }
    std::optional<Move> lastMove() const { return m_lastMove; }
    SquareSet starsLeft() const { return m_stars; }
    /// Where several squares are to be tapped, those that have been.
    SquareSet found() const { return m_found; }
    int movesMade() const { return m_movesMade; }
    bool isSolved() const { return m_solved; }
    bool awaitsDefence() const { return !m_solved && position().sideToMove() != m_task.child(); }
    /// Three stars for par, two for up to two moves more, and one for getting there.
    int rating() const;

    /// The moves to offer the child now.
    MoveList moves() const;
    /// Takes a step of the kind that the task asks for; a move must be legal in position().
    std::optional<Mistake> take(Step step);
    /// Plays the best defence, or the line's, which may be its last move. Only while awaitsDefence().
    Move defend();

    /// The next step of a shortest solution; none if there is no solution, or nothing for the child to do.
    std::optional<Step> nextStep() const;

private:
    std::optional<Mistake> moveAlone(Move move);
    std::optional<Mistake> moveInDuel(Move move);
    std::optional<Mistake> moveOnLine(Move move);

    Task m_task;
    Game m_game;
    SquareSet m_stars;
    SquareSet m_found;
    std::optional<Move> m_lastMove;
    int m_movesMade = 0;
    bool m_solved = false;
};

/// The child's steps from here to the goal, against the defence that defend() plays. Empty if there are none.
std::vector<Step> solve(Attempt attempt);

} // namespace rookling
