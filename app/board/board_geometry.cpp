#include "board/board_geometry.h"

#include <cmath>

namespace rookling {

BoardGeometry::BoardGeometry(const QRect& bounds, Color bottom, bool roomForCoordinates, int size)
    : m_bottom(bottom), m_size(size)
{
    // Squares are a whole number of pixels, so that their edges are crisp. The frame takes up the rest.
    const int side = std::min(bounds.width(), bounds.height());
    const int leastBorder = roomForCoordinates ? std::max(side / 33, std::min(17, side / 16)) : side / 60;
    const int inner = std::max(1, (side - 2 * leastBorder) / size) * size;
    m_frame =
        QRect(bounds.left() + (bounds.width() - side) / 2, bounds.top() + (bounds.height() - side) / 2, side, side);
    m_squares = QRect(m_frame.topLeft() + QPoint(1, 1) * ((side - inner) / 2), QSize(inner, inner));
}

QRectF BoardGeometry::rectAt(QPointF place) const
{
    const QPointF cell = m_bottom == Color::White ? QPointF(place.x(), m_size - 1 - place.y())
                                                  : QPointF(m_size - 1 - place.x(), place.y());
    return {m_squares.topLeft() + cell * squareSize(), QSizeF(squareSize(), squareSize())};
}

QPointF BoardGeometry::placeAt(QPointF point) const
{
    // The middle of the pixel counts, so that a square's first row and column belong to it either way up.
    const QPointF cell = (point + QPointF(0.5, 0.5) - m_squares.topLeft()) / squareSize() - QPointF(0.5, 0.5);
    return m_bottom == Color::White ? QPointF(cell.x(), m_size - 1 - cell.y())
                                    : QPointF(m_size - 1 - cell.x(), cell.y());
}

std::optional<Square> BoardGeometry::squareUnder(QPointF point) const
{
    const QPoint place = placeAt(point).toPoint();
    return isOnBoard(place.x(), place.y()) && has(squareAt(place.x(), place.y()))
               ? std::optional(squareAt(place.x(), place.y()))
               : std::nullopt;
}

} // namespace rookling
