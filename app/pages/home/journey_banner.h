#pragma once

#include "pages/shared/land_pictures.h"
#include "widgets/pressable.h"

namespace rookling {

/// A stretch of the journey as one big button: the stops just passed, the child at her own, and those to come before
/// the land's landmark.
class JourneyBanner : public Pressable {
    Q_OBJECT

public:
    JourneyBanner(const QString& title, const JourneyProgress& onJourney, const Player& player);

    /// The middle of the play button at her stop.
    QPoint playButton() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// The measure of all that stands in the land.
    qreal unit() const;
    /// `share` runs from 0, where the path comes in, to 1 at the far edge.
    QPointF onPath(qreal share) const;
    QPainterPath pathTo(qreal share) const;
    /// Where on the path the stop at `index` lies.
    qreal shareOf(qsizetype index) const;
    /// `lift` above the path and `size` are in units.
    QRectF square(qreal share, qreal lift, qreal size) const;
    void paintScenery(QPainter& painter) const;

    const Land& m_land;
    Backdrop m_backdrop;
    QList<StopPicture> m_stops;
    qsizetype m_here = 0;
};

} // namespace rookling
