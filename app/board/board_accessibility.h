#pragma once

#include "rules/position.h"

#include <QString>

namespace rookling {

class BoardView;

/// Shows a BoardView to screen readers as 64 squares that can be read, found on screen and pressed.
namespace accessibility {

void installBoard();
/// A line for each, such as "e2, white pawn, picked up".
QString namesOf(BoardView* board, SquareSet squares);
void reportFocus(BoardView* board, Square square);
void reportChangedSquares(BoardView* board, const Position& before, const Position& after);

} // namespace accessibility
} // namespace rookling
