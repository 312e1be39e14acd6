#pragma once

#include "tasks/mistake.h"
#include "tasks/task.h"

/// Tasks in which the other side answers with its best defence. `movesLeft` counts the child's moves, this one
/// included.
namespace rookling::duel {

/// Whether the piece of Goal::Protect has stayed where it is, and has one more guard `after` the move.
bool isProtected(const Task& task, const Position& after, Move move);
/// A reply to the child's check after which the other side threatens mate, or a trick that wins points, as before.
std::optional<Move> replyThatKeepsThreat(const Task& task, const Position& after);
/// Whether the child's `move` finishes the task.
bool reachesGoal(const Task& task, const Position& position, Move move);
/// Whether `move` finishes the task, or lets the child finish it in time whatever the defence.
bool succeeds(const Task& task, const Position& position, Move move, int movesLeft);
/// A move that succeeds in the fewest moves.
std::optional<Move> bestMove(const Task& task, const Position& position, int movesLeft);
/// The reply that holds out longest, among those keeps most points, and among those captures.
/// The defender must have a move.
Move bestDefence(const Task& task, const Position& position, int movesLeft);

/// Explains a legal move that does not succeed.
Mistake explain(const Task& task, const Position& position, Move move, int movesLeft);

} // namespace rookling::duel
