#include "pages/home/time_left_button.h"

#include "family/play_timer.h"
#include "widgets/screen.h"

#include <QPainter>

namespace rookling {

TimeLeftButton::TimeLeftButton(PlayTimer& timer, const QString& playerId) : Button(Shape::Round, QString(), {})
{
    showTime(timer.playTime(playerId));
    connect(this, &Button::clicked, this, [this, &timer, playerId] {
        showTime(timer.playTime(playerId));
        Screen::tell(this, accessibleName());
    });
}

void TimeLeftButton::showTime(const PlayTime& time)
{
    const auto left = std::chrono::ceil<std::chrono::minutes>(time.left().value_or(std::chrono::seconds()));
    const int minutes = std::max(0, static_cast<int>(left.count()));
    const qreal share = minutes / qreal(std::max(1, time.dailyMinutes + time.extraMinutes));
    setWord(tr("Minutes left today: %L1").arg(minutes));
    setCornerCount(minutes);
    setPicture([share](QPainter& painter, const QRectF& bounds) {
        constexpr int fullCircle = 360 * 16; // As QPainter counts angles.
        const qreal radius = 0.48 * std::min(bounds.width(), bounds.height());
        const QRectF face(bounds.center() - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
        painter.save();
        painter.setPen(QPen(theme::ink, radius / 10));
        painter.setBrush(theme::white);
        painter.drawEllipse(face);
        painter.setBrush(theme::mintTint.edge);
        painter.drawPie(face, fullCircle / 4, qRound(share * fullCircle));
        painter.restore();
    });
}

} // namespace rookling
