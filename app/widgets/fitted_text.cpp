#include "widgets/fitted_text.h"

#include <QPainter>
#include <QStyle>
#include <QTextLayout>

#include <cmath>

namespace rookling::text {

Q_LOGGING_CATEGORY(cramped, "rookling.cramped", QtWarningMsg)

namespace {

constexpr qreal lineHeightInEms = 1.3;
constexpr int smallestPixelSize = 9;
constexpr int readablePixelSize = 11;

bool hasRightToLeftLetter(const QString& words)
{
    return std::ranges::any_of(
        words, [](QChar letter) { return letter.direction() == QChar::DirAL || letter.direction() == QChar::DirR; });
}

/// Arabic has dots far below the line, and a letter without them is another letter.
qreal roomBelow(const QString& words, const QFont& font)
{
    return hasRightToLeftLetter(words) ? 0.25 * font.pixelSize() : 0;
}

QSizeF wrap(QTextLayout& layout, const QFont& font, qreal width, QTextOption option)
{
    option.setWrapMode(font.pixelSize() > smallestPixelSize ? QTextOption::WordWrap
                                                            : QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setFont(font);
    layout.setTextOption(option);
    const qreal lineHeight = lineHeightInEms * font.pixelSize();
    QSizeF size(0, 0);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, size.height() + font.pixelSize() - line.ascent()});
        size = {std::max(size.width(), line.naturalTextWidth()), size.height() + lineHeight};
    }
    layout.endLayout();
    return size;
}

/// Japanese for children has spaces between its phrases, and a line should break only there.
QString withWholePhrases(const QString& words)
{
    const auto isKana = [](QChar letter) { return letter >= u'ぁ' && letter <= u'ー'; };
    const auto isKanji = [](QChar letter) { return letter.script() == QChar::Script_Han; };
    if (std::ranges::none_of(words, isKana) || std::ranges::any_of(words, isKanji)) {
        return words;
    }
    constexpr QChar wordJoiner(0x2060);
    QString joined;
    for (const QChar letter : words) {
        if (isKana(letter) && !joined.isEmpty() && joined.back().isLetterOrNumber()) {
            joined += wordJoiner;
        }
        joined += letter;
    }
    return joined;
}

QString forLayout(const QString& words)
{
    return withWholePhrases(words).replace(u'\n', QChar::LineSeparator);
}

} // namespace

QSizeF measure(const QString& words, const QFont& font, qreal width)
{
    if (words.isEmpty()) {
        return {0, 0};
    }
    QTextLayout layout(forLayout(words));
    const QSizeF size = wrap(layout, font, width, {});
    return {std::ceil(size.width()) + 1, std::ceil(size.height() + roomBelow(words, font))};
}

void draw(QPainter& painter, const QRectF& bounds, const QString& words, QFont font, Qt::Alignment alignment)
{
    if (words.isEmpty()) {
        return;
    }
    QTextLayout layout(forLayout(words));
    const Qt::LayoutDirection page = painter.layoutDirection();
    QTextOption option(QStyle::visualAlignment(page, alignment & Qt::AlignHorizontal_Mask) | Qt::AlignAbsolute);
    // An Arabic sentence runs from the right even if it begins with a Latin name. Notation alone never does.
    option.setTextDirection(page == Qt::RightToLeft && hasRightToLeftLetter(words) ? page : Qt::LayoutDirectionAuto);
    const int wantedSize = font.pixelSize();
    QSizeF size = wrap(layout, font, bounds.width(), option);
    while (font.pixelSize() > smallestPixelSize &&
           (size.height() > bounds.height() + 1 || size.width() > bounds.width() + 1)) {
        // Narrower letters read better than tiny ones. The fonts that stand in for Andika are often wider than it.
        if (font.pixelSize() <= readablePixelSize && font.stretch() != QFont::SemiCondensed) {
            font.setStretch(QFont::SemiCondensed);
        } else {
            font.setPixelSize(font.pixelSize() - 1);
        }
        size = wrap(layout, font, bounds.width(), option);
    }
    if (font.pixelSize() < std::min(wantedSize, readablePixelSize)) {
        qCInfo(cramped) << words << "has shrunk to" << font.pixelSize() << "pixels, to fit" << bounds.size();
    }
    const qreal spare = std::max(0.0, bounds.height() - size.height() - roomBelow(words, font));
    layout.draw(&painter, bounds.topLeft() + QPointF(0, alignment.testFlag(Qt::AlignVCenter) ? spare / 2 : 0));
}

} // namespace rookling::text
