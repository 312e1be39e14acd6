#pragma once

#include "content/tale_scene.h"

#include <QPixmap>
#include <QRegion>

namespace rookling {

/// Paints the moments of one scene into a frame of the stage's proportions. What never moves is painted once.
class ScenePainter {
public:
    /// A figure that the child is holding, or has just let go.
    struct Held {
        std::size_t figure = 0;
        QRectF box;
    };

    /// A figure that has been tapped wears a heart, and hops while `progress` runs from 0 to 1.
    struct Poke {
        std::size_t figure = 0;
        qreal progress = 1;
    };

    /// The frame is as large as fits in the middle of `room`.
    ScenePainter(Scenery scenery, QSize room);

    const Scenery& scenery() const { return m_scenery; }
    QRect frame() const { return m_frame; }
    /// The square that the picture of a figure at `place` fills.
    QRectF boxOf(const StagePlace& place) const;

    /// The nearest of those whose picture lies there.
    std::optional<std::size_t> figureAt(const Tableau& tableau, QPointF point) const;
    void setPoke(std::optional<Poke> poke) { m_poke = poke; }

    /// Rasterises all who take part in `beat`, so that none of them holds up a frame by coming in.
    void prepare(const Beat& beat, qreal pixelRatio) const;
    /// The scene on its way from one tableau to the next, with `progress` from 0 to 1. A held figure sets out from
    /// where it is held.
    void paintChange(QPainter& painter, const Tableau& from, const Tableau& to, qreal progress,
                     const std::optional<Held>& held = std::nullopt);
    /// The scene at rest, with a ring round the figure that the cue is about and round its goal.
    void paintRest(QPainter& painter, const Tableau& tableau, const std::optional<Cue>& cue,
                   const std::optional<Held>& held = std::nullopt);

private:
    qreal unit() const { return m_frame.width() / stageSize.width(); }
    /// A point of the board, counted in squares from the near left corner of a1.
    QPointF boardPoint(qreal file, qreal rank) const;
    QPointF middleOf(Square square) const;
    QPolygonF outlineOf(Square square) const;

    void paintGround(QPainter& painter, const Tableau& tableau);
    void paintLand(QPainter& painter) const;
    void paintBoard(QPainter& painter) const;
    void paintMarks(QPainter& painter, const Tableau& tableau) const;
    void paintTrail(QPainter& painter, Move move) const;
    /// The figure that a cue is about, and its goal if it has one.
    QList<QRectF> ringsOf(const Cue& cue, const Tableau& tableau) const;

    Scenery m_scenery;
    QRect m_frame;
    /// The frame less its border, which figures pass under as they leave.
    QRegion m_inside;
    QPixmap m_background;
    std::optional<Poke> m_poke;
};

} // namespace rookling
