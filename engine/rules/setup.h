#pragma once

#include "rules/rule_set.h"

namespace rookling {

/// Why a position cannot be played.
struct SetupProblem {
    enum class Kind : std::uint8_t {
        NoPieces,
        MissingKing,
        ExtraKing,
        KingNotAllowed,
        TooManyPieces,
        TooManyPawns,
        PawnOnBackRank,
        /// The king of the side that is not to move is attacked.
        WaitingKingInCheck,
    };

    Kind kind = Kind::NoPieces;
    Color color = Color::White;
    SquareSet squares = {};

    friend bool operator==(const SetupProblem&, const SetupProblem&) = default;
};

std::optional<SetupProblem> findProblem(const Position& position, const RuleSet& rules);

/// Drops castling rights that the pieces cannot support, and an en passant square that cannot be used.
Position normalized(Position position, const RuleSet& rules);

/// Takes pieces of `giver` off the board, with their castling rights. `squares` are named from White's side
/// whoever gives: d1 is the queen. The king always stays.
Position withHeadStart(Position position, Color giver, SquareSet squares);

} // namespace rookling
