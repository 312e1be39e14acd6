#pragma once

#include <QFont>
#include <QRectF>

class QPainter;

/// Plain text, wrapped at a line height of our own: Andika's is far too loose. It is never read as markup.
namespace rookling::text {

/// The size that `words` take when wrapped to `width`.
QSizeF measure(const QString& words, const QFont& font, qreal width = 1e6);

/// Draws `words` with the painter's pen, in a smaller size if that is what it takes to fit them into `bounds`.
void draw(QPainter& painter, const QRectF& bounds, const QString& words, QFont font, Qt::Alignment alignment);

} // namespace rookling::text
