#include "board/board_painter.h"

#include "board/board_ground.h"
#include "board/mark_shapes.h"
#include "content/journey.h"
#include "widgets/theme.h"

#include <QPainter>

namespace rookling {
namespace {

constexpr BoardColors paperColors{theme::white, theme::white, theme::white};

class ScenePainter {
public:
    ScenePainter(QPainter& painter, const QRect& bounds, const BoardScene& scene, const QRegion& dirty)
        : m_painter(painter), m_scene(scene), m_geometry(bounds, scene.bottom, scene.coordinates, scene.size),
          m_colors(scene.onPaper ? paperColors : colorsOf(scene.look.board, scene.land)),
          m_dirtyFrame(dirty - m_geometry.squares())
    {
        const int reach = scene.tremble == 0 ? 0 : m_geometry.squareSize() / 10;
        for (const Square square : SquareSet::all()) {
            if (m_geometry.has(square) &&
                dirty.intersects(m_geometry.rectOf(square).toRect().adjusted(-reach, -reach, reach, reach))) {
                m_visible |= square;
            }
        }
    }

    void paint()
    {
        if (!m_dirtyFrame.isEmpty()) {
            m_painter.save();
            if (!m_scene.onPaper) { // Most of its area lies under the squares. A pixel more leaves no seam.
                m_painter.setClipRect(m_dirtyFrame.boundingRect().adjusted(-1, -1, 1, 1), Qt::IntersectClip);
            }
            paintFrame();
            m_painter.restore();
        }
        m_painter.setRenderHint(QPainter::Antialiasing);
        if (m_scene.onPaper) {
            m_painter.fillRect(m_geometry.squares(), m_colors.light);
            mark(~SquareSet::lightSquares(), shapes::hatching);
            mark(m_scene.position.occupied() | m_scene.quietTargets | m_scene.marks.crossed, shapes::clearing);
            m_painter.setPen(QPen(Qt::black, 0.8));
            m_painter.setBrush(Qt::NoBrush);
            m_painter.drawRect(m_geometry.squares());
        } else {
            ground::paintSquares(m_painter, m_geometry, m_colors, m_visible);
            if (m_scene.showsHomes) {
                ground::paintHomes(m_painter, m_geometry, m_scene.look.board,
                                   m_visible - (m_scene.position.occupied() - m_scene.vacated));
            }
        }
        paintUnderPieces();
        for (const Square square : (m_scene.position.occupied() & m_visible) - m_scene.vacated) {
            paintStanding(square);
        }
        paintOverPieces();
        m_painter.setRenderHint(QPainter::SmoothPixmapTransform);
        for (const Speck& speck : m_scene.specks) {
            paintSpeck(speck);
        }
        for (const LoosePiece& loose : m_scene.loose) {
            paintPiece(loose, false);
        }
    }

private:
    template <typename Shape> void mark(SquareSet squares, Shape shape)
    {
        for (const Square square : squares& m_visible) {
            shape(m_painter, m_geometry.rectOf(square));
        }
    }

    /// For the marks that a carried piece passes over, frame after frame.
    static auto cached(const char* name, void (*shape)(QPainter&, const QRectF&))
    {
        return [name, shape](QPainter& painter, const QRectF& square) { art::drawOnce(painter, name, shape, square); };
    }

    void paintFrame()
    {
        const QRectF frame = m_geometry.frame();
        const qreal border = m_geometry.squares().left() - frame.left();
        m_painter.setRenderHint(QPainter::Antialiasing);
        m_painter.setPen(m_scene.onPaper ? QPen(Qt::NoPen) : QPen(m_colors.frame.darker(125), 2));
        m_painter.setBrush(m_colors.frame);
        m_painter.drawRoundedRect(frame.adjusted(1, 1, -1, -1), border, border);
        if (!m_scene.coordinates) {
            return;
        }
        if (!m_scene.onPaper) {
            ground::paintCorners(m_painter, m_geometry, m_scene.look.board);
        }
        m_painter.setFont(theme::boldOfAbout(m_painter.font(), border * 0.66));
        m_painter.setPen(m_scene.onPaper ? QColor(Qt::black) : theme::white);
        for (int index = 0; index < m_scene.size; ++index) {
            const QRectF square = m_geometry.rectOf(squareAt(index, index));
            const int centred = Qt::AlignCenter | Qt::TextDontClip;
            m_painter.drawText(QRectF(square.left(), m_geometry.squares().bottom(), square.width(), border), centred,
                               QChar(u'a' + index));
            m_painter.drawText(QRectF(frame.left() + 1, square.top(), border, square.height()), centred,
                               QChar(u'1' + index));
        }
    }

