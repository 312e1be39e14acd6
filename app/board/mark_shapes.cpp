#include "board/mark_shapes.h"

#include "widgets/art.h"
#include "widgets/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace rookling::shapes {
namespace {

/// The part of `square` that is `size` of its width across, around the point (x, y) in widths from its corner.
QRectF part(const QRectF& square, qreal size, qreal x = 0.5, qreal y = 0.5)
{
    const qreal unit = square.width();
    return {square.left() + (x - size / 2) * unit, square.top() + (y - size / 2) * unit, size * unit, size * unit};
}

QColor faded(QColor color, qreal opacity)
{
    color.setAlphaF(static_cast<float>(opacity));
    return color;
}

QPen roundPen(const QColor& color, qreal width)
{
    return {color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

void frame(QPainter& painter, const QRectF& square, const QPen& pen, const QBrush& fill)
{
    painter.setPen(pen);
    painter.setBrush(fill);
    painter.drawRoundedRect(part(square, 0.93), square.width() * 0.12, square.width() * 0.12);
}

void crossIn(QPainter& painter, const QRectF& area)
{
    for (const QPen& pen : {roundPen(theme::white, area.width() * 0.5), roundPen(theme::threat, area.width() * 0.28)}) {
        painter.setPen(pen);
        painter.drawLine(area.topLeft(), area.bottomRight());
        painter.drawLine(area.topRight(), area.bottomLeft());
    }
}

/// The middles of the squares where an arrow begins, turns and ends. A knight's goes two squares, and then one aside.
QList<QPointF> courseOf(const QRectF& from, const QRectF& to)
{
    const QPointF start = from.center();
    const QPointF end = to.center();
    const int files = qRound(qAbs(end.x() - start.x()) / from.width());
    const int ranks = qRound(qAbs(end.y() - start.y()) / from.width());
    if (files * ranks != 2) {
        return {start, end};
    }
    return {start, files == 2 ? QPointF(end.x(), start.y()) : QPointF(start.x(), end.y()), end};
}

/// An arrow that stops short of both middles, so that it covers no face.
void arrow(QPainter& painter, const QRectF& from, const QRectF& to, const QColor& color, bool dotted)
{
    const qreal unit = from.width();
    if (QLineF(from.center(), to.center()).length() < 1) {
        return;
    }
    QList<QPointF> course = courseOf(from, to);
    const auto direction = [unit](QPointF a, QPointF b) { return (b - a) / QLineF(a, b).length() * unit; };
    const auto leftOf = [](QPointF way) { return QPointF(-way.y(), way.x()); };
    const QPointF setOut = direction(course[0], course[1]);
    const QPointF along = direction(course[course.size() - 2], course.last());
    const QPointF across = leftOf(along);
    const QPointF tip = course.last() - along * 0.22;
    const QPointF neck = tip - along * 0.28;
    course.first() += setOut * 0.3;
    course.last() = neck;

    painter.setPen(roundPen(faded(theme::white, 0.85), unit * 0.02));
    painter.setBrush(color);
    if (dotted) {
        for (qsizetype leg = 1; leg < course.size(); ++leg) {
            const QLineF line(course[leg - 1], course[leg]);
            const int dots = std::max(1, qRound(line.length() / (unit * 0.22)));
            for (int index = 0; index < dots; ++index) {
                painter.drawEllipse(line.pointAt(qreal(index) / dots), unit * 0.062, unit * 0.062);
            }
        }
        painter.drawPolygon(QPolygonF({tip, neck + across * 0.17, neck - across * 0.17}));
        return;
    }
    QPolygonF outline({neck - across * 0.07, neck - across * 0.2, tip, neck + across * 0.2, neck + across * 0.07});
    const auto widen = [&outline](QPointF middle, QPointF side) {
        outline.append(middle + side * 0.07);
        outline.prepend(middle - side * 0.07);
    };
    if (course.size() > 2) {
        widen(course[1], across + leftOf(setOut));
    }
    widen(course.first(), leftOf(setOut));
    painter.drawPolygon(outline);
}

} // namespace

void hatching(QPainter& painter, const QRectF& square)
{
    constexpr int steps = 5;
    painter.setPen(QPen(Qt::black, square.width() * 0.008, Qt::SolidLine, Qt::FlatCap));
    for (int step = 1; step <= steps; ++step) {
        const QPointF right(square.width() * step / steps, 0);
        const QPointF down(0, right.x());
        painter.drawLine(square.topLeft() + right, square.topLeft() + down);
        if (step < steps) {
            painter.drawLine(square.bottomRight() - right, square.bottomRight() - down);
        }
    }
}

void clearing(QPainter& painter, const QRectF& square)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::white);
    painter.drawEllipse(part(square, 0.72));
}

