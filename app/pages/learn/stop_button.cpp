#include "pages/learn/stop_button.h"

#include "widgets/fitted_text.h"
#include "widgets/theme.h"

#include <QPainter>

namespace rookling {

StopButton::StopButton(const QString& title, StopPicture picture) : m_title(title), m_picture(std::move(picture))
{
    setAccessibleName(isHere() ? tr("%1, the next stop").arg(title) : title);
    setAccessibleDescription(tr("Finished: %L1 of %L2").arg(m_picture.stepsDone).arg(m_picture.steps));
}

QRectF StopButton::disc() const
{
    const qreal size = std::min({height() * 0.55, width() * 0.6, theme::em(this, 6) * 1.0}) * (isHere() ? 1.12 : 1);
    return {(width() - size) / 2, height() * 0.37 - size / 2, size, size};
}

void StopButton::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.translate(0, isDown() ? 2 : 0);
    m_picture.paint(painter, disc(), underMouse());
    const QFont titleFont = theme::scaled(font(), 0.85, QFont::Bold);
    const qreal padding = theme::em(this, 0.5);
    // There is always room for two lines.
    const qreal top = std::min(disc().bottom() - padding / 2, height() - 5 * padding);
    const QSizeF words = text::measure(m_title, titleFont, width() - 2 * padding);
    const QRectF sign((width() - words.width()) / 2 - padding, top, words.width() + 2 * padding,
                      std::min(words.height() + padding, height() - top));
    theme::paintCard(painter, sign, isHere() ? theme::honeyTint : theme::plainTint, padding * 1.2, 1.5);
    painter.setPen(theme::ink);
    text::draw(painter, sign.adjusted(2, 1, -2, -4), m_title, titleFont, Qt::AlignCenter);
    theme::paintFocusRing(painter, this, theme::em(this));
}

} // namespace rookling
