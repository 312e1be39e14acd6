#include "table/player_card.h"

#include "board/piece_names.h"
#include "coach/words/evening_remarks.h"
#include "coach/words/quest_remarks.h"
#include "table/captured_row.h"
#include "table/quest_picture.h"
#include "widgets/art.h"
#include "widgets/fitted_text.h"
#include "widgets/theme.h"

#include <QLocale>
#include <QPainter>
#include <QPainterPath>

#include <numeric>

namespace rookling {
namespace {

constexpr qreal questRowEms = 3.8;

} // namespace

void PlayerCard::Contents::showHolding(const GameRecord& record, int ply)
{
    holding = holdingRow(record, color, ply, pieces);
    const bool isPlayed = !holding.items.isEmpty() && !(record.game.isOver() && ply == record.game.plyCount());
    holdingWords = isPlayed ? EveningRemarks::holding(record, color, ply) : QString();
}

PlayerCard::PlayerCard(QWidget* parent, Height height) : Pressable(parent), m_height(height)
{
    m_hop.setStartValue(0.0);
    m_hop.setEndValue(1.0);
    m_hop.setDuration(500);
    connect(&m_hop, &QVariantAnimation::valueChanged, this, [this] { update(); });
}

void PlayerCard::setContents(Contents contents)
{
    const bool hadLowerRow = hasLowerRow();
    m_contents = std::move(contents);
    if (hadLowerRow != hasLowerRow()) {
        updateGeometry();
    }
    if (!m_contents.isPictured) { // On the log they sit as they came.
        std::sort(m_contents.captured.begin(), m_contents.captured.end(), std::greater<>());
    }
    describe();
}

void PlayerCard::setStickers(const Stickers& stickers)
{
    if (!stickers.pictures.isEmpty() || !m_stickers.pictures.isEmpty()) {
        m_stickers = stickers;
        updateGeometry();
        describe();
    }
}

QString PlayerCard::faceOverlay() const
{
    const bool thinks = m_contents.isFriend && m_contents.status == Status::Thinking;
    return m_reaction.face.isEmpty() && thinks ? m_contents.persona.picture + "-thinking" : m_reaction.face;
}

void PlayerCard::setReaction(const Reaction& reaction)
{
    m_reaction = reaction;
    describe();
}

void PlayerCard::setTime(std::optional<std::chrono::milliseconds> time)
{
    // Rounded up, so that 0:00 shows only when the time has really run out.
    const auto seconds = time ? std::chrono::ceil<std::chrono::seconds>(*time).count() : 0;
    const QString shown = time ? QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar(u'0')) : QString();
    m_isShortOfTime = seconds <= 20;
    if (std::exchange(m_time, shown) != shown) {
        describe();
    }
}

void PlayerCard::setRoomForButton(bool room)
{
    m_roomForButton = room;
    update();
}

QRect PlayerCard::buttonPlace() const
{
    const int side = theme::targetSize(this, 2.6);
    const int margin = theme::em(this, 0.4);
    const int rowHeight = height() - (hasLowerRow() ? theme::em(this, questRowEms) : 0);
    const int top = (rowHeight - side) / 2 + (m_contents.upsideDown ? height() - rowHeight : 0);
    const int left = isRightToLeft() != m_contents.upsideDown ? margin : width() - margin - side;
    return {pos() + QPoint(left, top), QSize(side, side)};
}

QSize PlayerCard::sizeHint() const
{
    return minimumSizeHint() + QSize(0, m_height == Height::Full ? theme::em(this, 1.4) : 0);
}

QSize PlayerCard::minimumSizeHint() const
{
    return {theme::em(this, 12), theme::em(this, 3.8 + (hasLowerRow() ? questRowEms : 0))};
}

QString PlayerCard::statusWords() const
{
    return EnumArray<Status, QString, 4>{{QString(), tr("Your turn"), tr("Thinking"), tr("Winner")}}[m_contents.status];
}

int PlayerCard::points() const
{
    return std::accumulate(m_contents.captured.begin(), m_contents.captured.end(), 0,
                           [](int sum, PieceType type) { return sum + pointValue(type); });
}

