#pragma once

#include "rules/move.h"

#include <string>
#include <string_view>

namespace rookling {

/// "e4"
std::string squareName(Square square);
std::optional<Square> parseSquare(std::string_view text);

/// The English capital: P, N, B, R, Q or K.
char pieceLetter(PieceType type);
/// Reads an English letter in either case.
std::optional<PieceType> parsePieceLetter(char letter);

/// "e2e4", "e1g1" or "e7e8q"
std::string toUci(Move move);
std::optional<MoveRequest> parseUci(std::string_view text);

} // namespace rookling
