#include "widgets/press_filter.h"

#include <QApplication>
#include <QScopedValueRollback>
#include <QScroller>
#include <QSlider>
#include <QWindow>

namespace rookling {
namespace {

bool isSwipe(QPointF way)
{
    return way.manhattanLength() > 2 * QApplication::startDragDistance();
}

bool scrollsByTouch(QWidget* widget)
{
    return widget != nullptr && (QScroller::hasScroller(widget) || scrollsByTouch(widget->parentWidget()));
}

/// There the other buttons bring a menu, or paste.
bool isForTyping(const QWidget* widget)
{
    return widget->cursor().shape() == Qt::IBeamCursor;
}

} // namespace

PressFilter::PressFilter(QWidget* window) : QObject(window), m_window(window)
{
    QCoreApplication::instance()->installEventFilter(this);
}

bool PressFilter::eventFilter(QObject* watched, QEvent* event)
{
    switch (event->type()) {
    case QEvent::TouchBegin:
    case QEvent::TouchUpdate:
    case QEvent::TouchEnd:
        if (watched->isWindowType()) {
            watchFinger(*static_cast<QTouchEvent*>(event));
        }
        return false;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease: {
        const auto& mouse = *static_cast<QMouseEvent*>(event);
        if (watched == m_window->windowHandle() && event->type() == QEvent::MouseButtonDblClick) {
            holdSecondTap(mouse);
        }
        auto* widget = qobject_cast<QWidget*>(watched);
        if (m_sending || widget == nullptr || widget->window() != m_window) {
            return false;
        }
        const bool isTaken = holdBack(widget, mouse) || sendAsLeft(widget, mouse);
        if (isTaken) {
            event->accept(); // Or Qt would offer it to the widget's parent.
        }
        return isTaken;
    }
    default: return false;
    }
}

/// A finger that comes down on a list that is still gliding only stops it.
void PressFilter::watchFinger(const QTouchEvent& touch)
{
    if (touch.type() == QEvent::TouchBegin) {
        m_swiped = !QScroller::activeScrollers().isEmpty();
    }
    for (const QEventPoint& point : touch.points()) {
        m_swiped = m_swiped || isSwipe(point.globalPosition() - point.globalPressPosition());
    }
}

/// A scroller swallows a double click, and Qt 6.9 makes one of any two quick taps, however far apart.
void PressFilter::holdSecondTap(const QMouseEvent& inWindow)
{
    if (QWidget* widget = m_window->childAt(inWindow.position().toPoint())) {
        holdBack(widget, QMouseEvent(QEvent::MouseButtonPress, widget->mapFrom(m_window, inWindow.position()),
                                     inWindow.scenePosition(), inWindow.globalPosition(), inWindow.button(),
                                     inWindow.buttons(), inWindow.modifiers(), inWindow.pointingDevice()));
    }
}

bool PressFilter::holdBack(QWidget* widget, const QMouseEvent& mouse)
{
    if (mouse.deviceType() != QInputDevice::DeviceType::TouchScreen) {
        return false;
    }
    if (mouse.type() == QEvent::MouseButtonPress || mouse.type() == QEvent::MouseButtonDblClick) {
        m_held.reset(scrollsByTouch(widget) ? mouse.clone() : nullptr);
        m_heldFor = widget;
        return m_held != nullptr;
    }
    // A list would take the end of a swipe for a click, even without its press.
    if (!m_held) {
        return m_swiped && scrollsByTouch(widget) && qobject_cast<QSlider*>(widget) == nullptr;
    }
    const QPointF way = mouse.globalPosition() - m_held->globalPosition();
    const bool slides = qobject_cast<QSlider*>(m_heldFor) != nullptr && isSwipe(way) && qAbs(way.x()) > qAbs(way.y());
    if (mouse.type() == QEvent::MouseMove && !slides) {
        return true;
    }
    const std::unique_ptr<QMouseEvent> press = std::move(m_held);
    if (!slides && (m_swiped || isSwipe(way))) {
        return true;
    }
    const QPointer<QWidget> receiver = widget;
    if (m_heldFor) {
        send(m_heldFor, *press, Qt::LeftButton, Qt::LeftButton);
    }
    return receiver.isNull();
}

/// With several buttons, the first to go down presses, and the last to come up lets go.
bool PressFilter::sendAsLeft(QWidget* widget, const QMouseEvent& mouse)
{
    const Qt::MouseButtons involved = mouse.buttons() | mouse.button();
    if (involved == Qt::NoButton || involved == Qt::LeftButton || isForTyping(widget) ||
        (involved == Qt::RightButton && widget->property(takesRightButton).toBool())) {
        return false;
    }
    if (mouse.type() == QEvent::MouseMove) {
        send(widget, mouse, Qt::NoButton, Qt::LeftButton);
    } else if (involved == mouse.button()) {
        send(widget, mouse, Qt::LeftButton, mouse.type() == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton);
    }
    return true;
}

void PressFilter::send(QWidget* widget, const QMouseEvent& mouse, Qt::MouseButton button, Qt::MouseButtons buttons)
{
    const QScopedValueRollback sending(m_sending, true);
    QMouseEvent meant(mouse.type(), mouse.position(), mouse.scenePosition(), mouse.globalPosition(), button, buttons,
                      mouse.modifiers(), mouse.pointingDevice());
    meant.setTimestamp(mouse.timestamp());
    QCoreApplication::sendEvent(widget, &meant);
}

} // namespace rookling
