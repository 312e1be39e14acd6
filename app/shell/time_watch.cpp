#include "shell/time_watch.h"

#include "coach/names.h"
#include "family/family.h"
#include "family/play_timer.h"
#include "pages/goodbye/goodbye_page.h"
#include "pages/goodbye/last_minutes_sheet.h"
#include "pages/services.h"
#include "session/game_session.h"
#include "shell/navigator.h"

#include <QApplication>

namespace rookling {

TimeWatch::TimeWatch(QWidget* window, Navigator& navigator, Services& services)
    : QObject(window), m_window(window), m_navigator(navigator), m_services(services)
{
    m_alarm.setSingleShot(true);
    m_alarm.setTimerType(Qt::PreciseTimer);
    m_alarm.callOnTimeout(this, &TimeWatch::review);
    connect(&navigator, &Navigator::pageShown, this, &TimeWatch::notePlayers);
    // What is done through a screen reader comes with no input event.
    connect(&services.session, &GameSession::movePlayed, this, &TimeWatch::noteInput);
    QApplication::instance()->installEventFilter(this);
}

bool TimeWatch::eventFilter(QObject* watched, QEvent* event)
{
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonRelease:
    case QEvent::TouchBegin:
    case QEvent::TouchEnd:
    case QEvent::KeyPress:
    case QEvent::Wheel:
        if (const auto* widget = qobject_cast<QWidget*>(watched); widget && widget->window() == m_window) {
            noteInput();
        }
        break;
    case QEvent::EnabledChange: // A sheet has come or gone.
    case QEvent::WindowActivate:
        if (watched == &m_navigator) {
            noteInput();
        }
        break;
    case QEvent::Show:
    case QEvent::Hide:
    case QEvent::WindowStateChange:
        if (watched == m_window) {
            notePlayers();
        }
        break;
    default: break;
    }
    return false;
}

void TimeWatch::notePlayers()
{
    const bool inSight = m_window->isVisible() && !m_window->isMinimized();
    m_services.playTimer.setPlayers(inSight ? m_navigator.playersAtPage() : QStringList());
    noteInput();
}

void TimeWatch::noteInput()
{
    PlayTimer& timer = m_services.playTimer;
    timer.noteInput();
    const auto isLimited = [&timer](const QString& id) { return timer.timeLeft(id).has_value(); };
    if (std::ranges::any_of(timer.players(), isLimited) || qobject_cast<GoodbyePage*>(m_navigator.page())) {
        m_alarm.start(0); // The press has its effect first.
    } else {
        m_alarm.stop();
    }
}

void TimeWatch::review()
{
    PlayTimer& timer = m_services.playTimer;
    // Neither a question nor a piece in the hand is snatched away. The end of either brings another review.
    const bool asking = !m_navigator.isEnabled();
    const bool holding = QApplication::mouseButtons() != Qt::NoButton;
    if (auto* goodbye = qobject_cast<GoodbyePage*>(m_navigator.page())) {
        if (!asking && timer.outOfTime(goodbye->playerIds()).isEmpty()) {
            emit goodbye->goBack(); // It was left open overnight.
        }
        return;
    }
    auto least = PlayTimer::Duration::max();
    for (const QString& id : timer.players()) {
        least = std::min(least, timer.timeLeft(id).value_or(least));
    }
    const bool finishing = (holding || m_navigator.page()->mayBeFinished()) && least > -graceTime;
    if (least.count() <= 0 && !asking && !finishing) {
        m_navigator.endPlayTime();
        return;
    }
    for (const std::chrono::minutes next : {warningTime, std::chrono::minutes(), -graceTime}) {
        if (least > next) {
            if (least <= timer.untilRest() + next) {
                m_alarm.start(least - next);
            }
            break;
        }
    }
    if (least.count() > 0 && !asking && !holding) {
        warn();
    }
}

void TimeWatch::warn()
{
    PlayTimer& timer = m_services.playTimer;
    QStringList names;
    for (const QString& id : timer.players()) {
        if (timer.timeLeft(id).value_or(PlayTimer::Duration::max()) > warningTime) {
            m_warned.remove(id);
        } else if (!m_warned.contains(id)) {
            m_warned << id;
            names << Names::of(*m_services.family.findPlayer(id)).name;
        }
    }
    if (names.isEmpty()) {
        return;
    }
    // The warning costs nobody time on a chess clock, nor the words that it has cut short.
    GameSession& session = m_services.session;
    const bool pauses = session.isClockRunning();
    if (pauses) {
        session.setPaused(true);
    }
    Page* page = m_navigator.page();
    connect(new LastMinutesSheet(m_window, names), &Sheet::dismissed, page, [&session, pauses, page] {
        if (pauses) {
            session.setPaused(false);
        }
        Screen::tell(page, page->introduction());
    });
}

} // namespace rookling
