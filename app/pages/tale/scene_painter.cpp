#include "pages/tale/scene_painter.h"

#include "widgets/art.h"
#include "widgets/theme.h"

#include <QEasingCurve>
#include <QPainter>
#include <QPainterPath>
#include <QSvgRenderer>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace rookling {
namespace {

using Gesture = StageFigure::Gesture;

/// How far down its picture a figure's feet are.
constexpr qreal footLine = 0.92;
constexpr qreal boardFront = 94;
constexpr qreal borderWidth = 1;

/// The width and depth of a square in the front row.
QSizeF squareSizeOf(const BoardPatch& board)
{
    const qreal depth = std::min(13.5, 71.0 / board.ranks());
    return {std::min(depth * 1.55, 150.0 / board.files()), depth};
}

QPainterPath roundedFrame(const QRectF& frame, qreal inset)
{
    const qreal radius = frame.height() / 16 - inset;
    QPainterPath path;
    path.addRoundedRect(frame.adjusted(inset, inset, -inset, -inset), radius, radius);
    return path;
}

/// A figure at one instant.
struct Pose {
    QString picture;
    /// The picture is rasterised at this size only, however it grows or shrinks on the way.
    QSizeF restingSize;
    QRectF box;
    /// Whatever is deeper is painted later.
    qreal depth = 0;
    qreal scale = 1;
    qreal degrees = 0;
};

qreal depthOf(const StageFigure& figure, const QRectF& box)
{
    return figure.place.inFront ? std::numeric_limits<qreal>::max() : box.bottom();
}

Pose poseOf(const StageFigure& figure, const QRectF& from, const QRectF& to, qreal progress)
{
    const qreal eased = QEasingCurve(QEasingCurve::InOutSine).valueForProgress(progress);
    const qreal arc = std::sin(progress * std::numbers::pi);
    const QRectF box(from.topLeft() + (to.topLeft() - from.topLeft()) * eased,
                     from.size() + (to.size() - from.size()) * eased);
    Pose pose{figure.picture, to.size(), box, depthOf(figure, box)};
    const auto lift = [&pose](qreal heights) { pose.box.translate(0, -heights * pose.box.height()); };
    switch (figure.gesture) {
    case Gesture::Still: break;
    case Gesture::Slide: pose.degrees = 4 * arc * std::sin(progress * 5 * std::numbers::pi); break;
    case Gesture::Fly: pose.degrees = 360 * eased; [[fallthrough]];
    case Gesture::Jump:
        lift(arc);
        pose.depth += arc * box.height();
        break;
    case Gesture::Appear:
        pose = {figure.picture, to.size(), to, depthOf(figure, to),
                QEasingCurve(QEasingCurve::OutBack).valueForProgress(progress)};
        break;
    case Gesture::Vanish: pose.scale = std::min(1.0, 3 * (1 - progress)); break;
    case Gesture::Hop: lift(0.2 * std::abs(std::sin(progress * 2 * std::numbers::pi))); break;
    case Gesture::Shake: pose.degrees = 12 * arc * std::sin(progress * 6 * std::numbers::pi); break;
    case Gesture::Spin: pose.degrees = 360 * eased; break;
    }
    return pose;
}

/// Adds the pose of the figure at `index`, with its answer to a poke.
void addPose(std::vector<Pose>& poses, Pose pose, std::size_t index, const std::optional<ScenePainter::Poke>& poke)
{
    if (poke && poke->figure == index) {
        const qreal side = pose.box.width();
        pose.box.translate(0, -0.2 * side * std::abs(std::sin(poke->progress * 2 * std::numbers::pi)));
        const QRectF heart(pose.box.topLeft() + QPointF(0.7, -0.1) * side, pose.restingSize * 0.4);
        poses.push_back({"tale/heart", heart.size(), heart, std::numeric_limits<qreal>::max()});
    }
    poses.push_back(std::move(pose));
}

void paintPoses(QPainter& painter, std::vector<Pose> poses)
{
    std::ranges::stable_sort(poses, {}, &Pose::depth);
    for (const Pose& pose : poses) {
        painter.save();
        if (const qreal scale = pose.scale * pose.box.width() / pose.restingSize.width();
            !qFuzzyCompare(scale, 1) || !qFuzzyIsNull(pose.degrees)) {
            painter.setRenderHint(QPainter::SmoothPixmapTransform);
            painter.translate(pose.box.center());
            painter.rotate(pose.degrees);
            painter.scale(scale, scale);
            painter.translate(-pose.restingSize.width() / 2, -pose.restingSize.height() / 2);
        } else {
            painter.translate(pose.box.topLeft().toPoint());
        }
        art::draw(painter, pose.picture, {{}, pose.restingSize});
        painter.restore();
    }
}

/// Blue on white, which shows on snow, grass and the night sky alike.
void paintRing(QPainter& painter, const QRectF& ring, qreal width, Qt::PenStyle style)
{
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme::white, width * 2));
    painter.drawEllipse(ring);
    painter.setPen(QPen(theme::focus, width, style, Qt::RoundCap));
    painter.drawEllipse(ring);
}

} // namespace

