#include "widgets/button.h"

#include "widgets/fitted_text.h"

#include <QPainter>
#include <QStyle>
#include <QtMath>

namespace rookling {
namespace {

constexpr qreal toolWordScale = 0.85;

} // namespace

Button::Button(Shape shape, art::Picture picture, const QString& word, QWidget* parent)
    : Pressable(parent), m_shape(shape), m_picture(std::move(picture))
{
    setWord(word);
    const QSizePolicy::Policy height = shape == Shape::Tile ? QSizePolicy::Preferred : QSizePolicy::Fixed;
    setSizePolicy(shape == Shape::Round ? QSizePolicy::Fixed : QSizePolicy::Preferred, height);
}

Button::Button(Shape shape, const QString& picture, const QString& word, QWidget* parent)
    : Button(shape, picture.isEmpty() ? art::Picture() : art::named(picture), word, parent)
{
}

void Button::makeCheckable(bool checked)
{
    setCheckable(true);
    setChecked(checked);
}

void Button::setShape(Shape shape)
{
    m_shape = shape;
    updateGeometry();
    update();
}

void Button::setPicture(art::Picture picture)
{
    m_picture = std::move(picture);
    update();
}

void Button::setWord(const QString& word)
{
    // Not setText(), which would take the "&" in a name for a shortcut.
    m_word = word;
    setAccessibleName(word);
    updateGeometry();
    update();
}

void Button::setCaption(const QString& caption)
{
    m_caption = caption;
    setAccessibleDescription(caption);
    update();
}

void Button::setTint(const theme::Tint& tint)
{
    m_tint = tint;
    update();
}

void Button::setCornerPicture(const QString& name)
{
    m_cornerPicture = name;
    update();
}

void Button::setCornerCount(std::optional<int> count)
{
    m_cornerCount = count;
    update();
}

void Button::setTileEms(QSizeF ems)
{
    m_tileEms = ems;
    updateGeometry();
}

QSize Button::sizeHint() const
{
    const int side = theme::targetSize(this, 2.9) + 2;
    switch (m_shape) {
    case Shape::Tool: return {theme::targetSize(this, 4.2), theme::targetSize(this, 4)};
    case Shape::Pill: {
        const qreal words = text::measure(m_word, theme::scaled(font(), 1, QFont::Bold)).width();
        const int padding = theme::em(this, m_picture ? 4.1 : 2);
        return {std::max(side, std::min(qRound(words), theme::em(this, 16)) + padding), side};
    }
    case Shape::Round: break;
    case Shape::Tile: return {theme::targetSize(this, m_tileEms.width()), theme::targetSize(this, m_tileEms.height())};
    }
    return {side, side};
}

QSize Button::minimumSizeHint() const
{
    if (m_shape == Shape::Round || m_shape == Shape::Tile) {
        return {theme::smallestTarget, theme::smallestTarget};
    }
    // Room for the word on one line, if a little smaller than usual.
    const qreal usual = m_shape == Shape::Tool ? toolWordScale : 1;
    const int word = qCeil(text::measure(m_word, theme::scaled(font(), usual, QFont::Bold)).width() * 0.76 / usual);
    const int padding = m_shape == Shape::Tool ? 8 : theme::em(this, m_picture ? 3.7 : 1.4);
    return {std::max(theme::smallestTarget, std::min(word, theme::em(this, 12)) + padding), theme::smallestTarget};
}

qreal Button::cornerRadius() const
{
    const qreal shortSide = std::min(width(), height() - 3);
    return m_shape == Shape::Pill || m_shape == Shape::Round ? shortSide / 2
                                                             : std::min<qreal>(shortSide / 4.5, theme::em(this, 1.5));
}

void Button::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setLayoutDirection(layoutDirection());
    theme::Tint tint = isChecked() ? theme::litTint : m_tint;
    if (isEnabled() && (underMouse() || isDown())) {
        tint.fill = tint.fill == theme::white ? theme::litTint.fill : tint.fill.lighter(104);
        tint.edge = tint.edge.darker(112);
    }
    const bool heavy = isChecked() || (m_shape == Shape::Tile && m_tint.fill != theme::white);
    painter.translate(0, isDown() ? 2 : 0);
    theme::paintCard(painter, rect(), tint, cornerRadius(), heavy ? 3 : 2);

    // A button under an open sheet is disabled along with its page, but need not look it.
    painter.setOpacity(testAttribute(Qt::WA_ForceDisabled) ? 0.35 : 1);
    painter.setPen(testAttribute(Qt::WA_ForceDisabled) ? theme::softInk : theme::ink);
    const QRectF inside = QRectF(rect()).adjusted(3, 3, -3, -6);
    if (m_shape == Shape::Round) {
        const qreal margin = inside.height() * 0.17;
        m_picture(painter, inside.adjusted(margin, margin, -margin, -margin));
    } else if (m_shape == Shape::Pill || !m_picture) {
        paintPill(painter, inside);
    } else {
        paintStacked(painter, inside);
    }
    painter.setOpacity(1);
    paintCorner(painter);
    theme::paintFocusRing(painter, this, cornerRadius());
}

