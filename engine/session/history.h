#pragma once

#include "session/game_record.h"

/// The steps that move a GameRecord forwards and back, keeping its redo list and clock in line with its game.
namespace rookling::history {

/// No more than this many are ever replaced without a trace.
inline constexpr int fewPlies = 6;

/// A game on `terms`, as far as they suit `variant`, with nobody in its seats.
GameRecord start(const Variant& variant, const Terms& terms, std::uint32_t seed);
/// Gives each player the other's army, with her own clock and counts.
void swapArmies(GameRecord& record);
/// As it stood before the move at `ply`, with nothing to redo. At -1, as it began.
GameRecord upTo(GameRecord record, int ply);

/// Puts `turns` into a record whose terms are those after the last of them. False if they cannot have been played.
bool restoreBoardTurns(GameRecord& record, const std::vector<int>& turns);

/// Plays `move`, which may be boardTurn, or takes it off the redo list if it is the next one there.
void play(GameRecord& record, Move move);
void conclude(GameRecord& record, Outcome outcome);

/// Sets each rule switch as `wanted` has it, wherever the start and the moves so far allow that and the game does not
/// end by it. Redo keeps the moves that are still legal. False if nothing has changed.
bool switchRules(GameRecord& record, const Switches& wanted);

/// Whether `person` has a move or a conclusion to take back.
bool canUndo(const GameRecord& record, Color person);
/// The person here whose move or conclusion came last, if there is one.
std::optional<Color> lastToAct(const GameRecord& record);
/// Takes back the conclusion, or else the last move of `person` together with any reply to it.
void undo(GameRecord& record, Color person);

bool canRedo(const GameRecord& record);
/// Brings back one move and a computer friend's reply, or the conclusion. Time that was spent stays spent.
void redo(GameRecord& record);

/// With all that redo would bring back.
GameRecord redoneAll(GameRecord record);
/// The game that stays saved. Taking back an ending that has just happened opens the game again. But a favourite, a
/// game that came finished, and one that is taken back by more than a few plies from its end, are only being looked at,
/// and stay whole.
GameRecord keptWhole(const GameRecord& record);

} // namespace rookling::history
