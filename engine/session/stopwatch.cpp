#include "session/stopwatch.h"

#include <QDateTime>

namespace rookling {

Stopwatch::Stopwatch()
{
    m_timer.setInterval(100);
    connect(&m_timer, &QTimer::timeout, this, &Stopwatch::tick);
}

void Stopwatch::setRunning(bool running)
{
    if (!running) {
        m_timer.stop();
    } else if (!isRunning()) {
        m_sinceTick.start();
        m_wallClockAtTick = QDateTime::currentMSecsSinceEpoch();
        m_timer.start();
    }
}

void Stopwatch::tick()
{
    if (!isRunning()) {
        return;
    }
    // The steady clock stands still during sleep on some systems, so only the wall clock shows that gap.
    const qint64 wallClock = QDateTime::currentMSecsSinceEpoch();
    const std::chrono::milliseconds wallGap{wallClock - std::exchange(m_wallClockAtTick, wallClock)};
    const std::chrono::milliseconds steadyGap{m_sinceTick.restart()};
    advance(wallGap > longestTick ? wallGap : steadyGap);
}

void Stopwatch::advance(std::chrono::milliseconds gap)
{
    if (!isRunning()) {
        return;
    }
    if (gap > longestTick) {
        emit slept();
    } else {
        emit timePassed(gap);
    }
}

} // namespace rookling
