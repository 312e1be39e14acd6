#include "board/board_animation.h"

#include <QLineF>

namespace rookling {
namespace {

SquareSet changedSquares(const Position& a, const Position& b)
{
    SquareSet changed = a.pieces(Color::White) ^ b.pieces(Color::White);
    for (const PieceType type : allPieceTypes) {
        changed |= a.pieces(type) ^ b.pieces(type);
    }
    return changed;
}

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

BoardAnimation::BoardAnimation()
{
    m_progress.setStartValue(0.0);
    m_progress.setEndValue(1.0);
    m_progress.setDuration(160);
    m_progress.setEasingCurve(QEasingCurve::OutQuad);
    connect(&m_progress, &QVariantAnimation::valueChanged, this, &BoardAnimation::advanced);
    connect(&m_progress, &QVariantAnimation::finished, this, &BoardAnimation::stop);
}

void BoardAnimation::start(const Position& before, const Position& after, const std::optional<Drop>& drop)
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
            m_glides.push_back({piece, drop && drop->from == from ? drop->place : BoardGeometry::placeOf(from), to});
        }
    }
    for (const Square square : left) {
        m_fading.push_back(
            {*before.pieceAt(square), drop && drop->from == square ? drop->place : BoardGeometry::placeOf(square)});
    }
    if (isRunning()) {
        m_progress.start();
    }
}

void BoardAnimation::stop()
{
    m_progress.stop();
    m_glides.clear();
    m_fading.clear();
    emit advanced();
}

void BoardAnimation::applyTo(BoardScene& scene) const
{
    const qreal done = m_progress.currentValue().toReal();
    for (LoosePiece fading : m_fading) {
        fading.opacity = 1 - done;
        scene.loose.push_back(fading);
    }
    for (const Glide& glide : m_glides) {
        scene.vacated |= glide.to;
        scene.loose.push_back({glide.piece, glide.from + (BoardGeometry::placeOf(glide.to) - glide.from) * done});
    }
}

} // namespace rookling
