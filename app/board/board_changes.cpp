#include "board/board_changes.h"

#include <cmath>

namespace rookling {
namespace {

SquareSet squaresOf(std::optional<Move> move)
{
    return move ? SquareSet{move->from(), move->to()} : SquareSet();
}

SquareSet squaresThatDiffer(const BoardScene& one, const BoardScene& other)
{
    SquareSet changed = changedSquares(one.position, other.position) |
                        (squaresOf(one.lastMove) ^ squaresOf(other.lastMove)) |
                        (setOf(one.selected) ^ setOf(other.selected)) | (setOf(one.cursor) ^ setOf(other.cursor));
    for (const auto set : {&BoardScene::quietTargets, &BoardScene::captureTargets, &BoardScene::vacated}) {
        changed |= one.*set ^ other.*set;
    }
    for (const auto set : BoardMarks::sets()) {
        changed |= one.marks.*set ^ other.marks.*set;
    }
    return one.tremble == other.tremble ? changed : changed | other.marks.trembling();
}

} // namespace

SquareSet changedSquares(const Position& one, const Position& other)
{
    SquareSet changed = one.pieces(Color::White) ^ other.pieces(Color::White);
    for (const PieceType type : allPieceTypes) {
        changed |= one.pieces(type) ^ other.pieces(type);
    }
    return changed;
}

QRegion changedRegion(const BoardScene& before, const BoardScene& after, const BoardGeometry& geometry)
{
    if (before.marks.drawings != after.marks.drawings) {
        return geometry.frame();
    }
    const auto around = [&geometry](QPointF place, qreal across, qreal up) {
        return (geometry.rectAt(place) + QMarginsF(across, up, across, up) * geometry.squareSize()).toAlignedRect();
    };
    QRegion region;
    for (const Square square : squaresThatDiffer(before, after)) {
        const bool trembles = (before.marks.trembling() | after.marks.trembling()).contains(square);
        region += around(BoardGeometry::placeOf(square), trembles ? 0.1 : 0, trembles ? 0.1 : 0);
    }
    for (const BoardScene* scene : {&before, &after}) {
        for (const auto arrows : {&BoardMarks::threats, &BoardMarks::arrows}) {
            if (before.marks.*arrows != after.marks.*arrows) {
                for (const auto [from, to] : scene->marks.*arrows) {
                    region += (geometry.rectOf(from) | geometry.rectOf(to)).toAlignedRect();
                }
            }
        }
        for (const LoosePiece& loose : scene->loose) {
            const qreal margin = loose.lifted ? (liftedScale - 1) / 2 + 0.02 : 0.3;
            region += around(loose.place, margin, margin + loose.lift);
        }
        for (const Speck& speck : scene->specks) {
            region += around(speck.place, std::abs(speck.offset.x()), std::abs(speck.offset.y()));
        }
    }
    return region;
}

} // namespace rookling