    void paintUnderPieces()
    {
        const BoardMarks& marks = m_scene.marks;
        mark(marks.finishLine, cached("finish line", shapes::finishLine));
        mark(marks.field, cached("field", shapes::field));
        if (m_scene.lastMove) {
            mark({m_scene.lastMove->from(), m_scene.lastMove->to()}, cached("dashed frame", shapes::dashedFrame));
        }
        mark(marks.fence, art::named("art/fence"));
        mark(marks.flags, art::named("tale/flag"));
        mark(marks.framed | setOf(m_scene.selected), cached("solid frame", shapes::solidFrame));
        mark(marks.startled, cached("burst", shapes::burst));
        mark(marks.lit, cached("glow", shapes::glow));
        const QStringList& walls = m_scene.props.walls;
        for (const Square square : marks.walls& m_visible) {
            paintProp(square, walls[(fileOf(square) + rankOf(square)) % walls.size()], 0.96);
        }
        for (const Square square : marks.stars& m_visible) {
            paintProp(square, m_scene.props.picture, 0.78);
        }
        mark(m_scene.captureTargets, cached("ring", shapes::ring));
    }

    void paintProp(Square square, const QString& picture, qreal share)
    {
        const qreal side = qRound(m_geometry.squareSize() * share);
        const bool isPoked = m_scene.marks.poked.contains(square);
        m_painter.save();
        m_painter.translate(m_geometry.rectOf(square).center());
        m_painter.rotate(isPoked ? m_scene.tremble : 0);
        m_painter.setRenderHint(QPainter::SmoothPixmapTransform, isPoked);
        art::draw(m_painter, picture, {-side / 2, -side / 2, side, side});
        if (isPoked) {
            art::draw(m_painter, "tale/heart", {side / 6, -side / 2, side / 3, side / 3});
        }
        m_painter.restore();
    }

    void paintOverPieces()
    {
        const BoardMarks& marks = m_scene.marks;
        mark(m_scene.quietTargets, cached("dot", shapes::dot));
        mark(marks.shape, shapes::diamond);
        for (const Drawing& each : marks.drawings) {
            shapes::drawing(m_painter, m_geometry.rectOf(each.from), m_geometry.rectOf(each.to), each.ink);
        }
        for (const Attack& threat : marks.threats) {
            shapes::threatArrow(m_painter, m_geometry.rectOf(threat.from), m_geometry.rectOf(threat.to));
        }
        for (const Attack& arrow : marks.arrows) {
            shapes::moveArrow(m_painter, m_geometry.rectOf(arrow.from), m_geometry.rectOf(arrow.to));
        }
        mark(marks.crossed - m_scene.position.occupied(), shapes::cross);
        mark(marks.crossed & m_scene.position.occupied(), shapes::crossedFrame);
        mark(marks.endangered - m_scene.vacated, cached("warning", shapes::warningBadge));
        mark(marks.prizes, shapes::starBadge);
        mark(marks.doubted - m_scene.vacated, shapes::questionBadge);
        mark(marks.crowned - m_scene.vacated, art::scene(1, {{"art/crown", {0, -0.29}, 0.44}}));
        mark(setOf(m_scene.cursor), cached("corners", shapes::corners));
    }

