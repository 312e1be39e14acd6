#pragma once

#include "computer/search.h"
#include "help/exchange.h"

namespace rookling {

/// What the help shows, and would ask, in one position.
struct Warnings {
    std::vector<std::pair<Move, Risk>> risks;
    /// The captures that still come out ahead after the other side's best answer.
    std::vector<Move> freeCaptures;

    std::optional<Risk> riskOf(Move move) const;
};

/// A child is stopped only for the king, the game or the queen.
bool isWorthAQuestion(const Risk& risk);
/// Whether a move could have such a risk, judged at a glance. Most have none, and then need no findRisk().
bool mayBeWorthAQuestion(const Game& game, Move move, const StopFlag& stop);
/// Whether the piece at risk was left on that same square in danger by her move before, too. One question is enough.
bool isOldNews(const Risk& risk, const Game& game);

/// The move that all others are measured against. Given as `best`, it spares the functions below their longest search.
SearchResult findBestMove(const Game& game, const StopFlag& stop);
/// A move is a risk if it loses something that a child can be shown, and another move would not. The hint never
/// is. Empty when stopped.
Warnings findWarnings(const Game& game, const StopFlag& stop, const SearchResult& best = {});
/// The same answer for one legal move, in a small part of the time, but with no regard to the hint.
std::optional<Risk> findRisk(const Game& game, Move move, const StopFlag& stop, const SearchResult& best = {});

} // namespace rookling