void field(QPainter& painter, const QRectF& square)
{
    painter.fillRect(square, faded(theme::plum, 0.26));
    painter.setPen(roundPen(faded(theme::ink, 0.35), square.width() * 0.025));
    for (const QRectF& tuft : {part(square, 0.14, 0.2, 0.78), part(square, 0.11, 0.8, 0.26)}) {
        for (const qreal lean : {-1.0, 0.0, 1.0}) {
            const QPointF root(tuft.center().x() + lean * tuft.width() / 6, tuft.bottom());
            painter.drawLine(root, root + QPointF(lean * tuft.width() / 3, -tuft.height() * (1 - std::abs(lean) / 4)));
        }
    }
}

void finishLine(QPainter& painter, const QRectF& square)
{
    constexpr int checks = 6;
    const qreal side = square.width() / checks;
    for (int index = 0; index < 2 * checks; ++index) {
        const int column = index % checks;
        const int row = index / checks;
        painter.fillRect(QRectF(square.left() + column * side, square.center().y() + (row - 1) * side, side, side),
                         (column + row) % 2 == 0 ? theme::softInk : theme::white);
    }
}

void dot(QPainter& painter, const QRectF& square)
{
    painter.setPen(QPen(faded(theme::white, 0.8), square.width() * 0.025));
    painter.setBrush(faded(theme::focus, 0.85));
    painter.drawEllipse(part(square, 0.3));
}

void ring(QPainter& painter, const QRectF& square)
{
    painter.setPen(QPen(faded(theme::focus, 0.9), square.width() * 0.075));
    painter.setBrush(faded(theme::white, 0.35));
    painter.drawEllipse(part(square, 0.9));
}

void diamond(QPainter& painter, const QRectF& square)
{
    const QRectF area = part(square, 0.44);
    const QPointF middle = area.center();
    // Hollow, so that it is no dot to someone who sees no colours.
    painter.setPen(roundPen(theme::plum, square.width() * 0.08));
    painter.setBrush(theme::white);
    painter.drawPolygon(QPolygonF({{middle.x(), area.top()},
                                   {area.right(), middle.y()},
                                   {middle.x(), area.bottom()},
                                   {area.left(), middle.y()}}));
}

void dashedFrame(QPainter& painter, const QRectF& square)
{
    QPen pen(QColor(0xc98700), square.width() * 0.04);
    pen.setDashPattern({2.2, 2.2});
    frame(painter, square, pen, faded(QColor(0xffdd55), 0.55));
}

void solidFrame(QPainter& painter, const QRectF& square)
{
    frame(painter, square, QPen(theme::focus, square.width() * 0.055), faded(QColor(0x7cc0f8), 0.6));
}

void corners(QPainter& painter, const QRectF& square)
{
    const QRectF area = part(square, 0.86);
    for (const QPen& pen :
         {roundPen(theme::white, square.width() * 0.11), roundPen(theme::ink, square.width() * 0.06)}) {
        painter.setPen(pen);
        for (const QPointF corner : {area.topLeft(), area.topRight(), area.bottomLeft(), area.bottomRight()}) {
            const QPointF inward = (area.center() - corner) * 0.45;
            painter.drawPolyline(QPolygonF({corner + QPointF(inward.x(), 0), corner, corner + QPointF(0, inward.y())}));
        }
    }
}