    void paintStanding(Square square)
    {
        const BoardMarks& marks = m_scene.marks;
        LoosePiece piece{*m_scene.position.pieceAt(square), BoardGeometry::placeOf(square)};
        if ((marks.crowned | (marks.poked - marks.endangered)).contains(square)) {
            piece.face = art::Face::Cheering;
        } else if (marks.endangered.contains(square)) {
            piece.face = art::Face::Scared;
        } else if (m_scene.selected == square || marks.lit.contains(square)) {
            piece.face = art::Face::Bright;
        }
        piece.angle = marks.trembling().contains(square) ? m_scene.tremble : 0;
        paintPiece(piece, marks.startled.contains(square) && piece.piece.type == PieceType::King);
    }

    /// Each is drawn at one size and then scaled, so that no frame has to rasterise anything.
    void paintSpeck(const Speck& speck)
    {
        const qreal side = m_geometry.squareSize() * 0.5;
        m_painter.save();
        m_painter.translate(m_geometry.rectAt(speck.place).center() + speck.offset * m_geometry.squareSize());
        m_painter.scale(speck.size, speck.size);
        art::draw(m_painter, speck.picture, {-side / 2, -side / 2, side, side});
        m_painter.restore();
    }

    void paintPiece(const LoosePiece& loose, bool startled)
    {
        QRectF rect = m_geometry.rectAt(loose.place);
        const bool upsideDown = m_scene.faceToFace && loose.piece.color != m_scene.bottom;
        // No hop leaves the frame.
        const qreal room =
            upsideDown ? m_geometry.frame().bottom() - rect.bottom() : rect.top() - m_geometry.frame().top();
        const qreal lift = std::min(loose.lift * rect.height(), std::max(0.0, room + rect.height() * 0.08));
        m_painter.save();
        m_painter.setOpacity(loose.opacity);
        m_painter.translate(rect.center());
        m_painter.rotate(upsideDown ? 180 : 0);
        m_painter.translate(0, -lift);
        m_painter.rotate(loose.angle);
        m_painter.scale(loose.scale.width(), loose.scale.height());
        m_painter.setRenderHint(QPainter::SmoothPixmapTransform, loose.angle != 0 || loose.scale != QSizeF(1, 1));
        rect.setSize(rect.size() * (loose.lifted ? liftedScale : 1));
        rect.moveCenter({});
        if (startled) {
            art::draw(m_painter, art::pieceName(loose.piece, m_scene.look.pieces, true), rect);
        } else {
            art::drawPiece(m_painter, loose.piece, m_scene.look.pieces, loose.face, rect);
        }
        m_painter.restore();
    }

    QPainter& m_painter;
    const BoardScene& m_scene;
    BoardGeometry m_geometry;
    BoardColors m_colors;
    QRegion m_dirtyFrame;
    SquareSet m_visible;
};

} // namespace

BoardColors colorsOf(BoardStyle style, const Land* land)
{
    if (style == BoardStyle::Storybook && land != nullptr && land->boardColours.size() == 3) {
        return {QColor(land->boardColours[0]), QColor(land->boardColours[1]), QColor(land->boardColours[2])};
    }
    // Each frame is dark enough for white coordinates at 4.5:1.
    switch (style) {
    case BoardStyle::Storybook: return {QColor(0xf7efd2), QColor(0x9cc98a), QColor(0x4f7f4c)};
    case BoardStyle::Seaside: return {QColor(0xfcefcb), QColor(0x7ccbd3), QColor(0x25728a)};
    case BoardStyle::Snowy: return {QColor(0xf3f6fc), QColor(0xa3bce6), QColor(0x4a649e)};
    case BoardStyle::Classic: break;
    }
    return {QColor(0xf1dfbd), QColor(0xbb8f66), QColor(0x6e4a2f)};
}

void paintBoard(QPainter& painter, const QRect& bounds, const BoardScene& scene, const QRegion& dirty)
{
    painter.save();
    ScenePainter(painter, bounds, scene, dirty.isEmpty() ? QRegion(bounds) : dirty).paint();
    painter.restore();
}

} // namespace rookling
