#pragma once

#include "computer/search.h"
#include "help/combination.h"
#include "help/king_safety.h"
#include "rules/refusal.h"

namespace rookling {

/// Something true about a move. Where several hold, the first counts. "Piece" includes pawns.
enum class HintReason : std::uint8_t {
    GivesMate,
    /// Only where that wins the game.
    TakesKing,
    /// Wins at once in any other way.
    WinsGame,
    /// In Quest Cards: earns a crown, or counts towards one.
    FinishesCard,
    HelpsCard,
    /// Checkmate can be forced, though not at once.
    LeadsToMate,
    /// The same for any other win.
    LeadsToWin,
    /// The game is lost by force, and this is only the slowest way.
    HoldsOut,
    /// The other side threatened mate in one, and no longer does.
    StopsMate,
    /// In a little game: a pawn was about to arrive, and no longer is.
    StopsPawn,
    /// In Capture the King: the king could be taken, and no longer can.
    SavesKing,
    /// Hint::tactic says which.
    UsesTactic,
    /// Hint::line wins a piece, or makes a new one, in some way that has no name.
    WinsLater,
    PromotesLater,
    /// Hint::line trades the last pieces, and the pawns that are left win.
    WinsPawnEnding,
    /// A capture that wins all that it takes.
    WinsPiece,
    /// A capture that can be taken back, and still comes out ahead.
    WinsTrade,
    /// A capture of the piece that has just taken as much or more.
    TakesBack,
    EscapesCheck,
    Promotes,
    /// A piece was in danger and no longer is, and no other is given away.
    SavesPiece,
    Castles,
    /// A capture that comes out even.
    Trades,
    /// A knight or bishop leaves its starting square for a safe one.
    BringsPieceOut,
    /// Only in games with check.
    GivesCheck,
    /// The moved piece is safe, and newly threatens to win a piece.
    AttacksPiece,
    /// A pawn steps onto one of the four middle squares.
    TakesCentre,
    // quiet_reasons.cpp defines these.
    PushesPassedPawn,
    BlocksPassedPawn,
    Unpins,
    TakesOpenFile,
    TakesSeventhRank,
    Guards,
    StepsAway,
    ActivatesKing,
    KingNearsPawn,
    FreesPiece,
    AimsAtKing,
    AimsAtPiece,
    MakesRoomForKing,
    ReachesMore,
    SheltersKing,
    KeepsOut,
    GuardsLoose,
    /// In a won ending of king and pawn against king: the king's step keeps it won.
    EscortsPawn,
    /// A pawn steps nearer to the far rank.
    AdvancesPawn,
    /// Nothing simple can be said.
    GoodMove,
};

struct Hint {
    Move move{};
    HintReason reason = HintReason::GoodMove;
    /// For UsesTactic, and for a mate on the back rank.
    std::optional<Tactic> tactic = std::nullopt;
    /// The threat that StopsMate or SavesPiece answers, or the one that AttacksPiece makes. For a quiet reason it leads
    /// to the piece that the reason is about, if that is not the moved one.
    std::optional<Attack> threat = std::nullopt;
    /// Both sides' moves from `move` until the reason has come true; empty if the move alone does it.
    std::vector<Move> line = {};
    /// What that line wins, as in a Combination.
    std::optional<PieceType> prize = std::nullopt;
    bool hasPrice = false;
    std::size_t tacticPly = 0;
};

/// A stable name, such as "wins-piece".
std::string_view idOf(HintReason reason);

/// A good move for the side to move, the same each time it is asked for. Nothing if the game is over, or when stopped.
std::optional<Hint> suggestHint(const Game& game, const StopFlag& stop);

/// Only its move. There must be one. An empty `table` makes no difference to it.
SearchResult chooseHint(const Game& game, const StopFlag& stop, TranspositionTable* table = nullptr);

/// Whether a move may be said to win something. Only a line of play can tell.
enum class Winnings : std::uint8_t { AsTheyLook, None };
/// The first reason that is true of a legal move, with the squares that show it. It takes no search, and does not say
/// that the move is good.
Hint explainMove(const Game& game, Move move, Winnings winnings = Winnings::AsTheyLook);
/// The same in the light of best play after it. A search with `table` has given the move `score`.
Hint explainMove(const Game& game, Move move, Centipawns score, TranspositionTable& table, const StopFlag& stop);
/// Whether the reason of `hint` could as well be given for `other`, and so does not tell the two moves apart.
bool isAsTrueOf(const Hint& hint, const Game& game, Move other);
/// What a safe move that takes nothing does for the position, if that can be named.
std::optional<Hint> quietReasonOf(const Position& before, Move move);

} // namespace rookling
