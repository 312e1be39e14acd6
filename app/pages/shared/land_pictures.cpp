#include "pages/shared/land_pictures.h"

#include "coach/activity_pictures.h"
#include "coach/names.h"
#include "learning/journey_progress.h"
#include "widgets/theme.h"

#include <QPainter>
#include <QPainterPath>
#include <QWidget>

namespace rookling {
namespace {

/// A backdrop's file is this many times as wide as high. Its lower half is ground, which may be stretched.
constexpr qreal backdropAspect = 3;

void paintStretched(QPainter& still, const Land& land, QSize pixels)
{
    QImage whole(pixels.width(), qRound(pixels.width() / backdropAspect), QImage::Format_RGB32);
    whole.fill(theme::paper);
    QPainter painter(&whole);
    art::drawOutlines(painter, "lands/" + land.id, whole.rect());
    painter.end();

    const int half = whole.height() / 2;
    const int ground = qRound(Backdrop::groundIn(pixels));
    still.save();
    still.setRenderHint(QPainter::Antialiasing, false);
    still.drawImage(QPoint(0, ground - half), whole, QRect(0, 0, whole.width(), half));
    still.setRenderHint(QPainter::SmoothPixmapTransform);
    still.drawImage(QRect(0, ground, pixels.width(), pixels.height() - ground), whole,
                    QRect(0, half, whole.width(), half - 1));
    still.restore();
}

} // namespace

QString landmarkOf(const Land& land)
{
    return QString("lands/%1-landmark").arg(land.id);
}

QString propOf(const Land& land, int index)
{
    return QString("lands/%1-prop-%2").arg(land.id).arg(index % 3 + 1);
}

qreal Backdrop::groundIn(QSizeF frame)
{
    return std::min(frame.width() / backdropAspect, frame.height()) / 2;
}

void Backdrop::paint(QPainter& painter, const QWidget& widget, const QString& name,
                     const std::function<void(QPainter&)>& scenery)
{
    m_picture.draw(painter, nameFor(widget, name), pictureFor(widget, scenery), widget.rect());
}

void Backdrop::prepare(const QWidget& widget, const QString& name, const std::function<void(QPainter&)>& scenery)
{
    m_picture.prepare(nameFor(widget, name), pictureFor(widget, scenery), widget.size(), widget.devicePixelRatio());
}

QString Backdrop::nameFor(const QWidget& widget, const QString& name) const
{
    return QStringList{m_land->id, name, QString::number(theme::em(&widget)), widget.isLeftToRight() ? "ltr" : "rtl"}
        .join(u' ');
}

art::Picture Backdrop::pictureFor(const QWidget& widget, const std::function<void(QPainter&)>& scenery) const
{
    return [land = m_land, frame = QRectF(widget.rect()), radius = theme::em(&widget, 1.5),
            scenery](QPainter& still, const QRectF& pixels) {
        constexpr qreal edge = 3;
        const qreal ratio = pixels.width() / frame.width();
        paintStretched(still, *land, pixels.size().toSize());
        art::roundOff(still, pixels, radius * ratio, QPen(theme::leafTint.edge.darker(115), edge * ratio));
        still.scale(ratio, ratio);
        still.setClipRect(frame - QMarginsF(edge, edge, edge, edge));
        scenery(still);
    };
}

void paintPath(QPainter& painter, const QPainterPath& whole, const QPainterPath& walked, qreal breadth)
{
    const auto stroke = [&painter](const QPainterPath& path, const QColor& color, qreal thickness) {
        painter.strokePath(path, QPen(color, thickness, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    };
    stroke(whole, theme::plainTint.edge.darker(118), breadth + 4);
    stroke(whole, theme::paper, breadth);
    stroke(walked, theme::honey.lighter(135), breadth);
    QPen pebbles(theme::plainTint.edge.darker(108), breadth / 5, Qt::SolidLine, Qt::RoundCap);
    pebbles.setDashPattern({0.01, 3.4});
    painter.strokePath(whole, pebbles);
}

StopPicture StopPicture::of(const JourneyStop& stop, const JourneyProgress& onJourney, const Player& player)
{
    return {activityPicture(stop.picture, player.look.pieces), onJourney.stepsDoneAt(stop),
            static_cast<int>(stop.steps.size()), &onJourney.here() == &stop ? Names::of(player).picture : QString()};
}

void StopPicture::paint(QPainter& painter, const QRectF& disc, bool lit) const
{
    const qreal size = disc.width();
    const qreal edge = size / 18;
    const auto draw = [&](const QString& name, QPointF offset, qreal share) {
        art::draw(painter, name, art::around(disc.center() + offset * size, size * share));
    };
    painter.setRenderHint(QPainter::Antialiasing);
    if (isHere()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(255, 255, 255, 130));
        painter.drawEllipse(disc.center(), size * 0.58, size * 0.58);
    }
    theme::Tint tint = isHere() ? theme::honeyTint : theme::plainTint;
    tint.fill = lit ? theme::litTint.fill : tint.fill;
    tint.edge = stepsDone == steps ? theme::honey : tint.edge;
    theme::paintCard(painter, disc.adjusted(0, 0, 0, 3), tint, size / 2, edge);
    if (stepsDone > 0 && stepsDone < steps) {
        constexpr int fullTurn = 360 * 16;
        painter.setPen(QPen(theme::plum, edge, Qt::SolidLine, Qt::RoundCap));
        painter.drawArc(disc.adjusted(edge / 2, edge / 2, -edge / 2, -edge / 2), fullTurn / 4,
                        -fullTurn * stepsDone / steps);
    }
    draw(picture, {0, -0.02}, 0.7);
    if (isHere()) {
        draw(playerPicture, {-0.46, -0.34}, 0.48);
        draw("art/go", {0.44, 0.24}, 0.46);
    } else if (stepsDone == steps) {
        draw("art/star", {0.44, -0.3}, 0.46);
    }
}

} // namespace rookling
