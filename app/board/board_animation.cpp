#include "board/board_animation.h"

#include "board/board_changes.h"

#include <QLineF>

#include <numbers>

namespace rookling {
namespace {

using std::numbers::pi;

constexpr int cheerMilliseconds = 650;
/// A piece that is dropped on its square has no way left to go, and only lands.
constexpr int landingMilliseconds = 280;

/// `candidates` must not be empty.
Square nearestTo(Square square, SquareSet candidates)
{
    const auto distance = [square](Square other) {
        return QLineF(BoardGeometry::placeOf(square), BoardGeometry::placeOf(other)).length();
    };
    Square nearest = candidates.first();
    for (const Square candidate : candidates) {
        nearest = distance(candidate) < distance(nearest) ? candidate : nearest;
    }
    return nearest;
}

} // namespace

BoardAnimation::BoardAnimation(QObject* parent) : QObject(parent)
{
    m_time.setStartValue(0.0);
    m_time.setEndValue(1.0);
    connect(&m_time, &QVariantAnimation::valueChanged, this, &BoardAnimation::advanced);
    connect(&m_time, &QVariantAnimation::finished, this, &BoardAnimation::stop);
}

void BoardAnimation::start(const Position& before, const Position& after, const std::optional<Drop>& drop,
                           Manner manner)
{
    stop();
    const SquareSet changed = changedSquares(before, after) | (drop ? SquareSet(drop->from) : SquareSet());
    SquareSet left = before.occupied() & changed;
    for (const Square to : after.occupied() & changed) {
        const Piece piece = *after.pieceAt(to);
        SquareSet origins = left & before.pieces(piece.color, piece.type);
        if (const SquareSet ofItsColor = left & before.pieces(piece.color);
            origins.empty() && !ofItsColor.hasSeveral()) {
            origins = ofItsColor; // A promotion, or one taken back.
        }
        if (origins.any()) {
            const Square from = nearestTo(to, origins);
            left -= from;
            m_walks.push_back({*before.pieceAt(from), piece,
                               drop && drop->from == from ? drop->place : BoardGeometry::placeOf(from), to});
        }
    }
    for (const Square square : left) {
        m_leaving.push_back(
            {*before.pieceAt(square), drop && drop->from == square ? drop->place : BoardGeometry::placeOf(square)});
    }
    // More than castling changes in a new game, or in a jump through the moves.
    m_isLively = manner.lively && before != after && !m_walks.empty() && m_walks.size() + m_leaving.size() <= 2;
    if (m_isLively) {
        enliven(!m_leaving.empty());
        m_leaving.resize(manner.showsCaptured ? m_leaving.size() : 0);
    }
    m_walkMilliseconds = Gait().milliseconds;
    for (const Walk& walk : m_walks) {
        m_walkMilliseconds = std::max(m_walkMilliseconds, walk.gait.milliseconds);
    }
    if (isRunning()) {
        m_time.setDuration(m_walkMilliseconds + (std::ranges::any_of(m_walks, &Walk::cheers) ? cheerMilliseconds : 0));
        m_time.start();
    }
}

void BoardAnimation::enliven(bool captures)
{
    const bool castles = m_walks.size() == 2 && m_walks[0].arrives.color == m_walks[1].arrives.color;
    for (Walk& walk : m_walks) {
        walk.gait = castles && walk.leaves.type == PieceType::Rook ? Gait::leap() : Gait::of(walk.leaves.type);
        walk.cheers = captures || castles || (walk.leaves.type == PieceType::Pawn && walk.arrives != walk.leaves);
        if (QLineF(walk.from, BoardGeometry::placeOf(walk.to)).length() < 0.8) {
            walk.gait.milliseconds = landingMilliseconds;
        }
    }
}

void BoardAnimation::stop()
{
    m_time.stop();
    m_walks.clear();
    m_leaving.clear();
    emit advanced();
}

void BoardAnimation::applyTo(BoardScene& scene) const
{
    const qreal time = m_time.currentTime();
    const qreal cheered = std::max(0.0, (time - m_walkMilliseconds) / cheerMilliseconds);
    for (LoosePiece leaving : m_leaving) {
        // A character waits to be reached, and then bounces off for its cookies.
        leaving.opacity = 1 - (m_isLively ? cheered : time / m_walkMilliseconds);
        leaving.face = m_isLively ? art::Face::Bright : art::Face::Plain;
        leaving.lift = 1.1 * std::sin(cheered * pi / 2);
        leaving.angle = 200 * cheered;
        leaving.scale *= 1 - cheered / 2;
        scene.loose.push_back(leaving);
    }
    for (const Walk& walk : m_walks) {
        scene.vacated |= walk.to;
        const auto poseAt = [&](qreal done) {
            return walk.gait.poseAt(walk.leaves, walk.from, BoardGeometry::placeOf(walk.to), std::clamp(done, 0.0, 1.0),
                                    scene.bottom);
        };
        if (cheered > 0 && walk.cheers) {
            applyCheer(walk, cheered, scene);
            continue;
        }
        const qreal done = time / walk.gait.milliseconds;
        for (int puff = 1; puff <= 3 && !walk.gait.trail.isEmpty() && done < 1; ++puff) {
            const LoosePiece earlier = poseAt(done - 0.13 * puff);
            scene.specks.push_back(
                {walk.gait.trail, earlier.place, {0, 0.25 - earlier.lift}, std::sin(pi * done) * (1.5 - puff / 4.0)});
        }
        scene.loose.push_back(poseAt(done));
        if (m_isLively && done < 1) {
            scene.loose.back().face = art::Face::Bright;
        } else {
            scene.loose.back().piece = walk.arrives;
        }
    }
}

/// Two hops for joy in a ring of sparkles. A new piece grows out of its pawn first.
void BoardAnimation::applyCheer(const Walk& walk, qreal done, BoardScene& scene)
{
    LoosePiece loose{walk.arrives, BoardGeometry::placeOf(walk.to)};
    loose.face = art::Face::Cheering;
    loose.lift = 0.24 * std::abs(std::sin(2 * pi * done));
    loose.angle = 10 * std::sin(2 * pi * done);
    const bool isNew = walk.arrives != walk.leaves;
    loose.scale *= isNew ? 0.4 + 0.6 * QEasingCurve(QEasingCurve::OutElastic).valueForProgress(done) : 1;
    scene.loose.push_back(loose);
    const int sparkles = isNew ? 10 : 5;
    for (int index = 0; index < sparkles; ++index) {
        const qreal turn = 2 * pi * index / sparkles + done;
        const QPointF offset = QPointF(std::sin(turn), -std::cos(turn)) * (0.35 + (isNew ? 0.6 : 0.4) * done);
        scene.specks.push_back({"art/sparkle", loose.place, offset, std::sin(pi * done)});
    }
}

} // namespace rookling
