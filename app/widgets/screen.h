#pragma once

#include <QPointer>
#include <QWidget>

#include <functional>

namespace rookling {

/// The one thing on a screen that a child would do next, as the hand shows it.
struct NextStep {
    QPointer<QWidget> widget = {};
    /// What the coach says as the hand points: the first time, and the second if that differs. With none, it names the
    /// widget.
    QStringList words = {};
    /// Whether the child may well be thinking, so that the hand waits much longer.
    bool patient = false;
    /// The place in the widget to tap, or the two to move a piece between. Without this, the widget's middle.
    std::function<QList<QPoint>()> places = {};
    /// The picture of the piece that is moved.
    QString carried = {};
    /// Tells a screen reader that this is, or no longer is, the next step. Without this, the widget's description does.
    std::function<void(bool)> mark = {};

    /// Whether the hand shows it with hardly a wait.
    bool isUrgent = false;

    /// The words by which a screen reader's user knows it.
    static QString label();
};

/// A page or a sheet: what a child sees at one time. The Guide reads its introduction aloud when it appears, and points
/// at its next step.
class Screen : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// What it is for and what can be chosen.
    virtual QString introduction() const { return m_introduction; }
    void setIntroduction(const QString& words) { m_introduction = words; }
    /// Makes the introduction its accessible name, and then `words`.
    void introduceWithName(const QString& words) { m_introduction = accessibleName() + u'\n' + words; }
    /// The coach says nothing on such a screen, nor on any that lies over it.
    bool isForGrownUps() const { return m_forGrownUps; }
    void setForGrownUps() { m_forGrownUps = true; }

    const NextStep& nextStep() const { return m_nextStep; }
    void setNextStep(const NextStep& step);
    /// Whether another screen lies over this one, whose next step is then the only one.
    void setCovered(bool covered);

    /// Has `words` said on the screen that holds `part`.
    static void tell(QWidget* part, const QString& words);

signals:
    void nextStepChanged();
    void told(const QString& words);

private:
    void markNextStep(bool marked) const;

    QString m_introduction;
    bool m_forGrownUps = false;
    bool m_covered = false;
    NextStep m_nextStep;
};

} // namespace rookling
