#pragma once

#include "board/board_painter.h"

#include <QRegion>

namespace rookling {

/// All that has to be painted again to get from one scene to another, on a board that is otherwise the same.
QRegion changedRegion(const BoardScene& before, const BoardScene& after, const BoardGeometry& geometry);
/// The squares on which the two have different pieces.
SquareSet changedSquares(const Position& one, const Position& other);

} // namespace rookling
