#include "widgets/character.h"

#include "widgets/theme.h"

#include <QPainter>

#include <cmath>
#include <numbers>

namespace rookling {

Character::Character(art::Picture picture, const QString& name, bool motion, QWidget* parent)
    : Pressable(parent), m_picture(std::move(picture)), m_motion(motion)
{
    setAccessibleName(name);
    m_wiggle.setStartValue(0.0);
    m_wiggle.setEndValue(1.0);
    m_wiggle.setDuration(900);
    connect(&m_wiggle, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&m_wiggle, &QVariantAnimation::finished, this, [this] {
        m_hasHeart = false;
        update();
    });
    connect(this, &Pressable::clicked, this, [this] {
        m_hasHeart = m_motion || !m_hasHeart;
        wiggle();
    });
}

void Character::setPicture(art::Picture picture)
{
    m_picture = std::move(picture);
    update();
}

void Character::wiggle()
{
    if (m_motion) {
        m_wiggle.stop();
        m_wiggle.start();
    }
    update();
}

QSize Character::sizeHint() const
{
    return QSize(1, 1) * theme::targetSize(this, 6);
}

void Character::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    theme::paintFocusRing(painter, this, theme::em(this));
    const qreal side = std::min(width(), height());
    painter.translate(width() / 2.0, (height() + side) / 2);
    if (m_wiggle.state() == QAbstractAnimation::Running) {
        const qreal turn = m_wiggle.currentValue().toReal() * std::numbers::pi;
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.rotate(9 * std::sin(turn) * std::sin(5 * turn));
        painter.scale(1, 1 - 0.14 * std::sin(turn) * std::abs(std::sin(3 * turn)));
    }
    m_picture(painter, {-side / 2, -side, side, side});
    if (m_hasHeart) {
        art::draw(painter, "tale/heart", {side * 0.14, -side, side * 0.34, side * 0.34});
    }
}

} // namespace rookling
