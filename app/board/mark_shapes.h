#pragma once

#include "notation/annotation.h"

class QPainter;
class QRectF;

/// The marks of a board, each drawn to fit the square that it is given.
namespace rookling::shapes {

/// A dark square on paper.
void hatching(QPainter& painter, const QRectF& square);
/// Takes the hatching away from behind a piece or a mark.
void clearing(QPainter& painter, const QRectF& square);
/// A shade with tufts of grass.
void field(QPainter& painter, const QRectF& square);
/// A chequered ribbon across the square.
void finishLine(QPainter& painter, const QRectF& square);
void dot(QPainter& painter, const QRectF& square);
void ring(QPainter& painter, const QRectF& square);
void diamond(QPainter& painter, const QRectF& square);
void dashedFrame(QPainter& painter, const QRectF& square);
void solidFrame(QPainter& painter, const QRectF& square);
void corners(QPainter& painter, const QRectF& square);
void burst(QPainter& painter, const QRectF& square);
void cross(QPainter& painter, const QRectF& square);
/// A cross that leaves the piece on the square in view.
void crossedFrame(QPainter& painter, const QRectF& square);
void glow(QPainter& painter, const QRectF& square);
void starBadge(QPainter& painter, const QRectF& square);
void warningBadge(QPainter& painter, const QRectF& square);
void questionBadge(QPainter& painter, const QRectF& square);
/// A circle, if the squares are one.
void drawing(QPainter& painter, const QRectF& from, const QRectF& to, Drawing::Ink ink);
void threatArrow(QPainter& painter, const QRectF& from, const QRectF& to);
void moveArrow(QPainter& painter, const QRectF& from, const QRectF& to);

} // namespace rookling::shapes
