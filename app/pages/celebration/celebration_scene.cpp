#include "pages/celebration/celebration_scene.h"

#include "board/board_ground.h"
#include "widgets/fitted_text.h"
#include "widgets/theme.h"

#include <QEasingCurve>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace rookling {
namespace {

using std::numbers::pi;

/// Places are measured from the stage's middle, in its heights.
constexpr qreal stageAspect = 1.9;

/// How far a part of an act has got, which lasts from `from` to `to` of it.
qreal within(qreal done, qreal from, qreal to, QEasingCurve::Type curve = QEasingCurve::OutQuad)
{
    return QEasingCurve(curve).valueForProgress(std::clamp((done - from) / (to - from), 0.0, 1.0));
}

void paintRing(QPainter& painter, const QRectF& area)
{
    const qreal edge = area.width() / 22;
    painter.setPen(QPen(theme::honey, edge));
    painter.setBrush(theme::honeyTint.fill);
    painter.drawEllipse(area.adjusted(edge, edge, -edge, -edge));
}

class Theatre {
public:
    Theatre(QPainter& painter, const QRectF& bounds, const CelebrationScene& scene)
        : m_painter(painter), m_bounds(bounds), m_scene(scene),
          m_unit(std::min(bounds.height(), bounds.width() / stageAspect))
    {
    }

    /// In the theatre's heights, or with no `size` as large as there is room for. It is painted once, and then only
    /// copied.
    void paintBoard(qreal across, std::optional<qreal> size = std::nullopt) const
    {
        const qreal side = std::round(size ? *size * m_unit : std::min(m_bounds.height(), m_bounds.width()) * 0.97);
        const QPointF corner = m_bounds.center() + QPointF(across * m_unit - side / 2, -side / 2);
        const art::Picture board = [this](QPainter& painter, const QRectF& area) {
            rookling::paintBoard(painter, area.toRect(), m_scene.board);
        };
        m_scene.boardPicture.draw(m_painter, "board", board, {corner.toPoint(), QSizeF(side, side)});
    }

    void paintGivingUp(qreal done) const
    {
        const qreal come = within(done, 0, 0.35);
        paintBoard(-0.36 * come, 0.76);
        const qreal wave = done < 1 ? std::sin(done * 8 * pi) * 8 : 0;
        put(piece({opposite(m_scene.winner), PieceType::King}, art::Face::GivingUp), {1.6 - 1.12 * come, 0.05}, 0.8,
            wave);
    }

    void paintCrowning(qreal done) const
    {
        const qreal width = m_bounds.width() / 2;
        for (const qreal left : {0.0, width}) {
            art::draw(m_painter, "art/bunting", {m_bounds.left() + left, m_bounds.top(), width, width * 0.15});
        }
        paintBoard(-0.68, 0.48);
        const qreal bounce = std::abs(std::sin(within(done, 0.7, 1, QEasingCurve::Linear) * 2 * pi)) * 0.05;
        const QPointF head(0, -0.06 - bounce);
        put([](QPainter& painter, const QRectF& area) { art::drawOnce(painter, "golden ring", paintRing, area); }, head,
            0.57);
        put(art::named(m_scene.face), head, 0.44);
        const qreal fallen = within(done, 0.4, 0.72, QEasingCurve::OutBounce);
        put(art::named(m_scene.prize), head + QPointF(0, -0.25 - (1 - fallen) * (0.3 + m_bounds.height() / m_unit / 2)),
            0.27);

        runIn(art::named(m_scene.opponent), {0.7, -0.04}, 0.36, done, 0);
        runIn(art::named("art/coach-cheering"), {0.42, 0}, 0.24, done, 0.06);
        for (qreal across = -0.6; const PieceType type : {PieceType::Rook, PieceType::Knight, PieceType::Pawn,
                                                          PieceType::King, PieceType::Queen, PieceType::Bishop}) {
            runIn(piece({m_scene.winner, type}, art::Face::Cheering), {across, 0.36}, 0.25, done, std::abs(across) / 4);
            across += 0.24;
        }
        for (int index = 0; index < 8; ++index) {
            const qreal turn = 2 * pi * (index + 0.5) / 8;
            put(art::named("art/sparkle"), head + QPointF(std::sin(turn), -std::cos(turn) * 0.85) * 0.33, 0.07, 0,
                within(done, 0.65 + 0.03 * index, 0.78 + 0.03 * index, QEasingCurve::OutBack));
        }
    }

private:
    art::Picture piece(Piece which, art::Face face) const
    {
        return [which, face, style = m_scene.board.look.pieces](QPainter& painter, const QRectF& area) {
            art::drawPiece(painter, which, style, face, area);
        };
    }

    void put(const art::Picture& picture, QPointF place, qreal size, qreal angle = 0, qreal scale = 1) const
    {
        const qreal side = size * m_unit;
        m_painter.save();
        m_painter.setRenderHint(QPainter::Antialiasing, false); // It would take a slow path for what is turned.
        m_painter.setRenderHint(QPainter::SmoothPixmapTransform, std::round(angle) != 0);
        m_painter.translate((m_bounds.center() + place * m_unit).toPoint());
        m_painter.rotate(std::round(angle));
        m_painter.scale(scale, scale);
        picture(m_painter, {-side / 2, -side / 2, side, side});
        m_painter.restore();
    }

    /// From the nearer side, hopping, and with two more hops once she is crowned.
    void runIn(const art::Picture& picture, QPointF place, qreal size, qreal done, qreal delay) const
    {
        const qreal come = within(done, delay, delay + 0.4, QEasingCurve::Linear);
        const qreal outside = std::copysign(m_bounds.width() / m_unit / 2 + size, place.x());
        const qreal hop = std::sin(come * 5 * pi) + std::sin(within(done, 0.72, 1, QEasingCurve::Linear) * 2 * pi);
        put(picture, {outside + (place.x() - outside) * come, place.y() - 0.07 * std::abs(hop)}, size, 8 * hop);
    }

    QPainter& m_painter;
    QRectF m_bounds;
    const CelebrationScene& m_scene;
    qreal m_unit;
};

} // namespace

void CelebrationScene::paint(QPainter& painter, const QRectF& bounds, Act act, qreal done) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    const Theatre stage(painter, bounds, *this);
    switch (act) {
    case Act::Fence: stage.paintBoard(0); break;
    case Act::GivingUp: stage.paintGivingUp(done); break;
    case Act::Crowning: stage.paintCrowning(done); break;
    }
}

QImage CelebrationScene::picture(const QString& caption, const QFont& font) const
{
    const QRectF stage(0, 0, 1600, 900);
    QImage image(1600, 1040, QImage::Format_RGB32);
    image.fill(theme::paper);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    ground::surroundings(ground::surroundingsOf(board.look.board, board.land))(painter, stage);
    paint(painter, stage, Act::Crowning, 1);
    QFont large = theme::scaled(font, 1, QFont::Bold);
    large.setPixelSize(46);
    painter.setPen(theme::ink);
    text::draw(painter, {30, 905, 1540, 130}, caption, large, Qt::AlignCenter);
    painter.end();
    return image;
}

} // namespace rookling
