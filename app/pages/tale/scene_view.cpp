#include "pages/tale/scene_view.h"

#include "content/text.h"
#include "widgets/pressable.h"
#include "widgets/theme.h"
#include "widgets/traveller.h"

#include <QMouseEvent>
#include <QPainter>

namespace rookling {
namespace {

constexpr int gestureMilliseconds = 900;
constexpr int pauseMilliseconds = 2500;
constexpr int longestSentenceMilliseconds = 8000;

/// Lies over a figure, which the scene paints.
class FigureButton : public Pressable {
public:
    using Pressable::Pressable;

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        theme::paintFocusRing(painter, this, height() / 4.0);
    }
};

/// `box` with a margin for a child's aim.
QRectF targetRound(const QRectF& box)
{
    return art::around(box.center(), std::max(box.width() * 1.25, qreal{theme::smallestTarget + 2}));
}

} // namespace

SceneView::SceneView(QWidget* parent) : QWidget(parent), m_cueButton(new FigureButton(this))
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_animation.setStartValue(0.0);
    m_animation.setEndValue(1.0);
    connect(&m_animation, &QVariantAnimation::valueChanged, this, [this] {
        if (!tableau().isPause) {
            update();
        }
    });
    connect(&m_animation, &QVariantAnimation::finished, this, [this] {
        m_held.reset();
        advance();
    });
    m_hop.setStartValue(0.0);
    m_hop.setEndValue(1.0);
    m_hop.setDuration(gestureMilliseconds);
    connect(&m_hop, &QVariantAnimation::valueChanged, this, [this](const QVariant& progress) {
        m_painter.setPoke({{m_poked, progress.toReal()}});
        update();
    });
    connect(m_cueButton, &Pressable::clicked, this, &SceneView::cueDone);
    m_cueButton->installEventFilter(this);
}

void SceneView::play(const Beat& beat, bool motion)
{
    m_animation.stop();
    m_hop.stop();
    m_painter.setPoke(std::nullopt);
    m_motion = motion;
    m_beat = beat;
    m_index = 0;
    m_lifted = false;
    m_pressedAt.reset();
    if (m_painter.scenery() != beat.scenery) {
        m_painter = ScenePainter(beat.scenery, size());
    }
    if (isVisible()) {
        m_painter.prepare(beat, devicePixelRatio());
    }
    placeCueButton();
    m_cueButton->setAccessibleName(beat.cue ? translated(beat.cue->prompt) : QString());
    m_cueButton->setVisible(beat.cue.has_value());
    if (motion && beat.tableaux.size() > 1) {
        advance();
        return;
    }
    skipToEnd();
    if (!tableau().trail.empty()) {
        emit moved(tableau().checked.any());
    }
}

void SceneView::advance()
{
    update();
    if (m_index + 1 == m_beat.tableaux.size()) {
        return;
    }
    const Tableau& before = m_beat.tableaux[m_index++];
    if (const bool check = tableau().checked.any() && before.checked.empty();
        check || tableau().trail.size() > before.trail.size()) {
        emit moved(check);
    }
    const int pause = m_isSentenceRunning ? longestSentenceMilliseconds : pauseMilliseconds;
    m_animation.setDuration(tableau().isPause ? pause : gestureMilliseconds);
    m_animation.start();
}

/// A sentence that ends at once was not heard, and leaves the pause as long as it is for reading.
void SceneView::setSentenceRunning(bool running)
{
    constexpr int shortestHeard = 300;
    m_isSentenceRunning = running;
    if (!isMoving() || !tableau().isPause) {
        return;
    }
    if (!running && m_animation.currentTime() > shortestHeard) {
        m_animation.setCurrentTime(m_animation.duration());
    } else {
        m_animation.setDuration(running ? longestSentenceMilliseconds : pauseMilliseconds);
    }
}

void SceneView::skipToEnd()
{
    m_animation.stop();
    m_index = m_beat.tableaux.size() - 1;
    m_held.reset();
    update();
}

void SceneView::placeCueButton()
{
    m_cueButton->setGeometry(targetRound(cueBox()).toRect() & rect());
}

