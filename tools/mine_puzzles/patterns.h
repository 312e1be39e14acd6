#pragma once

#include "rules/position.h"

/// The shapes of tactics. Whether a move of such a shape really wins is for the search to say.
namespace rookling::miner {

/// Takes a knight or more that nobody guards.
bool takesFreePiece(const Position& position, Move move);
/// Attacks two pieces, pawns aside, without taking anything.
bool forks(const Position& position, Move move);
/// Attacks one piece that shields its king.
bool pins(const Position& position, Move move);
/// Attacks the king or queen alone, with a lesser piece behind it.
bool skewers(const Position& position, Move move);

} // namespace rookling::miner