ScenePainter::ScenePainter(Scenery scenery, QSize room)
    : m_scenery(std::move(scenery)), m_frame({}, stageSize.toSize().scaled(room, Qt::KeepAspectRatio))
{
    m_frame.moveCenter(QRect({}, room).center());
    m_inside = QRegion(roundedFrame(m_frame, borderWidth * unit()).toFillPolygon().toPolygon());
}

QPointF ScenePainter::boardPoint(qreal file, qreal rank) const
{
    const BoardPatch board = m_scenery.board.value_or(BoardPatch());
    const QSizeF square = squareSizeOf(board);
    const qreal back = (rank - rankOf(board.nearLeft)) * square.height();
    const qreal across = (file - fileOf(board.nearLeft) - board.files() / 2.0) * square.width();
    // The board narrows with distance.
    return m_frame.topLeft() + QPointF(stageSize.width() / 2 + across * (1 - back / 400), boardFront - back) * unit();
}

QPointF ScenePainter::middleOf(Square square) const
{
    return boardPoint(fileOf(square) + 0.5, rankOf(square) + 0.5);
}

QPolygonF ScenePainter::outlineOf(Square square) const
{
    const int file = fileOf(square);
    const int rank = rankOf(square);
    return QList{boardPoint(file, rank), boardPoint(file + 1, rank), boardPoint(file + 1, rank + 1),
                 boardPoint(file, rank + 1)};
}

QRectF ScenePainter::boxOf(const StagePlace& place) const
{
    QPointF feet = m_frame.topLeft() + place.feet * unit();
    qreal size = place.size * unit();
    if (place.square) {
        const QPolygonF outline = outlineOf(*place.square);
        feet = boardPoint(fileOf(*place.square) + 0.5, rankOf(*place.square) + 0.2);
        size = outline[1].x() - outline[0].x();
    }
    return {feet.x() - size / 2, feet.y() - size * footLine, size, size};
}

std::optional<std::size_t> ScenePainter::figureAt(const Tableau& tableau, QPointF point) const
{
    std::optional<std::size_t> nearest;
    qreal nearestDepth = 0;
    for (std::size_t index = 0; index < tableau.figures.size(); ++index) {
        const StageFigure& figure = tableau.figures[index];
        if (const QRectF box = boxOf(figure.place);
            figure.shown && box.contains(point) && depthOf(figure, box) >= nearestDepth) {
            nearest = index;
            nearestDepth = depthOf(figure, box);
        }
    }
    return nearest;
}

void ScenePainter::prepare(const Beat& beat, qreal pixelRatio) const
{
    for (const Tableau& tableau : beat.tableaux) {
        for (const StageFigure& figure : tableau.figures) {
            if (figure.shown) {
                art::prepare(figure.picture, boxOf(figure.place).size(), pixelRatio);
            }
        }
    }
}

void ScenePainter::paintChange(QPainter& painter, const Tableau& from, const Tableau& to, qreal progress,
                               const std::optional<Held>& held)
{
    painter.save();
    paintGround(painter, to);
    std::vector<Pose> poses;
    for (std::size_t index = 0; index < to.figures.size(); ++index) {
        const StageFigure& figure = to.figures[index];
        if (!figure.shown && figure.gesture != Gesture::Vanish) {
            continue;
        }
        const QRectF start = boxOf(index < from.figures.size() ? from.figures[index].place : figure.place);
        addPose(poses, poseOf(figure, held && held->figure == index ? held->box : start, boxOf(figure.place), progress),
                index, m_poke);
    }
    paintPoses(painter, std::move(poses));
    painter.restore();
}

void ScenePainter::paintRest(QPainter& painter, const Tableau& tableau, const std::optional<Cue>& cue,
                             const std::optional<Held>& held)
{
    painter.save();
    paintGround(painter, tableau);
    const QList<QRectF> rings = cue ? ringsOf(*cue, tableau) : QList<QRectF>();
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0xff, 0xe2, 0x7a, 190));
    for (const QRectF& ring : rings) {
        painter.drawEllipse(ring);
    }
    std::vector<Pose> poses;
    for (std::size_t index = 0; index < tableau.figures.size(); ++index) {
        if (const StageFigure& figure = tableau.figures[index]; figure.shown) {
            const QRectF box = boxOf(figure.place);
            const bool isHeld = held && held->figure == index;
            addPose(poses,
                    {figure.picture, box.size(), isHeld ? held->box : box,
                     isHeld ? std::numeric_limits<qreal>::max() : depthOf(figure, box)},
                    index, m_poke);
        }
    }
    paintPoses(painter, std::move(poses));
    for (qsizetype index = 0; index < rings.size(); ++index) {
        paintRing(painter, rings[index], 0.8 * unit(), index == 0 ? Qt::SolidLine : Qt::DashLine);
    }
    painter.restore();
}

QList<QRectF> ScenePainter::ringsOf(const Cue& cue, const Tableau& tableau) const
{
    QList<QRectF> rings{boxOf(tableau.figures[cue.figure].place).marginsAdded(QMarginsF(1, 0, 1, 2) * unit())};
    if (cue.goal) {
        rings << (cue.goal->square ? outlineOf(*cue.goal->square).boundingRect() : boxOf(*cue.goal));
    }
    return rings;
}

