// The part of PlayerCard that paints a seat at the picture table: a large face, a log, and a shelf.

#include "table/player_card.h"

#include "table/quest_picture.h"
#include "widgets/fitted_text.h"
#include "widgets/theme.h"

#include <QPainter>

#include <cmath>
#include <numbers>

namespace rookling {
namespace {

QRectF squareIn(const QRectF& area)
{
    return art::around(area.center(), std::min(area.width(), area.height()));
}

/// The strip of `area` between two shares of its height.
QRectF strip(const QRectF& area, qreal from, qreal to)
{
    return {area.left(), area.top() + area.height() * from, area.width(), area.height() * (to - from)};
}

} // namespace

PlayerCard::Places PlayerCard::seatPlaces() const
{
    const QRectF whole = QRectF(rect()).adjusted(2, 2, -2, -2);
    const qreal aspect = whole.width() / std::max(1.0, whole.height());
    if (aspect > 1.9) {
        const QRectF face(whole.topLeft(), QSizeF(whole.height(), whole.height()));
        const QRectF rest = whole.adjusted(face.width() + theme::em(this, 0.4), 0, 0, 0);
        return {mirrored(face), mirrored(strip(rest, 0.4, 1)), mirrored(strip(rest, 0, 0.4))};
    }
    if (aspect > 1) {
        const QRectF lower = strip(whole, 0.25, 1);
        const QRectF face(lower.topLeft(), QSizeF(std::min(lower.height(), lower.width() * 0.56), lower.height()));
        return {mirrored(squareIn(face)), mirrored(lower.adjusted(face.width(), lower.height() / 4, 0, 0)),
                strip(whole, 0, 0.24)};
    }
    if (m_contents.isFriend) {
        return {squareIn(strip(whole, 0.17, 0.75)), strip(whole, 0.73, 1), strip(whole, 0, 0.16)};
    }
    return {squareIn(strip(whole, 0.48, 1)), strip(whole, 0.19, 0.47), strip(whole, 0, 0.19)};
}

QPointF PlayerCard::inPage(const QRectF& part) const
{
    return pos() + (m_contents.upsideDown ? QPointF(width(), height()) - part.center() : part.center());
}

QPointF PlayerCard::logPlace() const
{
    return inPage(seatPlaces().log);
}

QPointF PlayerCard::facePlace() const
{
    return inPage(seatPlaces().face);
}

void PlayerCard::awaitOnLog(QObject* walker)
{
    ++m_walking;
    connect(walker, &QObject::destroyed, this, [this] {
        --m_walking;
        update();
    });
}

void PlayerCard::paintSeat(QPainter& painter) const
{
    const Places places = seatPlaces();
    painter.setRenderHint(QPainter::Antialiasing);
    paintFace(painter, places.face);
    const bool speaks = !m_reaction.words.isEmpty();
    // A quest card needs the log's room, and its crowns go on the shelf.
    const bool showsQuest = m_contents.quest && m_stickers.pictures.isEmpty();
    const bool isShelfTaken = hasLowerRow() && !showsQuest;
    if (showsQuest || isShelfTaken) {
        paintShelf(painter, showsQuest ? places.log : places.shelf);
    }
    if (speaks) {
        paintWords(painter, mirrored(isShelfTaken ? places.log : places.shelf));
    } else if (showsQuest) {
        crownsPicture(m_contents.quest->crowns)(painter, places.shelf);
    }
    if (!m_contents.quest && !(speaks && isShelfTaken)) {
        paintLog(painter, places.log);
    }
}

/// Whoever is to move sits in a golden ring, and the other a little smaller in none.
void PlayerCard::paintFace(QPainter& painter, const QRectF& area) const
{
    const bool lit = m_contents.status != Status::Waiting;
    const qreal side = area.width();
    const auto part = [&](QPointF offset, qreal share) {
        return QRectF(area.center() + (offset - QPointF(share, share) / 2) * side, QSizeF(side, side) * share);
    };
    const auto disc = [lit](QPainter& inner, const QRectF& bounds) {
        const qreal radius = bounds.width() * (lit ? 0.46 : 0.4);
        inner.setPen(lit ? QPen(theme::honey, bounds.width() * 0.06) : QPen(Qt::NoPen));
        inner.setBrush(lit ? theme::honeyTint.fill : QColor(255, 255, 255, 150));
        inner.drawEllipse(bounds.center(), radius, radius);
    };
    art::drawOnce(painter, lit ? "lit seat" : "seat", disc, part({}, 1));

    const qreal hop = m_hop.state() == QAbstractAnimation::Running ? m_hop.currentValue().toReal() : 0;
    const qreal share = m_contents.isFriend ? 0.94 : 0.74 * (lit ? 1 : 0.9);
    const QRectF face = part({0, -0.02 - 0.07 * std::abs(std::sin(2 * std::numbers::pi * hop))}, share);
    art::draw(painter, m_contents.persona.picture, face);
    if (!faceOverlay().isEmpty()) {
        art::draw(painter, faceOverlay(), face);
    }
    if (!m_contents.persona.picture.startsWith(u"pieces/")) {
        art::draw(painter, art::pieceName({m_contents.color, PieceType::King}, m_contents.pieces),
                  part({0.34, 0.3}, 0.34));
    }
    if (m_contents.status == Status::Won) {
        art::draw(painter, "art/medal", part({-0.34, -0.32}, 0.32));
    }
    QRectF row = mirrored(QRectF(area.left(), area.bottom() - theme::em(this, 2), side, theme::em(this, 2)));
    row.moveLeft(row.left() - side * 0.4);
    paintTime(painter, row);
}

/// The captured pieces sit in a row and eat cookies. More than eight take a second row behind.
void PlayerCard::paintLog(QPainter& painter, const QRectF& area) const
{
    constexpr qsizetype inARow = 8;
    constexpr qreal step = 0.58;
    const qreal width = std::min(area.width(), area.height() * 2.3);
    const QRectF log(area.center().x() - width / 2, area.bottom() - width * 0.233, width, width * 0.233);
    const qreal feet = log.top() + log.height() * 0.4;
    const qsizetype count = std::max<qsizetype>(0, std::ssize(m_contents.captured) - m_walking);
    const auto behindTheFirst = static_cast<qreal>(std::clamp<qsizetype>(count, 2, inARow) - 1);
    const qreal size = std::min(width / (1.6 + step * behindTheFirst), (feet - area.top()) / 0.9);
    art::draw(painter, "art/long-log", log);
    art::draw(painter, "tale/cookies", {log.right() - size * 0.8, feet - size * 0.66, size * 0.75, size * 0.75});

    for (qsizetype index = count - 1; index >= 0; --index) {
        const qreal behind = index < inARow ? 0 : 1;
        const QPointF corner(log.left() - size * 0.08 + size * step * (static_cast<qreal>(index % inARow) + behind / 2),
                             feet - size * (0.62 + 0.28 * (count > inARow ? behind : 1)));
        art::drawPiece(painter, {opposite(m_contents.color), m_contents.captured[static_cast<std::size_t>(index)]},
                       m_contents.pieces, art::Face::Eating, {corner, QSizeF(size, size)});
    }
}

void PlayerCard::paintShelf(QPainter& painter, const QRectF& area) const
{
    if (!m_stickers.pictures.isEmpty()) {
        paintStickers(painter, area);
    } else if (const std::optional<Quest>& quest = m_contents.quest; quest && quest->card) {
        const qreal height = std::min(area.height(), area.width() / 2);
        questPicture(*quest->card, quest->progress, m_contents.color, m_contents.isNear || m_contents.upsideDown,
                     m_contents.pieces)(painter,
                                        {area.center() - QPointF(height, height / 2), QSizeF(2 * height, height)});
    } else if (!m_contents.holding.items.isEmpty()) {
        m_contents.holding.picture()(painter, area);
    }
}

} // namespace rookling
