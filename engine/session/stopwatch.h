#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include <chrono>

namespace rookling {

/// Reports the time that passes for a chess clock, in small slices.
class Stopwatch : public QObject {
    Q_OBJECT

public:
    /// A longer gap between ticks means that the computer slept, and nobody is charged for it.
    static constexpr std::chrono::milliseconds longestTick{2000};

    Stopwatch();

    bool isRunning() const { return m_timer.isActive(); }
    void setRunning(bool running);
    /// Reports the time since the last tick at once.
    void tick();
    /// Reports `gap` as if it had just passed.
    void advance(std::chrono::milliseconds gap);

signals:
    void timePassed(std::chrono::milliseconds time);
    void slept();

private:
    QTimer m_timer;
    QElapsedTimer m_sinceTick;
    qint64 m_wallClockAtTick = 0;
};

} // namespace rookling
