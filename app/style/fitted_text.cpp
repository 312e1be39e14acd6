#include "style/fitted_text.h"

#include <QPainter>
#include <QStyle>
#include <QTextLayout>

#include <cmath>

namespace rookling::text {
namespace {

constexpr qreal lineHeightInEms = 1.3;
constexpr int smallestPixelSize = 9;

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

QString withLineSeparators(QString words)
{
    return words.replace(u'\n', QChar::LineSeparator);
}

} // namespace

QSizeF measure(const QString& words, const QFont& font, qreal width)
{
    if (words.isEmpty()) {
        return {0, 0};
    }
    QTextLayout layout(withLineSeparators(words));
    const QSizeF size = wrap(layout, font, width, {});
    return {std::ceil(size.width()) + 1, std::ceil(size.height())};
}

void draw(QPainter& painter, const QRectF& bounds, const QString& words, QFont font, Qt::Alignment alignment)
{
    QTextLayout layout(withLineSeparators(words));
    const QTextOption option(QStyle::visualAlignment(painter.layoutDirection(), alignment & Qt::AlignHorizontal_Mask) |
                             Qt::AlignAbsolute);
    QSizeF size = wrap(layout, font, bounds.width(), option);
    while (font.pixelSize() > smallestPixelSize &&
           (size.height() > bounds.height() + 1 || size.width() > bounds.width() + 1)) {
        font.setPixelSize(font.pixelSize() - 1);
        size = wrap(layout, font, bounds.width(), option);
    }
    const qreal spare = std::max(0.0, bounds.height() - size.height());
    layout.draw(&painter, bounds.topLeft() + QPointF(0, alignment.testFlag(Qt::AlignVCenter) ? spare / 2 : 0));
}

} // namespace rookling::text