QRectF SceneView::cueBox() const
{
    return m_beat.cue ? m_painter.boxOf(m_beat.tableaux.back().figures[m_beat.cue->figure].place) : QRectF();
}

NextStep SceneView::cueStep() const
{
    if (!m_beat.cue) {
        return {};
    }
    const auto places = [this] {
        QList<QPoint> points{m_cueButton->mapFromParent(cueBox().center().toPoint())};
        if (m_beat.cue && m_beat.cue->goal) {
            points << m_cueButton->mapFromParent(m_painter.boxOf(*m_beat.cue->goal).center().toPoint());
        }
        return points;
    };
    return {.widget = m_cueButton,
            .words = {translated(m_beat.cue->prompt)},
            .places = places,
            .carried = m_beat.tableaux.back().figures[m_beat.cue->figure].picture};
}

bool SceneView::isAtGoal(QPointF point) const
{
    if (!m_beat.cue || !m_beat.cue->goal) {
        return false;
    }
    const QRectF goal = m_painter.boxOf(*m_beat.cue->goal);
    return targetRound(goal).contains(point) &&
           QLineF(point, goal.center()).length() < QLineF(point, cueBox().center()).length();
}

bool SceneView::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (!mouse || !m_beat.cue) {
        return false;
    }
    if (!m_beat.cue->goal) {
        // To pull at it does as well as a tap.
        const bool isPulled = mouse->isEndEvent() && !m_cueButton->rect().contains(mouse->position().toPoint());
        if (isPulled) {
            m_cueButton->setDown(false);
            emit cueDone();
        }
        return isPulled;
    }
    const QPointF point = m_cueButton->mapToParent(mouse->position());
    if (mouse->isBeginEvent() && mouse->button() == Qt::LeftButton) {
        skipToEnd();
        m_pressedAt = point;
    } else if (mouse->isEndEvent()) {
        letGo(point);
    } else if (m_pressedAt) {
        m_held = {m_beat.cue->figure, cueBox().translated(point - *m_pressedAt)};
        update();
    }
    return true;
}

void SceneView::letGo(QPointF point)
{
    if (!std::exchange(m_pressedAt, std::nullopt) || !m_beat.cue) {
        return;
    }
    const bool isTap = m_cueButton->geometry().contains(point.toPoint());
    if (isAtGoal(point) || (isTap && m_lifted)) {
        emit cueDone();
        return;
    }
    m_lifted = isTap;
    m_held = {m_beat.cue->figure, cueBox().translated(0, isTap ? -cueBox().height() / 6 : 0)};
    update();
    if (!isTap) {
        emit cueMissed();
    }
}

void SceneView::mousePressEvent(QMouseEvent* event)
{
    event->accept();
}

void SceneView::mouseReleaseEvent(QMouseEvent* event)
{
    if (isAtGoal(event->position())) {
        emit cueDone();
    } else if (const std::optional<std::size_t> figure = m_painter.figureAt(tableau(), event->position())) {
        m_poked = *figure;
        m_hop.stop();
        m_painter.setPoke({{m_poked}});
        if (m_motion) {
            m_hop.start();
        }
        update();
        emit poked();
    } else if (m_painter.frame().contains(event->position().toPoint())) {
        sparkle(this, event->position(), m_motion);
        emit poked();
    }
}

void SceneView::paintEvent(QPaintEvent* /*event*/)
{
    if (m_painter.frame().isEmpty()) {
        return;
    }
    QPainter painter(this);
    if (isMoving()) {
        m_painter.paintChange(painter, m_beat.tableaux[m_index - 1], tableau(), m_animation.currentValue().toReal(),
                              m_held);
    } else {
        m_painter.paintRest(painter, tableau(), m_beat.cue, m_held);
    }
}

void SceneView::resizeEvent(QResizeEvent* /*event*/)
{
    m_held.reset();
    m_pressedAt.reset();
    m_painter = ScenePainter(m_beat.scenery, size());
    m_painter.prepare(m_beat, devicePixelRatio());
    placeCueButton();
}

} // namespace rookling