void Button::paintPill(QPainter& painter, QRectF inside) const
{
    const QFont wordFont = theme::scaled(font(), 1, QFont::Bold);
    const qreal pictureSize = m_picture ? std::min<qreal>(inside.height() - 4, theme::em(this, 1.9)) : 0;
    const qreal gap = m_picture ? theme::em(this, 0.45) : 0;
    inside.adjust(theme::em(this, 0.4), 0, -theme::em(this, 0.5), 0);
    const qreal wordWidth = std::min(text::measure(m_word, wordFont).width(), inside.width() - pictureSize - gap);
    const qreal left = inside.center().x() - (pictureSize + gap + wordWidth) / 2;
    const auto place = [this](const QRectF& part) {
        return QStyle::visualRect(layoutDirection(), rect(), part.toRect());
    };
    if (m_picture) {
        m_picture(painter, place({left, inside.center().y() - pictureSize / 2, pictureSize, pictureSize}));
    }
    text::draw(painter, place({left + pictureSize + gap, inside.top(), wordWidth, inside.height()}), m_word, wordFont,
               Qt::AlignCenter);
}

void Button::paintStacked(QPainter& painter, QRectF inside) const
{
    const qreal em = theme::em(this);
    const bool tile = m_shape == Shape::Tile;
    const qreal margin = std::min(inside.height(), inside.width()) * (tile ? 0.065 : 0.08);
    const qreal tileSideMargin = width() > 7 * em ? margin : margin / 2;
    const qreal sideMargin = tile ? tileSideMargin : 0;
    inside.adjust(sideMargin, margin, -sideMargin, -margin * (tile ? 1 : 0.5));

    // A tile's words grow with the tile, in steps, so that tiles of nearly one size share a font.
    const qreal room = std::min(height() / 9.5, width() / 9.0) / em;
    const qreal wordScale = tile ? std::clamp(std::floor(room * 8) / 8, 0.9, 1.9) : toolWordScale;
    const auto takeText = [&](const QString& words, const QFont& wordFont, std::optional<int> lines, qreal share) {
        const qreal wanted = lines ? *lines * text::measure("x", wordFont).height()
                                   : text::measure(words, wordFont, inside.width()).height();
        const qreal needed = words.isEmpty() ? 0 : std::min(wanted, inside.height() * share);
        text::draw(painter, {inside.left(), inside.bottom() - needed, inside.width(), needed}, words, wordFont,
                   Qt::AlignHCenter);
        inside.setBottom(inside.bottom() - needed);
    };
    // Only the picture of a disabled button fades: its word must stay readable.
    const qreal opacity = painter.opacity();
    painter.setOpacity(1);
    // A fixed number of lines keeps the pictures of a row level.
    const int captionLines = m_captionLines.value_or(1 + (width() < 20 * em ? 1 : 0) + (width() < 9.5 * em ? 1 : 0));
    takeText(m_caption, theme::scaled(font(), std::max(0.82, wordScale * 0.6)), captionLines, 0.45);
    takeText(m_word, theme::scaled(font(), wordScale, QFont::Bold), tile ? std::nullopt : std::optional(1), 0.5);
    painter.setOpacity(opacity);

    const qreal spare = tile ? 0 : std::max(0.0, inside.height() - 1.8 * em) / 2;
    // Only the words of a narrow tile may come nearer to its edges.
    const qreal inset = tile ? margin - sideMargin : 0;
    m_picture(painter, inside.adjusted(inset, spare, -inset, -spare - (tile ? margin / 3 : 0)));
}

void Button::paintCorner(QPainter& painter) const
{
    // What is chosen has a tick as well as a colour.
    const QString picture = isChecked() ? QString("art/tick") : m_cornerPicture;
    const qreal size =
        std::clamp<qreal>(height() * 0.3, theme::em(this, 1.15), theme::em(this, isChecked() ? 1.5 : 2.2));
    const QRectF corner(width() - size - 1, 1, size, size);
    if (!picture.isEmpty()) {
        art::draw(painter, picture, corner);
    }
    if (isChecked() && !m_cornerPicture.isEmpty()) {
        art::draw(painter, m_cornerPicture, {2, 2, size * 1.4, size * 1.4});
    }
    if (m_cornerCount) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::ink);
        painter.drawEllipse(corner);
        painter.setPen(theme::white);
        text::draw(painter, corner, locale().toString(*m_cornerCount), theme::scaled(font(), 0.8, QFont::Bold),
                   Qt::AlignCenter);
    }
}

} // namespace rookling
