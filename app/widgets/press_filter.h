#pragma once

#include <QMouseEvent>
#include <QPointer>
#include <QTouchEvent>
#include <QWidget>

#include <memory>

namespace rookling {

/// Gives the widgets of a window the presses that were meant. Any button works as the left one, since a small child
/// does not keep to it. A finger on something that scrolls presses only once it has lifted without swiping.
class PressFilter : public QObject {
    Q_OBJECT
public:
    /// The name of a property, for a widget that has a use of its own for the right button.
    static constexpr auto takesRightButton = "takesRightButton";

    /// It goes with `window`.
    explicit PressFilter(QWidget* window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void watchFinger(const QTouchEvent& touch);
    void holdSecondTap(const QMouseEvent& inWindow);
    bool holdBack(QWidget* widget, const QMouseEvent& mouse);
    bool sendAsLeft(QWidget* widget, const QMouseEvent& mouse);
    void send(QWidget* widget, const QMouseEvent& mouse, Qt::MouseButton button, Qt::MouseButtons buttons);

    QWidget* m_window;
    /// A finger's press that has not been delivered yet.
    std::unique_ptr<QMouseEvent> m_held;
    QPointer<QWidget> m_heldFor;
    bool m_swiped = false;
    bool m_sending = false;
};

} // namespace rookling
