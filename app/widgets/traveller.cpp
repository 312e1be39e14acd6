#include "widgets/traveller.h"

#include "widgets/theme.h"

#include <cmath>
#include <numbers>

namespace rookling {

Traveller::Traveller(QWidget* parent, art::Picture picture, int side, const QList<Stop>& way)
    : PictureView(std::move(picture), 0, parent), m_way(way)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    resize(side, side);
    m_time.setStartValue(0);
    m_time.setEndValue(way.last().milliseconds);
    m_time.setDuration(way.last().milliseconds);
    connect(&m_time, &QVariantAnimation::valueChanged, this, [this](const QVariant& time) { moveOn(time.toInt()); });
    connect(&m_time, &QVariantAnimation::finished, this, &Traveller::arrived);
    connect(&m_time, &QVariantAnimation::finished, this, &QObject::deleteLater);
    moveOn(0);
    m_time.start();
    show();
}

void Traveller::moveOn(int milliseconds)
{
    qsizetype next = 1;
    while (next + 1 < m_way.size() && m_way[next].milliseconds <= milliseconds) {
        ++next;
    }
    const Stop& from = m_way[next - 1];
    const Stop& to = m_way[next];
    const qreal done =
        static_cast<qreal>(milliseconds - from.milliseconds) / std::max(1, to.milliseconds - from.milliseconds);
    const qreal lift = std::abs(std::sin(std::numbers::pi * done * to.hops)) * height() * 0.35;
    move((from.place + (to.place - from.place) * done - QPointF(width() / 2.0, height() / 2.0 + lift)).toPoint());
}

void sparkle(QWidget* parent, QPointF place, bool motion)
{
    constexpr int milliseconds = 700;
    const int side = theme::em(parent, 3);
    new Traveller(parent, art::named("art/sparkle"), side,
                  {{0, place}, {milliseconds, place - QPointF(0, motion ? side : 0)}});
}

} // namespace rookling
