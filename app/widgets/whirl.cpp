#include "widgets/whirl.h"

#include <QEasingCurve>
#include <QPainter>
#include <QtMath>

#include <cmath>

namespace rookling {

Whirl::Whirl(QWidget* parent) : QWidget(parent), m_picture(parent->grab()), m_behind(m_picture)
{
    parent->parentWidget()->render(&m_behind, {}, parent->geometry(), DrawWindowBackground);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setGeometry(parent->rect());
    m_progress.setStartValue(-180.0);
    m_progress.setEndValue(0.0);
    m_progress.setDuration(950);
    m_progress.setEasingCurve(QEasingCurve::InOutBack);
    connect(&m_progress, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&m_progress, &QVariantAnimation::finished, this, &QObject::deleteLater);
    m_progress.start();
    show();
}

void Whirl::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_behind);
    const qreal degrees = m_progress.currentValue().toReal();
    // It shrinks just enough for its corners to stay in view.
    const qreal scale =
        1 / (std::abs(std::sin(qDegreesToRadians(degrees))) + std::abs(std::cos(qDegreesToRadians(degrees))));
    const QPointF middle = QRectF(rect()).center();
    painter.translate(middle);
    painter.rotate(degrees);
    painter.scale(scale, scale);
    painter.drawPixmap(-middle, m_picture);
}

} // namespace rookling
