#pragma once

#include "rules/result.h"
#include "rules/setup.h"

#include <string>
#include <string_view>

namespace rookling {

struct FenError {
    enum class Kind : std::uint8_t {
        FieldCount,
        RankCount,
        RankLength,
        PieceLetter,
        SideToMove,
        Castling,
        EnPassant,
        HalfmoveClock,
        MoveNumber,
        /// The text is a FEN, but `problem` makes its position unplayable.
        Impossible,
    };

    Kind kind = Kind::FieldCount;
    /// The part of the text that is at fault.
    std::string text = {};
    SetupProblem problem = {};
};

/// Reads the text alone, with or without its two move counts. The position may be impossible.
Result<Position, FenError> parseFen(std::string_view text);
/// Reads a position that can be played under `rules`, less rights that it cannot use.
Result<Position, FenError> readFen(std::string_view text, const RuleSet& rules = {});

std::string toFen(const Position& position);

} // namespace rookling
