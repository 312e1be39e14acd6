#include "widgets/art.h"

#include "content/text.h"
#include "notation/identifiers.h"

#include <QPaintEngine>
#include <QPainterPath>
#include <QPixmapCache>
#include <QStringBuilder>
#include <QSvgRenderer>

namespace rookling::art {
namespace {

constexpr QChar hatMark = u'+';
constexpr QChar basketMark = u'*';

/// The things lie in rows, of which the nearest is filled first.
void renderBasket(QPainter& painter, const QString& thing, int count, const QRectF& bounds)
{
    constexpr auto places = std::to_array<QPointF>(
        {{50, 46}, {30, 48}, {70, 48}, {40, 35}, {60, 35}, {23, 37}, {77, 37}, {50, 23}, {32, 25}, {68, 25}});
    const qreal unit = std::min(bounds.width(), bounds.height()) / 100;
    drawOutlines(painter, "art/basket-back", bounds);
    for (int index = std::min(count, static_cast<int>(places.size())) - 1; index >= 0; --index) {
        const QPointF middle = bounds.center() + (places.at(index) - QPointF(50, 50)) * unit;
        drawOutlines(painter, thing, {middle - QPointF(23, 23) * unit, QSizeF(46, 46) * unit});
    }
    drawOutlines(painter, "art/basket-front", bounds);
}

/// Each player's picture has an unpainted square called "hat", which says where one sits. The head shrinks to make
/// room.
void renderWithHat(QPainter& painter, QSvgRenderer& head, const QString& hat, const QRectF& bounds)
{
    const QRectF hatPlace = head.boundsOnElement("hat");
    const QRectF both = head.viewBoxF().united(hatPlace);
    const qreal scale = std::min(bounds.width() / both.width(), bounds.height() / both.height());
    const auto placed = [&](const QRectF& part) {
        return QRectF(bounds.center() + (part.topLeft() - both.center()) * scale, part.size() * scale);
    };
    head.render(&painter, placed(head.viewBoxF()));
    drawOutlines(painter, hat, placed(hatPlace));
}

Picture fromFile(const QString& name)
{
    return [name](QPainter& painter, const QRectF& bounds) { drawOutlines(painter, name, bounds); };
}

QString cacheKey(const QString& name, QSize pixels, qreal ratio)
{
    return name % u' ' % QString::number(pixels.width()) % u'x' % QString::number(pixels.height()) % u' ' %
           QString::number(qRound(ratio * 100));
}

QImage imageOf(const Picture& picture, QSize pixels, qreal ratio)
{
    QImage image(pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    picture(painter, image.rect());
    painter.end();
    image.setDevicePixelRatio(ratio);
    return image;
}

QPixmap pixmapOf(const Picture& picture, QSize pixels, qreal ratio)
{
    return QPixmap::fromImage(imageOf(picture, pixels, ratio), Qt::NoOpaqueDetection);
}

QPixmap cached(const QString& name, const Picture& picture, QSizeF size, qreal ratio)
{
    const QSize pixels = (size * ratio).toSize();
    const QString key = cacheKey(name, pixels, ratio);
    QPixmap found;
    if (!pixels.isEmpty() && !QPixmapCache::find(key, &found)) {
        found = pixmapOf(picture, pixels, ratio);
        QPixmapCache::insert(key, found);
    }
    return found;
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
    constexpr EnumArray<PieceStyle, QStringView, 2> folders{{u"characters", u"classic"}};
    return QString("pieces/%1/%2-%3%4")
        .arg(folders[style], toQString(idOf(piece.color)), toQString(idOf(piece.type)),
             startled && piece.type == PieceType::King ? u"-startled" : u"");
}

void drawPiece(QPainter& painter, Piece piece, PieceStyle style, Face face, const QRectF& bounds)
{
    constexpr EnumArray<Face, QStringView, 6> faces{{u"", u"bright", u"scared", u"cheering", u"eating", u"giving-up"}};
    const QString name = pieceName(piece, style);
    draw(painter, name, bounds);
    if (face != Face::Plain && style == PieceStyle::Characters) {
        draw(painter, QString("pieces/faces/%1-%2").arg(name.section(u'/', -1), faces[face]), bounds);
    }
}

QString wearing(const QString& name, Hat hat)
{
    return name + hatMark + "hats/" + idOf(hat);
}

QString basketOf(const QString& thing, int count)
{
    return thing + basketMark + QString::number(count);
}

void drawOutlines(QPainter& painter, const QString& name, const QRectF& bounds)
{
    if (name.contains(basketMark)) {
        renderBasket(painter, name.section(basketMark, 0, 0), name.section(basketMark, 1).toInt(), bounds);
        return;
    }
    QSvgRenderer renderer(":/" + name.section(hatMark, 0, 0) + ".svg");
    renderer.setAspectRatioMode(Qt::KeepAspectRatio);
    if (name.contains(hatMark)) {
        renderWithHat(painter, renderer, name.section(hatMark, 1), bounds);
    } else {
        renderer.render(&painter, bounds);
    }
}

QPixmap pixmap(const QString& name, QSize pixels)
{
    return pixmapOf(fromFile(name), pixels, 1);
}

void draw(QPainter& painter, const QString& name, const QRectF& bounds)
{
    drawOnce(painter, name, fromFile(name), bounds);
}

void drawOnce(QPainter& painter, const QString& name, const Picture& picture, const QRectF& bounds)
{
    if (painter.paintEngine()->type() != QPaintEngine::Raster) {
        picture(painter, bounds); // Paper and PDF keep the outlines.
        return;
    }
    painter.drawPixmap(bounds.topLeft(), cached(name, picture, bounds.size(), painter.device()->devicePixelRatio()));
}

void prepare(const QString& name, QSizeF size, qreal pixelRatio)
{
    cached(name, fromFile(name), size, pixelRatio);
}

void roundOff(QPainter& painter, const QRectF& bounds, qreal radius, const QPen& edge)
{
    const QRectF line = bounds - QMarginsF(1, 1, 1, 1) * edge.widthF() / 2;
    QPainterPath corners;
    corners.addRect(bounds);
    corners.addRoundedRect(line, radius, radius);
    painter.setCompositionMode(QPainter::CompositionMode_Clear);
    painter.fillPath(corners, Qt::black);
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    painter.setPen(edge);
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(line, radius, radius);
}

void LargePicture::begin(std::launch when, const QString& name, const Picture& picture, QSizeF size, qreal pixelRatio)
{
    const QSize pixels = (size * pixelRatio).toSize();
    if (const QString key = cacheKey(name, pixels, pixelRatio); std::exchange(m_key, key) != key) {
        m_image = std::async(when, imageOf, picture, pixels, pixelRatio);
    }
}

void LargePicture::prepare(const QString& name, const Picture& picture, QSizeF size, qreal pixelRatio)
{
    begin(std::launch::async, name, picture, size, pixelRatio);
}

void LargePicture::draw(QPainter& painter, const QString& name, const Picture& picture, const QRectF& bounds)
{
    begin(std::launch::deferred, name, picture, bounds.size(), painter.device()->devicePixelRatio());
    painter.drawImage(bounds.topLeft(), m_image.get());
}

Picture named(const QString& name)
{
    return [name](QPainter& painter, const QRectF& bounds) {
        draw(painter, facing(name, painter.layoutDirection()), bounds);
    };
}

Picture upsideDown(const Picture& picture)
{
    return [picture](QPainter& painter, const QRectF& bounds) {
        painter.save();
        painter.translate(bounds.center() * 2);
        painter.rotate(180);
        picture(painter, bounds);
        painter.restore();
    };
}

Picture scene(qreal aspect, const QList<Figure>& figures)
{
    return [aspect, figures](QPainter& painter, const QRectF& bounds) {
        const qreal unit = std::min(bounds.height(), bounds.width() / aspect);
        for (const Figure& figure : figures) {
            draw(painter, figure.name, around(bounds.center() + figure.centre * unit, figure.size * unit));
        }
    };
}

} // namespace rookling::art
