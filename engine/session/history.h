#pragma once

#include "session/game_record.h"

/// The steps that move a GameRecord forwards and back, keeping its redo list, clock and counts in line with its game.
namespace rookling::history {

void play(GameRecord& record, Move move);
void conclude(GameRecord& record, Outcome outcome);

/// The person whose take-back the next undo would be, or nobody if there is nothing of a person's to undo.
std::optional<Color> undoer(const GameRecord& record);
/// Takes back the conclusion, or the last move of a person together with a computer friend's reply.
void undo(GameRecord& record);

bool canRedo(const GameRecord& record);
/// Reverses one undo(), and returns the take-back that it used.
void redo(GameRecord& record);

} // namespace rookling::history
