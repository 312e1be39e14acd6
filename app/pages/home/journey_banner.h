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
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// Where on the path the stop at `index` lies.
    qreal shareOf(qsizetype index) const;
    std::function<void(QPainter&)> scenery() const;

    const Land& m_land;
    Backdrop m_backdrop;
    QList<StopPicture> m_stops;
    qsizetype m_here = 0;
};

} // namespace rookling
