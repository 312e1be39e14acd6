#pragma once

#include "rules/position.h"

namespace rookling {

class BoardView;

/// Shows a BoardView to screen readers as 64 squares that can be read, found on screen and pressed.
namespace accessibility {

void installBoard();
void reportFocus(BoardView* board, Square square);
void reportChangedSquares(BoardView* board, const Position& before, const Position& after);

} // namespace accessibility
} // namespace rookling
