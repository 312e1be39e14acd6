#pragma once

#include "pages/shared/land_pictures.h"

#include <QWidget>

class QButtonGroup;

namespace rookling {

class StopButton;

/// One land, with a path that winds up from stop to stop and on to its landmark. Nothing scrolls.
class LandMap : public QWidget {
    Q_OBJECT

public:
    explicit LandMap(const Land& land);

    /// `walked` tells whether the child has come this far.
    void addStop(StopButton* stop, bool walked);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    int rows() const;
    int columns() const;
    QSizeF cellSize() const;
    /// 1 if the path runs to the right at this stop, else -1.
    int headingAt(int index) const;
    QRectF cellOf(int index) const;
    /// The landmark follows the stops.
    QPointF centreOf(int index) const;
    QRectF landmark() const;
    /// From the first stop to the one at `last`.
    QPainterPath pathTo(int last) const;
    void paintScenery(QPainter& painter) const;

    const Land& m_land;
    Backdrop m_backdrop;
    QList<StopButton*> m_stops;
    int m_lastWalked = 0;
    QButtonGroup* m_group;
};

} // namespace rookling
