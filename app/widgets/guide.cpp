#include "widgets/guide.h"

#include "family/family.h"
#include "voice/narrator.h"
#include "widgets/hand.h"

#include <QApplication>
#include <QFocusEvent>

namespace rookling {

namespace {

constexpr std::chrono::milliseconds restingTime{500};
constexpr std::chrono::milliseconds longPressTime{800};
constexpr int mostPointings = 2;

} // namespace

Guide::Guide(QWidget* window, Narrator& narrator, const Family& family, const Pace& pace)
    : QObject(window), m_window(window), m_narrator(narrator), m_family(family), m_pace(pace), m_hand(new Hand(window))
{
    m_idle.setSingleShot(true);
    m_idle.callOnTimeout(this, &Guide::point);
    m_resting.setSingleShot(true);
    m_resting.callOnTimeout(this, &Guide::nameControl);
    connect(m_hand, &Hand::finished, this, &Guide::waitForIdle);
    connect(&narrator, &Narrator::voiceSwitched, this, &Guide::beginStep);
    connect(&narrator, &Narrator::screenReaderStarted, this, &Guide::introduce);
    QApplication::instance()->installEventFilter(this);
}

bool Guide::eventFilter(QObject* watched, QEvent* event)
{
    auto* widget = qobject_cast<QWidget*>(watched);
    if (!widget || !m_hand || widget->window() != m_window) {
        return false;
    }
    auto* shown = event->spontaneous() ? nullptr : qobject_cast<Screen*>(widget);
    switch (event->type()) {
    case QEvent::Show: shown ? noteShown(shown) : void(); break;
    case QEvent::Hide: shown ? noteHidden(shown) : void(); break;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonRelease:
    case QEvent::TouchBegin:
    case QEvent::TouchEnd:
    case QEvent::KeyPress: waitForIdle(); break;
    default: break;
    }
    if (auto* button = qobject_cast<QAbstractButton*>(widget)) {
        watchControl(button, *event);
    }
    return false;
}

void Guide::noteShown(Screen* shown)
{
    m_screens.removeIf([shown](const Screen* each) { return each == nullptr || each == shown; });
    if (Screen* under = screen()) {
        under->setCovered(true);
    }
    m_screens << shown;
    shown->setCovered(false);
    connect(shown, &Screen::nextStepChanged, this, &Guide::beginStep, Qt::UniqueConnection);
    connect(shown, &Screen::told, this, &Guide::tell, Qt::UniqueConnection);
    m_narrator.hush();
    introduce();
    beginStep();
}

void Guide::introduce()
{
    if (const QString words = screen() ? screen()->introduction() : QString(); !words.isEmpty()) {
        tell(words);
    }
}

void Guide::noteHidden(Screen* hidden)
{
    if (hidden == screen()) {
        m_narrator.hush();
    }
    m_screens.removeIf([hidden](const Screen* each) { return each == nullptr || each == hidden; });
    if (Screen* uppermost = screen()) {
        uppermost->setCovered(false);
    }
    beginStep();
}

bool Guide::isSilent() const
{
    return std::ranges::any_of(m_screens, [](const Screen* each) { return each != nullptr && each->isForGrownUps(); });
}

void Guide::tell(const QString& words)
{
    if (isSilent()) {
        m_narrator.announce(words);
    } else {
        m_narrator.say(words);
    }
}

void Guide::watchControl(QAbstractButton* button, const QEvent& event)
{
    switch (event.type()) {
    case QEvent::HoverMove:
        // Only a pointer that has moved counts, not one that a new page has appeared under.
        m_controlNamed = m_controlNamed && m_control == button;
        m_control = button;
        if (!m_controlNamed && !button->isDown()) {
            m_resting.start(restingTime);
        }
        break;
    case QEvent::Leave:
        if (m_control == button) {
            m_control.clear();
            m_narrator.dropName();
        }
        break;
    case QEvent::MouseButtonPress:
        m_control = button;
        m_longPress = false;
        m_resting.start(longPressTime);
        m_narrator.drawBreath();
        break;
    case QEvent::MouseButtonRelease:
        m_resting.stop();
        m_controlNamed = true;
        if (std::exchange(m_longPress, false)) {
            button->setDown(false); // A button that is not down is not clicked.
        }
        break;
    case QEvent::FocusIn:
        if (const Qt::FocusReason reason = static_cast<const QFocusEvent&>(event).reason();
            (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason) && !isSilent()) {
            m_narrator.name(button->accessibleName());
        }
        break;
    default: break;
    }
}

void Guide::nameControl()
{
    if (!m_control || !m_control->isVisible() || isSilent() || !m_narrator.saysNames()) {
        return;
    }
    m_controlNamed = true;
    m_longPress = m_control->isDown();
    if (m_longPress) {
        m_narrator.sayNow(m_control->accessibleName());
    } else {
        m_narrator.name(m_control->accessibleName());
    }
}

void Guide::beginStep()
{
    m_timesPointed = 0;
    waitForIdle();
}

void Guide::waitForIdle()
{
    m_idle.stop();
    if (!m_hand) {
        return; // The window is being taken apart.
    }
    m_hand->stop();
    if (screen() && screen()->nextStep().widget && m_timesPointed < mostPointings && m_narrator.showsTheWay()) {
        const NextStep& step = screen()->nextStep();
        m_idle.start(step.isUrgent ? m_pace.handWait / 8 : m_pace.handWait * (step.patient ? 6 : 1));
    }
}

void Guide::point()
{
    const NextStep step = screen() ? screen()->nextStep() : NextStep();
    // A child who is holding something is not waiting.
    if (!step.widget || !step.widget->isVisible() || QApplication::mouseButtons() != Qt::NoButton) {
        return;
    }
    // A little off the middle, where the hand leaves a button's picture in view.
    QList<QPoint> places =
        step.places ? step.places() : QList{QPoint(step.widget->width() * 2 / 3, step.widget->height() * 3 / 5)};
    for (QPoint& place : places) {
        place = step.widget->mapTo(m_window, place);
    }
    const bool first = ++m_timesPointed == 1;
    if (const bool motion = m_family.settings().motion; places.size() == 2 && first) {
        m_hand->showDrag(places[0], places[1], step.carried, motion);
    } else {
        m_hand->showTaps(places, motion);
    }
    if (!isSilent()) {
        //: %1 is the name of a button.
        const QStringList words =
            step.words.isEmpty() ? QStringList{tr("Tap here: %1").arg(step.widget->accessibleName())} : step.words;
        m_narrator.name(first ? words.first() : words.last());
    }
}

} // namespace rookling
