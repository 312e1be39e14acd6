#include "widgets/theme.h"

#include "widgets/app_style.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QLocale>
#include <QPainter>
#include <QWidget>

namespace rookling::theme {

void install()
{
    QApplication::setStyle(new AppStyle);
    // The packages that cannot ask the system for Andika carry it.
    const QDir fonts(QApplication::applicationDirPath() + "/" ROOKLING_SHARE_FOLDER "/fonts");
    for (const QString& name : fonts.entryList({"*.ttf"}, QDir::Files)) {
        QFontDatabase::addApplicationFont(fonts.filePath(name));
    }

    QPalette palette(ink, white, white, plainTint.edge, softInk, ink, white, white, paper);
    palette.setColor(QPalette::AlternateBase, paper);
    palette.setColor(QPalette::ButtonText, ink);
    palette.setColor(QPalette::Highlight, plum);
    palette.setColor(QPalette::HighlightedText, white);
    palette.setColor(QPalette::PlaceholderText, softInk);
    palette.setColor(QPalette::ToolTipBase, white);
    palette.setColor(QPalette::ToolTipText, ink);
    palette.setColor(QPalette::Link, focus);
    palette.setColor(QPalette::LinkVisited, plum);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(QPalette::Disabled, role, softInk);
    }
    QApplication::setPalette(palette);
}

void useFontsFor(const QLocale& locale)
{
    // Andika is made for children who are learning to read. Where it is missing, the system's font stands in.
    QStringList families{"Andika"};
    switch (locale.script()) {
    case QLocale::JapaneseScript:
        families << "Noto Sans CJK JP"
                 << "Hiragino Sans"
                 << "Yu Gothic UI";
        break;
    case QLocale::SimplifiedHanScript:
        families << "Noto Sans CJK SC"
                 << "PingFang SC"
                 << "Microsoft YaHei UI";
        break;
    case QLocale::ArabicScript:
        families << "Noto Sans Arabic"
                 << "Geeza Pro"
                 << "Segoe UI";
        break;
    default: break;
    }
    QFont font = QFontDatabase::systemFont(QFontDatabase::GeneralFont);
    font.setFamilies(families << font.family());
    QApplication::setFont(font);
}

int emFor(QSize window, bool largerText)
{
    const qreal longSide = std::max(window.width(), window.height());
    const qreal shortSide = std::min(window.width(), window.height());
    const qreal size = std::max(15.0, std::min(longSide / 60, shortSide / 41));
    return qRound(size * (largerText ? 1.2 : 1.0));
}

int em(const QWidget* widget, qreal count)
{
    const int size = widget->font().pixelSize();
    return qRound(count * (size > 0 ? size : 16));
}

int targetSize(const QWidget* widget, qreal ems)
{
    return std::max(smallestTarget, em(widget, ems));
}

QFont scaled(QFont font, qreal factor, QFont::Weight weight)
{
    font.setPixelSize(std::max(1, qRound(factor * (font.pixelSize() > 0 ? font.pixelSize() : 16))));
    font.setWeight(weight);
    return font;
}

QFont boldOfAbout(const QFont& pageFont, qreal pixels)
{
    QFont font = scaled(pageFont, 1, QFont::Bold);
    for (const qreal factor : {0.85, 1.0, 1.25}) {
        if (std::abs(factor * font.pixelSize() - pixels) < pixels / 10) {
            return scaled(pageFont, factor, QFont::Bold);
        }
    }
    font.setPixelSize(std::max(1, qRound(pixels)));
    return font;
}

void paintCard(QPainter& painter, const QRectF& bounds, const Tint& tint, qreal radius, qreal edgeWidth)
{
    constexpr qreal shadow = 3;
    const QRectF card = bounds.adjusted(0, 0, 0, -shadow);
    const auto fill = [&painter](const QRectF& area, const QColor& color, qreal cornerRadius) {
        painter.setBrush(color);
        painter.drawRoundedRect(area, cornerRadius, cornerRadius);
    };
    // Plain fills cost half as much as an outline, and blending is kept to the strip where the shadow shows.
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    fill(bounds.adjusted(0, std::max(shadow, bounds.height() - 2 * radius), 0, 0),
         QColor(ink.red(), ink.green(), ink.blue(), 20), radius);
    fill(card, tint.edge, radius);
    fill(card.adjusted(edgeWidth, edgeWidth, -edgeWidth, -edgeWidth), tint.fill, radius - edgeWidth);
}

void paintFocusRing(QPainter& painter, const QWidget* widget, qreal radius)
{
    if (widget->hasFocus() && widget->window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(focus, 4));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(QRectF(widget->rect()).adjusted(2, 2, -2, -4), radius - 2, radius - 2);
    }
}

} // namespace rookling::theme
