#pragma once

#include "rules/piece.h"

#include <span>

namespace rookling {

class BoardView;
class Narrator;
struct PlayedMove;
class GameSession;
class TaskSession;

/// Lets one move be heard, as a sound and by a screen reader.
void soundMove(Narrator& narrator, const PlayedMove& played, bool threatensKing, const BoardView* board);

/// Plays one sound for each move, refusal and ending of `session`, and tells a screen reader of each move,
/// for as long as `board` lives.
void connectSounds(GameSession& session, Narrator& narrator, const BoardView* board);
void connectSounds(const TaskSession& session, Narrator& narrator, const BoardView* board);

/// Has a piece that is tapped tell how it moves: any that is tapped twice running, and the first of each kind that
/// she does not know yet. A screen reader is told what is picked up and put back.
void connectPieceNames(BoardView& board, Narrator& narrator, std::span<const PieceType> known);

} // namespace rookling
