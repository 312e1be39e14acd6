#pragma once

#include "help/tactics.h"
#include "rules/refusal.h"

namespace rookling {

/// The points that `color` has on the board, as children count them.
inline int pointsOf(const Position& position, Color color)
{
    int points = 0;
    for (const PieceType type : allPieceTypes) {
        points += pointValue(type) * position.pieces(color, type).size();
    }
    return points;
}

inline int pointLead(const Position& position, Color color)
{
    return pointsOf(position, color) - pointsOf(position, opposite(color));
}

/// The points that a legal move wins, or loses if negative, once both sides have taken on its square for as long as
/// that pays. A piece that shields its king takes no part, even where the rules would let it.
int exchangeValue(const Position& position, const RuleSet& rules, Move move);

/// The captures of the side to move that win points in the exchange. Taking a king is never one of them.
std::vector<Move> winningCaptures(const Position& position, const RuleSet& rules);
/// The attacks that would win points from `color` if the other side could move now.
std::vector<Attack> threatsAgainst(const Position& position, const RuleSet& rules, Color color);

SquareSet targetsOf(const std::vector<Attack>& attacks);

/// What a move would cost the player who makes it.
struct Risk {
    enum class Kind : std::uint8_t {
        LosesPiece,
        LosesKing,
        Stalemates,
        // Only computer/consequence.h finds the rest.
        /// In one move. In Capture the King: a trap that the king cannot leave.
        AllowsMate,
        LeadsToMate,
        AllowsTactic,
        /// Two points or more, in some way that has no name.
        LosesPoints,
        /// A little game, by the very next move.
        LosesGame,
    };

    Kind kind = Kind::LosesPiece;
    /// The king, where the game is at stake; for LosesPiece, the piece that would be lost.
    PieceType piece = PieceType::Pawn;
    /// The reply that punishes the move, in the position after it.
    Attack attack = {};
    /// What that reply makes: always for AllowsTactic, and for a mate on the back rank.
    std::optional<Tactic> tactic = std::nullopt;
    /// For AllowsMate, once the reply is played: the attacks on the king, and the guard of a piece next to him.
    std::vector<Attack> net = {};
};

/// A stable name, such as "allows-mate".
std::string_view idOf(Risk::Kind kind);

/// The capture by which the side to move wins most, if that is more than `bearable`. Those on `ignored` do not count.
std::optional<Risk> worstCapture(const Position& position, const RuleSet& rules, int bearable, SquareSet ignored = {});
/// Whether a legal move puts a piece in a new danger that costs more than the move itself takes. It takes no search,
/// and gives no hint about the king.
std::optional<Risk> pieceGivenAway(const Position& position, const RuleSet& rules, Move move);

} // namespace rookling
