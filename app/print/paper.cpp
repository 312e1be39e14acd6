#include "print/paper.h"

#include "widgets/fitted_text.h"

#include <QGuiApplication>
#include <QPainter>
#include <QStyle>

namespace rookling {

Paper::Paper(QPainter& painter) : m_painter(painter), m_font(QGuiApplication::font())
{
    // Hinting would space the letters for a screen's pixels.
    m_font.setHintingPreference(QFont::PreferNoHinting);
    m_painter.setFont(m_font);
    m_painter.setLayoutDirection(QGuiApplication::layoutDirection());
}

QRect Paper::placed(const QRect& area) const
{
    return QStyle::visualRect(m_painter.layoutDirection(), {0, 0, width, height}, area);
}

QFont Paper::fontOf(Type type) const
{
    QFont font = m_font;
    font.setPixelSize(type.size);
    font.setWeight(type.weight);
    return font;
}

void Paper::write(const QRect& area, const QString& words, Type type, Qt::Alignment alignment)
{
    m_painter.setPen(Qt::black);
    text::draw(m_painter, placed(area), words, fontOf(type), alignment);
}

void Paper::passage(const QRect& area, const QString& heading, const QString& words, Type type)
{
    const int headingHeight = qRound(text::measure(heading, fontOf(headingType), area.width()).height());
    write({area.topLeft(), QSize(area.width(), headingHeight)}, heading, headingType);
    write(area.adjusted(0, headingHeight + 1, 0, 0), words, type);
}

void Paper::board(const QRect& area, BoardScene scene)
{
    scene.look.pieces = PieceStyle::Classic;
    scene.onPaper = true;
    paintInBlackInk(m_painter, [&](QPainter& ink) { paintBoard(ink, placed(area), scene); });
}

void Paper::picture(const QRect& area, const QString& name)
{
    art::draw(m_painter, name, placed(area));
}

void Paper::picture(const QRect& area, const art::Picture& drawing)
{
    drawing(m_painter, placed(area));
}

void Paper::line(int left, int right, int y)
{
    m_painter.setPen(QPen(Qt::black, 1));
    const QRect span = placed({left, y, right - left, 1});
    m_painter.drawLine(span.left(), y, span.left() + span.width(), y);
}

void Paper::border(const QRect& area, qreal thickness)
{
    m_painter.setPen(QPen(Qt::black, thickness));
    m_painter.setBrush(Qt::NoBrush);
    m_painter.drawRoundedRect(placed(area), 18, 18);
}

int Paper::header(const QString& title)
{
    constexpr int size = 44;
    picture({0, 0, size, size}, "art/coach");
    write({size + 8, 0, width - size - 8, size}, title, titleType, Qt::AlignLeading | Qt::AlignVCenter);
    line(0, width, size + 4);
    return size + 14;
}

void Paper::footer(const QString& note)
{
    const QRect area(0, height - footerHeight, width, footerHeight);
    write(area, "Rookling", smallType);
    write(area, note, smallType, Qt::AlignTrailing);
}

} // namespace rookling
