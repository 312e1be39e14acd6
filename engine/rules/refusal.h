#pragma once

#include "rules/game.h"

namespace rookling {

/// In the order in which they are tested.
enum class RefusalReason : std::uint8_t {
    GameOver,
    EmptySquare,
    NotYourTurn,
    /// No card shows the piece. `shape` has those that one does show.
    NoCard,
    CastlingOff,
    CastlingPiecesMoved,
    CastlingBlocked,
    CastlingUnderAttack,
    CastlingThroughAttack,
    OwnPiece,
    /// In this little game the side never captures.
    OnlyRuns,
    PawnAlreadyMoved,
    PawnBlocked,
    EnPassantOff,
    EnPassantTooLate,
    PawnNeedsCapture,
    WrongShape,
    PathBlocked,
    KingIntoCheck,
    StillInCheck,
    Pinned,
    // The squares are right, but a promotion piece is missing or has no place there.
    PromotionNeeded,
    NoPromotion,
};

/// A piece that attacks or guards a square.
struct Attack {
    Square from = Square::A1;
    Square to = Square::A1;

    friend bool operator==(const Attack&, const Attack&) = default;
};

constexpr Attack arrowOf(Move move)
{
    return {move.from(), move.to()};
}

/// Why a move was refused, and the squares that show it.
struct Refusal {
    RefusalReason reason = RefusalReason::GameOver;
    Square from = Square::A1;
    Square to = Square::A1;
    /// The pieces that are in the way, or that the reason is about.
    SquareSet culprits = {};
    /// The attacks on the king, or on a square that it needs.
    std::vector<Attack> attacks = {};
    /// Where the piece does move, when the reason is about that.
    SquareSet shape = {};
};

/// Explains a request for which Game::findMove() found nothing.
Refusal explainRefusal(const Game& game, const MoveRequest& request);
/// Why nothing can be moved from `square`, or nothing if something can. PathBlocked stands for a piece that is
/// hemmed in on every side.
std::optional<Refusal> explainStuckPiece(const Game& game, Square square);

/// One attack on `target` from each of `attackers`.
std::vector<Attack> attacksOn(Square target, SquareSet attackers);

} // namespace rookling
