#pragma once

#include "rules/square.h"

#include <QRect>

#include <optional>

namespace rookling {

/// Where the squares lie in a rectangle. A "place" is a point in files and ranks, whole at the middle of a square,
/// so it stays true when the board is turned or resized.
class BoardGeometry {
public:
    explicit BoardGeometry(const QRect& bounds = {}, Color bottom = Color::White, bool roomForCoordinates = true,
                           int size = 8);

    static QPointF placeOf(Square square)
    {
        return {static_cast<qreal>(fileOf(square)), static_cast<qreal>(rankOf(square))};
    }

    const QRect& frame() const { return m_frame; }
    const QRect& squares() const { return m_squares; }
    int squareSize() const { return m_squares.width() / m_size; }
    /// A small board has fewer squares each way, from a1.
    bool has(Square square) const { return fileOf(square) < m_size && rankOf(square) < m_size; }

    QRectF rectAt(QPointF place) const;
    QRectF rectOf(Square square) const { return rectAt(placeOf(square)); }
    QPointF placeAt(QPointF point) const;
    std::optional<Square> squareUnder(QPointF point) const;

private:
    QRect m_frame;
    QRect m_squares;
    Color m_bottom;
    int m_size;
};

} // namespace rookling
