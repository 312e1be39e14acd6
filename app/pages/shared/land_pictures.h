#pragma once

#include "widgets/art.h"

class QPainterPath;
class QWidget;

namespace rookling {

class JourneyProgress;
struct JourneyStop;
struct Land;
struct Player;

// How the journey looks, on the home screen and on the map.

QString landmarkOf(const Land& land);
/// One of the three things that stand about in a land; any `index` will do.
QString propOf(const Land& land, int index);

/// A land's sky and ground in a rounded frame. It is drawn once, with all that stands still in it.
class Backdrop {
public:
    explicit Backdrop(const Land& land) : m_land(&land) {}

    /// How far down in a frame of this size the open ground begins.
    static qreal groundIn(QSizeF frame);
    /// Fills the widget that `painter` paints. `name` tells `scenery` from any other in this land.
    void paint(QPainter& painter, const QWidget& widget, const QString& name,
               const std::function<void(QPainter&)>& scenery);
    /// Begins that on another thread, so `scenery` must own all that it reads.
    void prepare(const QWidget& widget, const QString& name, const std::function<void(QPainter&)>& scenery);

private:
    QString nameFor(const QWidget& widget, const QString& name) const;
    art::Picture pictureFor(const QWidget& widget, const std::function<void(QPainter&)>& scenery) const;

    const Land* m_land;
    art::LargePicture m_picture;
};

/// A sandy path with pebbles, which is golden along `walked`.
void paintPath(QPainter& painter, const QPainterPath& whole, const QPainterPath& walked, qreal breadth);

/// A stop as one player sees it: its picture on a disc. A ring fills as its steps are done, and a star marks it at the
/// end. At her own stop the disc is golden, with her picture and a play button.
struct StopPicture {
    static StopPicture of(const JourneyStop& stop, const JourneyProgress& onJourney, const Player& player);

    QString picture;
    int stepsDone = 0;
    int steps = 1;
    /// Her picture; empty at every stop but her own.
    QString playerPicture;

    bool isHere() const { return !playerPicture.isEmpty(); }
    /// What stands on the disc reaches a fifth of its width beyond it at either side.
    void paint(QPainter& painter, const QRectF& disc, bool lit = false) const;
};

} // namespace rookling
