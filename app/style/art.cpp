#include "style/art.h"

#include "activities/text.h"
#include "notation/identifiers.h"

#include <QPaintEngine>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace rookling::art {
namespace {

void render(QPainter& painter, const QString& name, const QRectF& bounds)
{
    QSvgRenderer renderer(":/" + name + ".svg");
    renderer.setAspectRatioMode(Qt::KeepAspectRatio);
    renderer.render(&painter, bounds);
}

/// Where pages read from the right, "next" points left.
QString facing(const QString& name, Qt::LayoutDirection direction)
{
    static const QStringList pairs{"icons/back", "icons/next", "icons/first", "icons/last"};
    const qsizetype index = direction == Qt::RightToLeft ? pairs.indexOf(name) : -1;
    return index < 0 ? name : pairs[index ^ 1];
}

} // namespace

QString pieceName(Piece piece, PieceStyle style, bool startled)
{
    return QString("pieces/%1/%2-%3%4")
        .arg(style == PieceStyle::Characters ? u"characters" : u"classic", toQString(idOf(piece.color)),
             toQString(idOf(piece.type)), startled && piece.type == PieceType::King ? u"-startled" : u"");
}

QPixmap pixmap(const QString& name, QSize pixels)
{
    QPixmap result(pixels);
    result.fill(Qt::transparent);
    QPainter painter(&result);
    render(painter, name, result.rect());
    return result;
}

void draw(QPainter& painter, const QString& name, const QRectF& bounds)
{
    if (painter.paintEngine()->type() != QPaintEngine::Raster) {
        render(painter, name, bounds); // Paper and PDF keep the outlines.
        return;
    }
    const qreal ratio = painter.device()->devicePixelRatio();
    const QSize pixels = (bounds.size() * ratio).toSize();
    if (pixels.isEmpty()) {
        return;
    }
    const QString key = QString("%1 %2x%3 %4").arg(name).arg(pixels.width()).arg(pixels.height()).arg(ratio);
    QPixmap cached;
    if (!QPixmapCache::find(key, &cached)) {
        cached = pixmap(name, pixels);
        cached.setDevicePixelRatio(ratio);
        QPixmapCache::insert(key, cached);
    }
    painter.drawPixmap(bounds.topLeft(), cached);
}

Picture named(const QString& name)
{
    return [name](QPainter& painter, const QRectF& bounds) {
        draw(painter, facing(name, painter.layoutDirection()), bounds);
    };
}

Picture scene(qreal aspect, const QList<Figure>& figures)
{
    return [aspect, figures](QPainter& painter, const QRectF& bounds) {
        const qreal unit = std::min(bounds.height(), bounds.width() / aspect);
        for (const Figure& figure : figures) {
            QRectF place(0, 0, figure.size * unit, figure.size * unit);
            place.moveCenter(bounds.center() + figure.centre * unit);
            draw(painter, figure.name, place);
        }
    };
}

} // namespace rookling::art