void PlayerCard::describe()
{
    QStringList name{(m_contents.color == Color::White ? tr("%1, playing White") : tr("%1, playing Black"))
                         .arg(m_contents.persona.name),
                     statusWords()};
    name.removeAll(QString());
    setAccessibleName(name.join(", "));

    QStringList details{m_reaction.words};
    if (const std::optional<Quest>& quest = m_contents.quest) {
        details << tr("%n crown(s) won.", nullptr, quest->crowns) << QuestRemarks::task(*quest);
        if (quest->progress > 0) {
            details << tr("%n done so far.", nullptr, quest->progress);
        }
    } else if (!m_contents.captured.empty()) {
        QStringList pieces;
        for (const PieceType type : m_contents.captured) {
            pieces << PieceNames::withColor({opposite(m_contents.color), type});
        }
        details << tr("Captured, for %n point(s): %1.", nullptr, points()).arg(pieces.join(", "));
    }
    details << m_contents.holdingWords << (m_time.isEmpty() ? QString() : tr("The clock shows %1.").arg(m_time))
            << m_stickers.words;
    if (m_contents.changesSeats) {
        details << tr("Press to choose who sits here.");
    }
    details.removeAll(QString());
    setAccessibleDescription(details.join(u' '));
    update();
}

QRectF PlayerCard::mirrored(const QRectF& area) const
{
    return isRightToLeft() ? QRectF(width() - area.right(), area.top(), area.width(), area.height()) : area;
}

void PlayerCard::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const qreal em = theme::em(this);
    const bool lit = m_contents.status != Status::Waiting;
    if (!m_contents.isPictured) {
        theme::paintCard(painter, rect(), lit ? theme::litTint : theme::plainTint, 1.1 * em, lit ? 4 : 2);
    }
    theme::paintFocusRing(painter, this, 1.1 * em);
    if (m_contents.upsideDown) {
        painter.translate(width(), height() - 3);
        painter.rotate(180);
    }
    if (m_contents.isPictured) {
        paintSeat(painter);
        return;
    }
    QRectF inside = QRectF(rect()).adjusted(0.6 * em, 0.45 * em, -0.6 * em, -0.45 * em - 3);
    if (hasLowerRow()) {
        const qreal rowHeight = questRowEms * em;
        inside.setBottom(inside.bottom() - rowHeight);
        const QRectF row(inside.left(), inside.bottom() + 0.3 * em, inside.width(), rowHeight - 0.2 * em);
        m_contents.quest&& m_stickers.pictures.isEmpty() ? paintQuest(painter, row) : paintHolding(painter, row);
    }
    const qreal pictureSize = std::min(inside.height(), inside.width() / 4.4);
    paintPicture(painter, mirrored({inside.left(), inside.center().y() - pictureSize / 2, pictureSize, pictureSize}));
    inside.adjust(pictureSize + 0.6 * em, 0, m_roomForButton ? -buttonPlace().width() - 0.1 * em : 0, 0);

    QRectF upper(inside.topLeft(), QSizeF(inside.width(), inside.height() * 0.48));
    QRectF lower(upper.bottomLeft(), inside.bottomRight());
    const QFont nameFont = theme::scaled(font(), 1.25, QFont::Bold);
    if (lit) {
        // A name that would be cut short keeps its row.
        const bool isLong = text::measure(m_contents.persona.name, nameFont).width() > 0.7 * upper.width();
        const bool isLowerFree = m_time.isEmpty() && !m_contents.changesSeats && m_reaction.words.isEmpty();
        paintPill(painter, isLong && isLowerFree ? lower : upper, statusWords(), 0.85, theme::ink);
    }
    paintTime(painter, lower);
    painter.setPen(theme::ink);
    text::draw(painter, mirrored(upper),
               QFontMetrics(nameFont).elidedText(m_contents.persona.name, Qt::ElideRight, qRound(upper.width() * 1.4)),
               nameFont, Qt::AlignLeading | Qt::AlignVCenter);

    if (!m_reaction.words.isEmpty()) {
        paintWords(painter, lower);
    } else if (!m_contents.changesSeats && m_contents.quest) {
        lower.setWidth(std::min(lower.width(), lower.height() * crownsToWin));
        crownsPicture(m_contents.quest->crowns)(painter, mirrored(lower));
    } else if (!m_contents.changesSeats) {
        paintCaptured(painter, lower);
    } else {
        const qreal icon = std::min(lower.height(), 1.5 * em);
        art::draw(painter, "icons/swap", mirrored({lower.left(), lower.center().y() - icon / 2, icon, icon}));
        painter.setPen(theme::softInk);
        text::draw(painter, mirrored(lower.adjusted(icon + 0.3 * em, 0, 0, 0)), tr("Tap to change"),
                   theme::scaled(font(), 0.9), Qt::AlignLeading | Qt::AlignVCenter);
    }
}

