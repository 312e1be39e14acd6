#pragma once

#include "session/pace.h"
#include "widgets/screen.h"

#include <QAbstractButton>
#include <QTimer>

#include <chrono>

namespace rookling {

class Family;
class Hand;
class Narrator;

/// Shows a child the way through one window. It has each screen introduced as it appears, has a control named when the
/// pointer rests on it, the focus comes to it or it is held, and has the hand point at the next step when she waits.
class Guide : public QObject {
    Q_OBJECT

public:
    Guide(QWidget* window, Narrator& narrator, const Family& family, const Pace& pace);

    /// The uppermost screen, if any is showing.
    Screen* screen() const { return m_screens.isEmpty() ? nullptr : m_screens.constLast().data(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void noteShown(Screen* shown);
    void introduce();
    void noteHidden(Screen* hidden);
    void watchControl(QAbstractButton* button, const QEvent& event);
    bool isSilent() const;
    void tell(const QString& words);
    void nameControl();
    void beginStep();
    void waitForIdle();
    void point();

    QWidget* m_window;
    Narrator& m_narrator;
    const Family& m_family;
    const Pace& m_pace;
    QPointer<Hand> m_hand;
    QList<QPointer<Screen>> m_screens;

    QTimer m_idle;
    int m_timesPointed = 0;

    /// The control that the pointer rests on or holds.
    QPointer<QAbstractButton> m_control;
    QTimer m_resting;
    bool m_controlNamed = false;
    bool m_longPress = false;
};

} // namespace rookling
