#pragma once

#include "pages/tale/scene_painter.h"
#include "widgets/screen.h"

#include <QVariantAnimation>

namespace rookling {

class Pressable;

/// Plays one beat of the tale, and then waits for the child to do what its cue asks. The cue's figure is a button, so
/// the keyboard and a screen reader press it where a finger taps or drags.
class SceneView : public QWidget {
    Q_OBJECT

public:
    explicit SceneView(QWidget* parent = nullptr);

    /// Without motion, the beat is shown as it ends.
    void play(const Beat& beat, bool motion);
    /// While a sentence is being heard, a pause waits for its end.
    void setSentenceRunning(bool running);
    /// What the hand shows for the beat's cue; one without a widget if there is no cue.
    NextStep cueStep() const;
    bool isMoving() const { return m_animation.state() == QAbstractAnimation::Running; }
    /// The tableau that is showing, or on its way.
    const Tableau& tableau() const { return m_beat.tableaux[m_index]; }

signals:
    void cueDone();
    /// The figure was let go somewhere else, and has gone back.
    void cueMissed();
    void moved(bool gaveCheck);
    /// Something was tapped that the cue is not about.
    void poked();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void advance();
    void skipToEnd();
    void placeCueButton();
    QRectF cueBox() const;
    bool isAtGoal(QPointF point) const;
    void letGo(QPointF point);

    Beat m_beat{{}, {}, {Tableau()}};
    std::size_t m_index = 0;
    ScenePainter m_painter{{}, {}};
    QVariantAnimation m_animation;
    QVariantAnimation m_hop;
    std::size_t m_poked = 0;
    bool m_motion = true;
    bool m_isSentenceRunning = false;
    Pressable* m_cueButton;

    std::optional<ScenePainter::Held> m_held;
    std::optional<QPointF> m_pressedAt;
    /// As on the board, a tap lifts the figure, and a tap on its goal then moves it.
    bool m_lifted = false;
};

} // namespace rookling
