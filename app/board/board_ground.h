#pragma once

#include "board/board_painter.h"

class QPainter;

/// What the pieces stand on, and what lies round it. Whatever stands on a square matters to the game, so no scenery
/// does.
namespace rookling::ground {

/// The picture of the country round a board: a reward board's own, or else the land's.
QString surroundingsOf(BoardStyle style, const Land* land);
/// As much of such a picture's middle as fills `bounds`.
art::Picture surroundings(const QString& name);

/// Only `visible` needs to be painted.
void paintSquares(QPainter& painter, const BoardGeometry& geometry, const BoardColors& colors, SquareSet visible);
/// Marks those of `vacant` that are a piece's home, with that piece's sign on its side's colour.
void paintHomes(QPainter& painter, const BoardGeometry& geometry, BoardStyle style, SquareSet vacant);
/// The ornaments on the frame's four corners.
void paintCorners(QPainter& painter, const BoardGeometry& geometry, BoardStyle style);

} // namespace rookling::ground