void PlayerCard::paintPicture(QPainter& painter, const QRectF& area) const
{
    const QString king = art::pieceName({m_contents.color, PieceType::King}, m_contents.pieces);
    if (m_contents.persona.picture.startsWith(u"pieces/")) {
        art::draw(painter, king, area);
        return;
    }
    // A small king shows which team the picture plays for.
    const qreal size = area.width();
    art::draw(painter, m_contents.persona.picture, {area.topLeft(), area.size() * 0.9});
    if (!faceOverlay().isEmpty()) {
        art::draw(painter, faceOverlay(), {area.topLeft(), area.size() * 0.9});
    }
    art::draw(painter, king, {area.left() + size * 0.56, area.top() + size * 0.46, size * 0.58, size * 0.58});
}

void PlayerCard::paintTime(QPainter& painter, QRectF& row) const
{
    if (!m_time.isEmpty()) {
        const QColor usual = m_contents.status == Status::Waiting ? theme::softInk : theme::plum;
        paintPill(painter, row, m_time, m_isShortOfTime ? 1.3 : 1.1,
                  m_isShortOfTime ? theme::threat.darker(120) : usual);
    }
}

void PlayerCard::paintPill(QPainter& painter, QRectF& row, const QString& words, qreal scale, const QColor& fill) const
{
    const qreal em = theme::em(this);
    const QFont pillFont = theme::scaled(font(), scale, QFont::Bold);
    const qreal pillHeight = std::min(row.height() - 2, 1.9 * em * scale);
    const qreal pillWidth = std::min(text::measure(words, pillFont).width() + 1.1 * em, row.width() * 0.55);
    const QRectF pill = mirrored({row.right() - pillWidth, row.center().y() - pillHeight / 2, pillWidth, pillHeight});
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawRoundedRect(pill, pillHeight / 2, pillHeight / 2);
    painter.setPen(theme::white);
    text::draw(painter, pill.adjusted(4, 0, -4, 0), words, pillFont, Qt::AlignCenter);
    row.setRight(row.right() - pillWidth - 0.3 * em);
}

void PlayerCard::paintWords(QPainter& painter, const QRectF& row) const
{
    const qreal em = theme::em(this);
    QPainterPath bubble;
    bubble.addRoundedRect(mirrored(row), 0.7 * em, 0.7 * em);
    // Its tail points at the speaker.
    const QRectF area = mirrored(row);
    const QRectF face = m_contents.isPictured ? seatPlaces().face : QRectF();
    const bool isAbove = m_contents.isPictured && face.top() >= area.bottom() - 2;
    const qreal outwards = isRightToLeft() ? em : -em;
    const QPointF root = isAbove ? QPointF(face.center().x(), area.bottom())
                                 : QPointF(isRightToLeft() ? area.right() : area.left(), area.center().y());
    const QPointF tip = isAbove ? QPointF(0, 0.7 * em) : QPointF(0.5 * outwards, 0);
    const QPointF across = QPointF(tip.y(), tip.x()) * 0.9;
    QPainterPath tail(root + tip);
    tail.lineTo(root - tip / 2 + across);
    tail.lineTo(root - tip / 2 - across);
    tail.closeSubpath();
    painter.setPen(QPen(theme::plumTint.edge, 1.5));
    painter.setBrush(theme::plumTint.fill);
    painter.drawPath(bubble.united(tail));
    painter.setPen(theme::ink);
    text::draw(painter, mirrored(row).adjusted(0.4 * em, 0, -0.4 * em, 0), m_reaction.words,
               m_contents.isPictured ? theme::scaled(font(), 1, QFont::Bold) : theme::scaled(font(), 0.95),
               Qt::AlignCenter);
}