void burst(QPainter& painter, const QRectF& square)
{
    constexpr int points = 24;
    QPolygonF outline;
    for (int index = 0; index < points; ++index) {
        const qreal radius = square.width() * (index % 2 == 0 ? 0.485 : 0.38);
        outline << square.center() + QLineF::fromPolar(radius, 360.0 * index / points).p2();
    }
    painter.setPen(roundPen(theme::threat, square.width() * 0.025));
    painter.setBrush(QColor(0xffa598));
    painter.drawPolygon(outline);
}

void cross(QPainter& painter, const QRectF& square)
{
    crossIn(painter, part(square, 0.28));
}

void crossedFrame(QPainter& painter, const QRectF& square)
{
    frame(painter, square, QPen(theme::threat, square.width() * 0.055), Qt::NoBrush);
    crossIn(painter, part(square, 0.3, 0.74, 0.26));
}

void glow(QPainter& painter, const QRectF& square)
{
    painter.setPen(QPen(theme::ink, square.width() * 0.015));
    painter.setBrush(theme::honey.lighter(125));
    const auto at = [&square](qreal x, qreal y) { return square.topLeft() + QPointF(x, y) * square.width(); };
    painter.drawPolygon(QPolygonF({at(0.4, 0.02), at(0.6, 0.02), at(0.98, 0.96), at(0.02, 0.96)})); // A spotlight.
    for (const qreal side : {0.15, 0.85}) {
        art::drawOutlines(painter, "art/sparkle", part(square, 0.3, side, 0.16));
    }
}

void starBadge(QPainter& painter, const QRectF& square)
{
    art::draw(painter, "art/star", part(square, 0.4, 0.2, 0.2));
}

void warningBadge(QPainter& painter, const QRectF& square)
{
    const QRectF area = part(square, 0.33, 0.8, 0.19);
    const qreal middle = area.center().x();
    painter.setPen(roundPen(theme::white, area.width() * 0.09));
    painter.setBrush(theme::threat);
    painter.drawPolygon(QPolygonF({{middle, area.top()}, area.bottomRight(), area.bottomLeft()}));
    painter.setPen(roundPen(theme::white, area.width() * 0.13));
    painter.drawLine(QLineF(middle, area.top() + area.height() * 0.36, middle, area.top() + area.height() * 0.6));
    painter.drawPoint(QPointF(middle, area.top() + area.height() * 0.82));
}

void questionBadge(QPainter& painter, const QRectF& square)
{
    const QRectF area = part(square, 0.36, 0.8, 0.2);
    const auto at = [&area](qreal x, qreal y) { return area.topLeft() + QPointF(x, y) * area.width(); };
    painter.setPen(roundPen(theme::white, area.width() * 0.07));
    painter.setBrush(theme::threat);
    painter.drawEllipse(area);
    QPainterPath hook(at(0.35, 0.37));
    hook.cubicTo(at(0.37, 0.16), at(0.8, 0.24), at(0.58, 0.47));
    hook.quadTo(at(0.5, 0.52), at(0.5, 0.58));
    painter.setPen(roundPen(theme::white, area.width() * 0.11));
    painter.strokePath(hook, painter.pen());
    painter.drawPoint(at(0.5, 0.77));
}

void drawing(QPainter& painter, const QRectF& from, const QRectF& to, Drawing::Ink ink)
{
    constexpr std::array<QRgb, 4> inks{0x1a8f3c, 0xd62f25, 0x1747b0, 0xf0a500};
    const QColor color = faded(inks.at(static_cast<std::size_t>(ink)), 0.9);
    if (from == to) {
        painter.setPen(QPen(color, from.width() * 0.08));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(part(from, 0.88));
    }
    arrow(painter, from, to, color, false);
}

void threatArrow(QPainter& painter, const QRectF& from, const QRectF& to)
{
    arrow(painter, from, to, theme::threat, true);
}

void moveArrow(QPainter& painter, const QRectF& from, const QRectF& to)
{
    arrow(painter, from, to, faded(theme::focus, 0.9), false);
}

} // namespace rookling::shapes