void ScenePainter::paintGround(QPainter& painter, const Tableau& tableau)
{
    if (const qreal ratio = painter.device()->devicePixelRatio();
        m_background.isNull() || !qFuzzyCompare(m_background.devicePixelRatio(), ratio)) {
        m_background = QPixmap(m_frame.size() * ratio);
        m_background.setDevicePixelRatio(ratio);
        m_background.fill(theme::paper);
        QPainter still(&m_background);
        still.setRenderHint(QPainter::Antialiasing);
        still.translate(-m_frame.topLeft());
        paintLand(still);
        paintBoard(still);
    }
    painter.drawPixmap(m_frame.topLeft(), m_background);
    painter.setClipRegion(m_inside, Qt::IntersectClip);
    painter.setRenderHint(QPainter::Antialiasing);
    paintMarks(painter, tableau);
}

void ScenePainter::paintLand(QPainter& painter) const
{
    // A backdrop is three times as wide as high, with its horizon half-way down. A board pushes the horizon up.
    const qreal horizon = m_scenery.board ? boardPoint(0, rankOf(m_scenery.board->farRight) + 1).y() - 4 * unit()
                                          : m_frame.top() + 50 * unit();
    const qreal half = std::max(horizon - m_frame.top(), m_frame.width() / 6.0);
    const qreal left = QRectF(m_frame).center().x() - 3 * half;
    const qreal ground = m_frame.bottom() + 1 - horizon;
    const QPainterPath outline = roundedFrame(m_frame, borderWidth * unit() / 2);
    QSvgRenderer land(":/lands/" + m_scenery.land + ".svg");
    painter.setClipPath(outline);
    land.render(&painter, QRectF(left, horizon - half, 6 * half, 2 * half));
    painter.setClipRect(QRectF(left, horizon, 6 * half, ground), Qt::IntersectClip);
    land.render(&painter, QRectF(left, horizon - ground, 6 * half, 2 * ground));
    painter.setClipping(false);
    painter.strokePath(outline, QPen(theme::plumTint.edge, borderWidth * unit()));
}

void ScenePainter::paintBoard(QPainter& painter) const
{
    if (!m_scenery.board) {
        return;
    }
    const BoardPatch& board = *m_scenery.board;
    const QPolygonF rim(
        QList{outlineOf(board.nearLeft)[0], boardPoint(fileOf(board.farRight) + 1, rankOf(board.nearLeft)),
              outlineOf(board.farRight)[2], boardPoint(fileOf(board.nearLeft), rankOf(board.farRight) + 1)});
    for (const auto& [color, drop] : {std::pair(QColor(0x9a, 0x71, 0x4c), 1.4), {QColor(0xd9, 0xae, 0x7e), 0.0}}) {
        painter.setPen(QPen(color, 2.6 * unit(), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(color);
        painter.drawPolygon(rim.translated(0, drop * unit()));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0xf7, 0xef, 0xd2));
    painter.drawPolygon(rim);
    painter.setBrush(QColor(m_scenery.dark));
    for (const Square square : board.squares() - SquareSet::lightSquares()) {
        painter.drawPolygon(outlineOf(square));
    }
}

void ScenePainter::paintMarks(QPainter& painter, const Tableau& tableau) const
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::roseTint.edge);
    for (const Square square : tableau.checked) {
        painter.drawPolygon(outlineOf(square));
    }
    for (const Move move : tableau.trail) {
        paintTrail(painter, move);
    }
    for (const Square square : tableau.reach) {
        painter.setPen(QPen(theme::ink, 0.4 * unit()));
        painter.setBrush(theme::honey);
        painter.drawEllipse(middleOf(square), 3.2 * unit(), 2.3 * unit());
    }
    painter.setPen(QPen(theme::threat, 1.4 * unit(), Qt::SolidLine, Qt::RoundCap));
    for (const Square square : tableau.guarded) {
        for (const QPointF arm : {QPointF(3.5, 2.8) * unit(), QPointF(3.5, -2.8) * unit()}) {
            painter.drawLine(middleOf(square) - arm, middleOf(square) + arm);
        }
    }
}

/// Footprints, which tell of a move even if it was not seen being made. A knight's go round the corner.
void ScenePainter::paintTrail(QPainter& painter, Move move) const
{
    const int files = std::abs(fileOf(move.to()) - fileOf(move.from()));
    const int ranks = std::abs(rankOf(move.to()) - rankOf(move.from()));
    QPolygonF way(QList{middleOf(move.from()), middleOf(move.to())});
    if (files * ranks == 2) {
        way.insert(1, middleOf(files == 2 ? squareAt(fileOf(move.to()), rankOf(move.from()))
                                          : squareAt(fileOf(move.from()), rankOf(move.to()))));
    }
    QPen dots(theme::plum, 1.5 * unit(), Qt::SolidLine, Qt::RoundCap);
    dots.setDashPattern({0.01, 2});
    painter.setPen(dots);
    painter.drawPolyline(way);
}

} // namespace rookling