void PlayerCard::paintHolding(QPainter& painter, const QRectF& row) const
{
    const bool hasStickers = !m_stickers.pictures.isEmpty();
    const qreal aspect =
        hasStickers ? static_cast<qreal>(m_stickers.pictures.size()) : m_contents.holding.aspect() + 0.2;
    const QRectF area =
        mirrored({row.topLeft(), QSizeF(std::min(row.height() * aspect, row.width() * 0.62), row.height())});
    hasStickers ? paintStickers(painter, area) : m_contents.holding.picture()(painter, area);
    painter.setPen(theme::ink);
    text::draw(painter, mirrored(row.adjusted(area.width() + theme::em(this, 0.4), 0, 0, 0)),
               hasStickers ? m_stickers.words.section(u'\n', 0, 0) : m_contents.holdingWords,
               theme::scaled(font(), 0.95), Qt::AlignLeading | Qt::AlignVCenter);
}

void PlayerCard::paintStickers(QPainter& painter, const QRectF& area) const
{
    const auto count = static_cast<qreal>(m_stickers.pictures.size());
    const qreal side = std::min(area.height(), area.width() / count);
    QRectF place(area.center() - QPointF(count, 1) * side / 2, QSizeF(side, side));
    for (const art::Picture& sticker : m_stickers.pictures) {
        sticker(painter, place);
        place.translate(side, 0);
    }
}

void PlayerCard::paintQuest(QPainter& painter, const QRectF& row) const
{
    const Quest& quest = *m_contents.quest;
    const QRectF picture(row.topLeft(), QSizeF(quest.card ? 2 * row.height() : 0, row.height()));
    if (quest.card) {
        // A card that is turned over is turned for its owner, to whom their own side is the near one.
        questPicture(*quest.card, quest.progress, m_contents.color, m_contents.isNear || m_contents.upsideDown,
                     m_contents.pieces)(painter, mirrored(picture));
    }
    painter.setPen(theme::ink);
    text::draw(painter, mirrored(row.adjusted(picture.width() + theme::em(this, 0.5), 0, 0, 0)),
               QuestRemarks::task(quest), theme::scaled(font(), 1), Qt::AlignLeading | Qt::AlignVCenter);
}

/// Each captured piece with its value under it, or each kind with its number, and then their sum.
void PlayerCard::paintCaptured(QPainter& painter, QRectF row) const
{
    const std::vector<PieceType>& captured = m_contents.captured;
    if (captured.empty()) {
        return;
    }
    const QFont sumFont = theme::scaled(font(), 0.95, QFont::Bold);
    const QFont valueFont = theme::scaled(font(), 0.66, QFont::Bold);
    const QString sum = QString(isRightToLeft() ? "%1 =" : "= %1").arg(points());
    const qreal sumWidth = text::measure(sum, sumFont).width();
    const qreal valueHeight = valueFont.pixelSize();
    const CapturedRow fitted = CapturedRow::fit(captured, row.width() - sumWidth - 3, row.height() - valueHeight + 5);
    const qreal step = fitted.size * CapturedRow::slimness;

    painter.setPen(theme::ink);
    painter.setFont(valueFont);
    QRectF place(row.left(), row.center().y() - (fitted.size + valueHeight) / 2, step, fitted.size);
    for (const auto& [type, count] : fitted.heaps) {
        const qreal margin = (fitted.size - step) / 2;
        art::draw(painter, art::pieceName({opposite(m_contents.color), type}, m_contents.pieces),
                  mirrored(place.adjusted(-margin, 0, margin, 0)));
        if (const int number = fitted.isHeaped ? count : pointValue(type); number > 0) {
            painter.drawText(mirrored({place.left(), place.bottom() - 2, step, valueHeight}),
                             Qt::AlignCenter | Qt::TextDontClip,
                             (fitted.isHeaped ? QStringLiteral(u"×") : QString()) + locale().toString(number));
        }
        place.translate(step, 0);
    }
    if (fitted.isCut) {
        painter.drawText(mirrored(place), Qt::AlignCenter, QStringLiteral(u"…"));
        place.translate(step, 0);
    }
    if (points() > 0) {
        text::draw(painter, mirrored({place.left() + 3, row.top(), sumWidth, row.height()}), sum, sumFont,
                   Qt::AlignCenter);
    }
}

} // namespace rookling
