#include "table/evening_pictures.h"

#include "widgets/theme.h"

#include <QPainter>

namespace rookling {
namespace {

/// A card is narrower than its picture.
constexpr qreal cardStep = 0.8;

} // namespace

art::Picture PictureRow::picture() const
{
    QList<art::Figure> figures;
    QPointF place((step - aspect()) / 2, 0);
    for (const Item& item : items) {
        figures << art::Figure{item.picture, place};
        if (!item.top.isEmpty()) {
            figures << art::Figure{item.top, place, item.topSize};
        }
        place.rx() += step;
    }
    return art::scene(aspect() + 1 - step, figures);
}

PictureRow termsRow(const Terms& terms, Color color, PieceStyle style)
{
    if (terms.cards[color] > 0) {
        return {QList<PictureRow::Item>(terms.cards[color], {"art/piece-card-back"}), 0.4};
    }
    PictureRow row{QList<PictureRow::Item>(terms.tokens[color], {"art/token"}), 0.7};
    for (const Square square : terms.headStarts[color]) {
        if (const std::optional<Piece> piece = Position::standardStart().pieceAt(square)) {
            row.items << PictureRow::Item{art::pieceName({color, piece->type}, style), "link/left-out"};
        }
    }
    return row;
}

PictureRow holdingRow(const GameRecord& record, Color color, int ply, PieceStyle style)
{
    PictureRow row;
    if (const int handSize = record.game.rules().cards.handSizes[color]; handSize > 0) {
        row.step = cardStep;
        for (const PieceType card : record.game.handsAt(ply)->of(color)) {
            row.items << PictureRow::Item{"art/piece-card", art::pieceName({color, card}, style), cardStep};
        }
        row.items.resize(handSize, {"art/piece-card-back"});
    } else {
        row.items.resize(record.tokensLeftAt(color, ply), {"art/token"});
        row.items.resize(record.terms.tokens[record.armyNow(color, ply)], {"art/token-spent"});
    }
    return row;
}

art::Picture clockPicture(TimeControl clock)
{
    if (!clock.isTimed()) {
        return art::scene(1, {{"icons/clock", {}}, {"link/left-out", {}}});
    }
    return [clock](QPainter& painter, const QRectF& bounds) {
        constexpr int wholeTurn = 360 * 16;
        const qreal size = std::min(bounds.width(), bounds.height()) * 0.8;
        const QRectF face = art::around(bounds.center(), size);
        const qreal share = std::min<qreal>(1, clock.time / std::chrono::duration<qreal>(std::chrono::minutes(30)));
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme::ink, size / 14, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(theme::white);
        painter.drawEllipse(face);
        painter.setBrush(theme::honey);
        painter.drawPie(face, wholeTurn / 4, -qRound(share * wholeTurn));
        painter.restore();
    };
}

} // namespace rookling
