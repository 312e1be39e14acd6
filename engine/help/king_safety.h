#pragma once

#include "rules/refusal.h"

namespace rookling {

/// Whether a legal move wins on the board: by checkmate, by taking the king, or by a little game's goal.
bool winsAtOnce(const Position& position, const RuleSet& rules, Move move);
/// A move that winsAtOnce(), if there is one.
std::optional<Move> findWinAtOnce(const Position& position, const RuleSet& rules);
/// Whether one could be played after `ply` moves, with the cards that were held.
bool couldWinAtOnce(const Game& game, int ply);

/// The attacks on the king of `color`.
std::vector<Attack> attacksOnKing(const Position& position, Color color);

/// The legal answers to a check, sorted by the three ways out. A king that takes its attacker captures.
struct WaysOut {
    std::vector<Move> captures;
    std::vector<Move> blocks;
    std::vector<Move> kingMoves;
};

WaysOut waysOutOfCheck(const Position& position, const RuleSet& rules);

/// What keeps the king of the side to move from the squares around it.
struct KingCage {
    /// One guard for each neighbouring square that the king may not enter.
    std::vector<Attack> guards;
    SquareSet ownPieces;
};

KingCage cageAroundKing(const Position& position);

/// A moment when a king could have been taken and was not.
struct MissedCapture {
    int ply = 0;
    Attack attack;
};

std::vector<MissedCapture> missedKingCaptures(const Game& game);

} // namespace rookling
