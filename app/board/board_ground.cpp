#include "board/board_ground.h"

#include "board/board_painter.h"
#include "content/text.h"
#include "notation/identifiers.h"
#include "session/background_job.h"
#include "widgets/art.h"

#include <QPainter>
#include <QPointer>
#include <QWidget>

namespace rookling::ground {
namespace {

/// On smaller squares than these, a home's sign could be taken for a piece.
constexpr int smallestMarkedSquare = 30;

bool hasPicture(BoardStyle style)
{
    return style != BoardStyle::Classic;
}

void fillSquares(QPainter& painter, const BoardGeometry& geometry, BoardStyle style, SquareSet squares)
{
    const BoardColors colors = colorsOf(style);
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const Square square : squares) {
        painter.fillRect(geometry.rectOf(square),
                         SquareSet::lightSquares().contains(square) ? colors.light : colors.dark);
    }
    painter.setRenderHint(QPainter::Antialiasing);
}

/// Which picture is wanted.
struct Order {
    BoardStyle style = BoardStyle::Classic;
    int side = 0;
    qreal ratio = 1;

    friend bool operator==(const Order&, const Order&) = default;
};

/// The squares with their picture, as one opaque image that a frame of a drag only has to copy from. Any thread may
/// draw it.
QImage drawPicture(const Order& order)
{
    const QRect area(0, 0, order.side, order.side);
    QImage image(area.size() * order.ratio, QImage::Format_RGB32);
    image.setDevicePixelRatio(order.ratio);
    image.fill(colorsOf(order.style).light);
    QPainter painter(&image);
    const int size = order.side / 8;
    for (const Square square : ~SquareSet::lightSquares()) {
        painter.fillRect(fileOf(square) * size, (7 - rankOf(square)) * size, size, size, colorsOf(order.style).dark);
    }
    art::drawOutlines(painter, "boards/" + idOf(order.style), area);
    return image;
}

/// A picture is kept here, since that of a 4K screen is too large for QPixmapCache.
struct Kept {
    Order order;
    /// Null while `drawing` is at work.
    QImage image = {};
    QPointer<BackgroundJob> drawing = {};

    bool serves(const Order& wanted) const { return order == wanted && (!drawing.isNull() || !image.isNull()); }
};

Kept& pictureOfLiveBoard()
{
    static Kept kept;
    return kept;
}

const QImage& pictureFor(const Order& order)
{
    if (const Kept& live = pictureOfLiveBoard(); live.serves(order)) {
        return live.image;
    }
    static Kept latest;
    if (latest.order != order) {
        latest = {order, drawPicture(order)};
    }
    return latest.image;
}

} // namespace

void prepare(QWidget& board, const BoardGeometry& geometry, BoardStyle style)
{
    const Order order{style, geometry.squares().width(), board.devicePixelRatio()};
    Kept& live = pictureOfLiveBoard();
    if (!hasPicture(style) || live.serves(order)) {
        return;
    }
    delete live.drawing;
    live = {order};
    live.drawing = new BackgroundJob;
    live.drawing->setParent(&board);
    live.drawing->start([order](const StopFlag& stop) { return stop ? QImage() : drawPicture(order); },
                        [&board](const QImage& image) {
                            pictureOfLiveBoard().image = image;
                            board.update();
                        });
}

void paintSquares(QPainter& painter, const BoardGeometry& geometry, BoardStyle style, SquareSet visible)
{
    const QImage picture = hasPicture(style)
                               ? pictureFor({style, geometry.squares().width(), painter.device()->devicePixelRatio()})
                               : QImage();
    if (picture.isNull()) {
        fillSquares(painter, geometry, style, visible);
    } else {
        painter.drawImage(geometry.squares().topLeft(), picture);
    }
}

void paintHomes(QPainter& painter, const BoardGeometry& geometry, BoardStyle style, SquareSet vacant)
{
    if (!hasPicture(style) || geometry.squareSize() < smallestMarkedSquare) {
        return;
    }
    static const Position start = Position::standardStart();
    for (const Square square : start.occupied() & vacant) {
        const Piece piece = *start.pieceAt(square);
        art::draw(painter, "boards/homes/" + toQString(idOf(piece.color)) + u'-' + toQString(idOf(piece.type)),
                  geometry.rectOf(square));
    }
}

void paintCorners(QPainter& painter, const BoardGeometry& geometry, BoardStyle style)
{
    if (!hasPicture(style) || geometry.squareSize() < smallestMarkedSquare) {
        return;
    }
    const QRect& frame = geometry.frame();
    const int side = geometry.squares().left() - frame.left();
    for (const int left : {frame.left(), frame.right() + 1 - side}) {
        for (const int top : {frame.top(), frame.bottom() + 1 - side}) {
            art::draw(painter, "boards/" + idOf(style) + "-corner", QRect(left, top, side, side));
        }
    }
}

} // namespace rookling::ground
