#include "coach/sticker_pictures.h"

#include "board/board_ground.h"
#include "content/stickers.h"

#include <QPainter>

#include <span>

namespace rookling {
namespace {

/// Fills the largest square of its bounds, and is painted only once for each size.
art::Picture squarePicture(const QString& key, const art::Picture& paint)
{
    return [key, paint](QPainter& painter, const QRectF& bounds) {
        const int side = static_cast<int>(std::min(bounds.width(), bounds.height()));
        art::drawOnce(painter, key, paint,
                      QRectF((bounds.center() - QPointF(side, side) / 2).toPoint(), QSizeF(side, side)));
    };
}

void paintLayers(QPainter& painter, const QRectF& square, const Sticker& sticker)
{
    const qreal unit = square.width() / 100;
    for (const StickerLayer& layer : sticker.layers) {
        const qreal side = std::abs(layer.size) * unit;
        painter.save();
        painter.translate(square.topLeft() + layer.centre * unit);
        painter.rotate(layer.turn);
        painter.scale(layer.size < 0 ? -1 : 1, 1);
        art::drawOutlines(painter, layer.picture, {-side / 2, -side / 2, side, side});
        painter.restore();
    }
}

/// Redraws an ARGB32 image in shades of one pale lilac.
void turnToShadow(QImage& image)
{
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.bits()), image.sizeInBytes() / sizeof(QRgb))) {
        const int depth = 255 - qGray(pixel);
        pixel = qRgba(246 - depth * 45 / 100, 242 - depth * 48 / 100, 250 - depth * 35 / 100, qAlpha(pixel));
    }
}

} // namespace

art::Picture stickerPicture(const Sticker& sticker)
{
    return squarePicture("sticker " + sticker.id, [&sticker](QPainter& painter, const QRectF& square) {
        paintLayers(painter, square, sticker);
    });
}

art::Picture stickerShadow(const Sticker& sticker)
{
    return squarePicture("shadow " + sticker.id, [&sticker](QPainter& painter, const QRectF& square) {
        QImage image(square.size().toSize(), QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        QPainter inColour(&image);
        paintLayers(inColour, image.rect(), sticker);
        inColour.end();
        turnToShadow(image);
        painter.drawImage(square.topLeft(), image);
    });
}

art::Picture boardSample(BoardStyle style)
{
    return squarePicture("board " + idOf(style), [style](QPainter& painter, const QRectF& square) {
        ground::surroundings(ground::surroundingsOf(style, nullptr))(painter, square);
        const qreal margin = square.width() / 6;
        paintBoard(painter, (square - QMarginsF(margin, 1.7 * margin, margin, 0.3 * margin)).toRect(),
                   {.position = {}, .look = {style}, .coordinates = false});
    });
}

art::Picture rewardPicture(const Sticker& sticker)
{
    if (const qsizetype board = boardStyleIds().indexOf(sticker.board); board >= 0) {
        return boardSample(static_cast<BoardStyle>(board));
    }
    return sticker.hat.isEmpty() ? art::Picture() : art::named("hats/" + sticker.hat);
}

} // namespace rookling
