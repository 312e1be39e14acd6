#pragma once

#include "tasks/mistake.h"
#include "tasks/task.h"

/// Tasks whose answer is given as a line of moves. `game` is the attempt so far, with the task's lead-in.
namespace rookling::line {

enum class Verdict : std::uint8_t { Wrong, GoesOn, Solves };

/// The author's verdict comes first. The line's own move is right, and so is any win at once. Where the line ends in
/// checkmate, so is any move that mates as soon, which is then played out. Elsewhere a move that is as good solves the
/// task.
Verdict judge(const Task& task, const Game& game, Move move);
/// Explains a move that is wrong.
Mistake explain(const Task& task, const Game& game, Move move);
/// What either side should play now. The task must not be solved.
std::optional<Move> nextMove(const Task& task, const Game& game);
/// Whether `game` is the whole line.
bool isComplete(const Task& task, const Game& game);

/// Whether the line wins the game for the child.
bool endsInWin(const Task& task);
/// The other first moves that mate as soon as a line of one or two moves does.
std::vector<Move> otherMates(const Task& task);

/// The answer to a position that came without one, if it can be proved: a short mate, or a win of points that few
/// moves have. Else empty.
std::vector<Move> find(const Game& start);

} // namespace rookling::line
