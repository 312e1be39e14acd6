#pragma once

#include "rules/game.h"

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
std::string toUci(const MoveRequest& request);
/// With spaces between.
std::string toUci(const std::vector<Move>& moves);
std::optional<MoveRequest> parseUci(std::string_view text);
/// The legal move that `text` names.
std::optional<Move> findUciMove(const Position& position, const RuleSet& rules, std::string_view text);
/// Plays on with moves that have spaces between, up to the first that cannot be played. False if there is one.
bool playUci(Game& game, std::string_view moves);

} // namespace rookling
