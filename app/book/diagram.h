#pragma once

#include "board/board_painter.h"
#include "help/king_safety.h"
#include "help/tactics.h"

#include <QString>

#include <string_view>

/// The boards of the rule book. Each is given a position, and the engine works out what to mark on it.
/// Moves are UCI, with spaces between.
namespace rookling::diagram {

BoardScene plain(std::string_view fen);
/// Stars on some squares. Unlike a frame, a star leaves the square's colour in view.
BoardScene starring(std::string_view fen, SquareSet squares);
/// Dots and rings wherever the piece on `from` may go, and a cross where the rules keep a king out.
BoardScene movesFrom(std::string_view fen, Square from, const RuleSet& rules);
/// An arrow for each of `moves`, or the reason why the rules refuse one.
BoardScene trying(std::string_view fen, const QString& moves, const RuleSet& rules = {});
/// The position once `move` is played, with whatever could now capture the piece that moved.
BoardScene after(std::string_view fen, const QString& move, const RuleSet& rules = {});
/// The attacks on the king of the side to move, and a fence on each empty neighbouring square that is guarded.
BoardScene cage(std::string_view fen);
/// A check, and an arrow for each answer of one kind.
BoardScene wayOut(std::string_view fen, std::vector<Move> WaysOut::*way);

/// The position once `move` is played, with an arrow to each piece that the tactic of this kind aims at.
BoardScene tactic(std::string_view fen, const QString& move, Tactic::Kind kind);
/// The attacks of both sides on one piece.
BoardScene contest(std::string_view fen, Square square);
/// The square of the only pawn, which is Black's.
BoardScene pawnSquare(std::string_view fen);

/// "white king e1, black rook e6", for those who cannot see the board.
QString piecesInWords(const Position& position);

} // namespace rookling::diagram
