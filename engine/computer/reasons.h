#pragma once

#include "computer/hint.h"

namespace rookling {

/// Whether a legal move wins on the board: by checkmate, by taking the king, or by a little game's goal.
bool winsAtOnce(const Position& position, const RuleSet& rules, Move move);
/// A move that winsAtOnce(), if there is one.
std::optional<Move> findWinAtOnce(const Position& position, const RuleSet& rules);

/// The first reason that is true of a legal move. It takes no search, so it is never HintReason::LeadsToWin, and
/// does not say that the move is good.
HintReason reasonFor(const Game& game, Move move);

} // namespace rookling
