#pragma once

#include <QWidget>

class QButtonGroup;
class QPainterPath;

namespace rookling {

class StopButton;

/// A meadow with a path that winds from stop to stop. All stops are in view at once, so nothing scrolls.
class PathMap : public QWidget {
    Q_OBJECT

public:
    PathMap();

    void addStop(StopButton* stop);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    int columns() const;
    QSizeF cellSize() const;
    /// 1 if the path runs to the right at this stop, else -1.
    int headingAt(int index) const;
    QPointF centreOf(int index) const;
    /// From the first stop to the one at `last`.
    QPainterPath pathTo(int last) const;
    void paintScenery(QPainter& painter) const;

    QList<StopButton*> m_stops;
    QButtonGroup* m_group;
};

} // namespace rookling
