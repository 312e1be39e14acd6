#include "board/board_ground.h"

#include "content/journey.h"
#include "content/text.h"
#include "notation/identifiers.h"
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

} // namespace

QString surroundingsOf(BoardStyle style, const Land* land)
{
    const bool hasItsOwn = style == BoardStyle::Seaside || style == BoardStyle::Snowy;
    return "lands/" + (hasItsOwn ? idOf(style) : (land != nullptr ? *land : journey().lands.front()).id);
}

art::Picture surroundings(const QString& name)
{
    return [name](QPainter& painter, const QRectF& bounds) {
        QRectF whole({}, QSizeF(3, 1).scaled(bounds.size() + QSizeF(2, 2), Qt::KeepAspectRatioByExpanding));
        whole.moveCenter(bounds.center());
        painter.save();
        painter.setClipRect(bounds, Qt::IntersectClip);
        art::drawOutlines(painter, name, whole);
        painter.restore();
    };
}

void paintSquares(QPainter& painter, const BoardGeometry& geometry, const BoardColors& colors, SquareSet visible)
{
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const Square square : visible) {
        painter.fillRect(geometry.rectOf(square),
                         SquareSet::lightSquares().contains(square) ? colors.light : colors.dark);
    }
    painter.setRenderHint(QPainter::Antialiasing);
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
