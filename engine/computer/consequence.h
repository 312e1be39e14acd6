#pragma once

#include "computer/search.h"
#include "help/exchange.h"

namespace rookling {

/// What a search says of one move.
struct Consequence {
    Move move{};
    /// For the side that makes the move.
    Centipawns score = 0;
    /// The other side's best answer; none if the move ends the game.
    std::optional<Move> reply = std::nullopt;
};

/// The best move, within about `nodes`. Unlike search(), it always finishes one ply. There must be a move.
SearchResult bestWithin(const Game& game, std::uint64_t nodes, const StopFlag& stop,
                        TranspositionTable* table = nullptr);
Consequence consequenceOf(const Game& game, Move move, std::uint64_t nodes, const StopFlag& stop,
                          TranspositionTable* table = nullptr);
/// `move` and both sides' best play after it, until the captures end. It is the better for a `table` that has been used
/// to choose the move.
std::vector<Move> lineAfter(const Game& game, Move move, const StopFlag& stop, TranspositionTable& table);

/// How much worse `score` is than `best`. A slower win and a quicker loss cost nothing.
Centipawns costOf(Centipawns score, Centipawns best);
/// The points that a move has won, or lost if negative, once both sides have played on until the captures end.
int pointsAfter(const Game& game, const Consequence& consequence, const StopFlag& stop);

/// The end of the game that a legal move lets happen at once, if another move would not: a mate in one, or in Capture
/// the King the king's capture or a trap that he cannot leave.
std::optional<Risk> lossOfKing(const Position& position, const RuleSet& rules, Move move);
/// The same for a game that no king decides: the reply that wins it at once, if another move would allow none.
std::optional<Risk> lossOfLittleGame(const Game& game, Move move);
/// The moves that have no lossOfKing(), of which there is always one. A search alone might choose another, since it
/// takes a position that has stood before for a draw, even if a mate was overlooked there.
std::vector<Candidate> candidatesThatKeepKing(const Game& game);
/// The plainest way to show what is wrong with a move that a search has found costly. Nothing if it loses neither the
/// game nor two points, and gives no pawn away.
std::optional<Risk> punishmentOf(const Game& game, const Consequence& consequence, const StopFlag& stop);
/// The same, but a piece that could be taken is named only if its capture is about as strong as the best reply.
std::optional<Risk> faultOf(const Game& game, const Consequence& consequence, const StopFlag& stop,
                            TranspositionTable& table);
/// The reply that the arrow of `risk` shows. `after` stands after the risky move, and `best` is its best reply.
Move replyShownBy(const Risk& risk, const Game& after, Move best);

} // namespace rookling
