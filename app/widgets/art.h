#pragma once

#include "family/look.h"
#include "rules/piece.h"

#include <QList>
#include <QPixmap>
#include <QRectF>
#include <QString>

#include <functional>
#include <future>

class QPainter;

/// The pictures under resources/, named without their ending: "icons/home", "art/coach".
namespace rookling::art {

QString pieceName(Piece piece, PieceStyle style = PieceStyle::Characters, bool startled = false);

/// How a character piece looks. Only a king gives up.
enum class Face : std::uint8_t { Plain, Bright, Scared, Cheering, Eating, GivingUp };
/// The face is laid over the piece's usual picture. The classic pieces have none.
void drawPiece(QPainter& painter, Piece piece, PieceStyle style, Face face, const QRectF& bounds);

/// The name of a player's picture with a hat on.
QString wearing(const QString& name, Hat hat);

/// The name of a basket with so many of a thing in it.
QString basketOf(const QString& thing, int count);

/// The square with this middle.
inline QRectF around(QPointF middle, qreal side)
{
    return {middle - QPointF(side, side) / 2, QSizeF(side, side)};
}

QPixmap pixmap(const QString& name, QSize pixels);

/// Draws a picture as large as fits, in the middle of `bounds`. On screen it is rasterised once for each size.
void draw(QPainter& painter, const QString& name, const QRectF& bounds);

/// Rasterises a picture now, so that no frame of an animation has to.
void prepare(const QString& name, QSizeF size, qreal pixelRatio);

/// As draw(), but never from a cache: for a picture that is turned, or is part of one that is cached whole.
void drawOutlines(QPainter& painter, const QString& name, const QRectF& bounds);

/// Anything that can paint itself into a rectangle.
using Picture = std::function<void(QPainter&, const QRectF&)>;

Picture named(const QString& name);

/// For somebody who sits across the table.
Picture upsideDown(const Picture& picture);

/// As draw(), for a picture that is painted by code. `name` tells it from all others.
void drawOnce(QPainter& painter, const QString& name, const Picture& picture, const QRectF& bounds);

/// Cuts round corners off a picture that is being rasterised, and draws an edge just inside `bounds`.
void roundOff(QPainter& painter, const QRectF& bounds, qreal radius, const QPen& edge);

/// As drawOnce(), for a picture that can be too large for Qt's cache. Only the latest is kept.
class LargePicture {
public:
    /// Begins on another thread what draw() will need, so `picture` must own all that it reads, and use no cache.
    void prepare(const QString& name, const Picture& picture, QSizeF size, qreal pixelRatio);
    void draw(QPainter& painter, const QString& name, const Picture& picture, const QRectF& bounds);

private:
    void begin(std::launch when, const QString& name, const Picture& picture, QSizeF size, qreal pixelRatio);

    QString m_key;
    std::shared_future<QImage> m_image;
};

/// One picture of a scene: its middle and size, in units of the scene's height, measured from the scene's middle.
struct Figure {
    QString name;
    QPointF centre;
    qreal size = 1;
};

/// Several pictures as one, `aspect` times as wide as high.
Picture scene(qreal aspect, const QList<Figure>& figures);

} // namespace rookling::art
