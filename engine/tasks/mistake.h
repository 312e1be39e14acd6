#pragma once

#include "help/exchange.h"

namespace rookling {

/// Why a try does not meet the goal, and what shows it. The app finds the words.
struct Mistake {
    enum class Kind : std::uint8_t {
        // Moving alone
        Wall,    ///< `squares`: the walls in the way. The piece has not moved.
        Guarded, ///< `attacks`: on the square where the piece landed.
        DeadEnd, ///< `squares`: the stars or pieces that are left, not all of which can be reached now.
        // Check and mate
        NoCheck,      ///< `squares`: the king that is not attacked.
        OtherWayOut,  ///< Out of check, but not in the way that was asked for.
        KingEscapes,  ///< `attacks`: the king's steps out of check.
        CheckBlocked, ///< `attacks`: the moves that block.
        CheckerTaken, ///< `attacks`: the captures of the checking piece.
        MateAvoided,  ///< `attacks`: a reply after which there is no mate in time.
        // Points
        Risky,         ///< `risk` says what it costs. `attacks`: the reply, or the guards around a stalemated king in
                       ///< `squares`.
        WinsTooLittle, ///< There is more to win. `attacks`: the defence, if the task had moves to go.
        StillInDanger, ///< `attacks`: on the pieces in `squares`.
        TrickRemains,  ///< Nothing is attacked yet. `attacks`: the reply that would win points.
        NotProtected,  ///< `squares`: where the piece should stay and get a guard.
        OnlyDelays,    ///< A check, after which the threat is still there. `attacks`: the way out of it.
        // A particular move
        OutsideSquare, ///< `squares`: the pawn's square.
        NotFacing,     ///< `squares`: the other king.
        NotCastling,
        NotEnPassant,
        NotAQueen,
        NoQueenInTime,
        OtherPiece,  ///< `squares`: the pieces of the kind that was asked for.
        OtherTarget, ///< `squares`: where to go.
        TooSlow,     ///< `squares`: where to go.
        NoDraw,      ///< `attacks`: the reply that plays on.
        NotAsWritten,
        NotTheAnswer,
        // Taps. `squares`: the tapped one.
        OtherSquare,
        NotHome,
        NotLightCorner,
        NotMostValuable,
        NotChecker,
        NotEndangered,
        NotPassed,
        NotAttacked,
        NoCheckFromThere,
        NoMateFromThere,
        // Answers: each states the fact that the child overlooked.
        KingIsAttacked,    ///< `attacks`: on the king.
        KingIsNotAttacked, ///< `squares`: the king.
        CanStillMove,      ///< `attacks`: a move that is left.
        CannotMove,        ///< `squares`: the king. `attacks`: the guards around it.
        MoveIsAllowed,     ///< `attacks`: the move.
        MoveIsRefused,     ///< `refusal` says why.
        MoreAttackers,     ///< `attacks`: of both sides, on the piece in `squares`.
        EnoughGuards,      ///< The same.
        KingCatches,       ///< `squares`: the pawn's square.
        KingTooFar,        ///< The same.
        TradeWins,         ///< `attacks`: the capture, and any that takes back.
        TradeIsEven,
        TradeLoses,
        OtherSpelling, ///< `attacks`: the move that is written so.
    };

    Kind kind = Kind::Wall;
    SquareSet squares = {};
    /// Arrows to draw: attacks, or moves from one square to another.
    std::vector<Attack> attacks = {};
    std::optional<Refusal> refusal = std::nullopt;
    std::optional<Risk> risk = std::nullopt;
};

} // namespace rookling
