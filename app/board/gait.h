#pragma once

#include "board/board_painter.h"

namespace rookling {

/// How a character piece gets from square to square, as resources/activities/gaits.json has it.
struct Gait {
    int milliseconds = 160;
    /// With none, the whole way is one arc.
    qreal hopsPerSquare = 0;
    /// Of a hop, in squares.
    qreal height = 0;
    /// In degrees: from side to side with each hop, back and forth within each, and into the whole way.
    qreal sway = 0;
    qreal rock = 0;
    qreal lean = 0;
    /// How much it flattens on the ground and stretches in the air.
    qreal squash = 0;
    int twirls = 0;
    int somersaults = 0;
    /// Whether it takes the long leg of an L first.
    bool roundTheCorner = false;
    /// A picture that it leaves behind, or none.
    QString trail = {};

    static const Gait& of(PieceType type);
    /// The rook's in castling.
    static const Gait& leap();

    /// The piece when `done` of its way, from 0 to 1, is behind it. `bottom` decides which way it leans on the screen.
    LoosePiece poseAt(Piece piece, QPointF from, QPointF to, qreal done, Color bottom) const;
};

} // namespace rookling
