#pragma once

#include "board/board_geometry.h"
#include "board/board_marks.h"
#include "content/props.h"
#include "widgets/art.h"

#include <QColor>

#include <QRegion>

class QPainter;

namespace rookling {

struct Land;

/// A piece that is off its square: carried, on its way or leaving.
struct LoosePiece {
    Piece piece;
    QPointF place;
    bool lifted = false;
    qreal opacity = 1;
    art::Face face = art::Face::Plain;
    /// How far up the screen it has hopped, in squares.
    qreal lift = 0;
    /// In degrees.
    qreal angle = 0;
    QSizeF scale{1, 1};
};

/// A sparkle or a puff of dust.
struct Speck {
    QString picture;
    QPointF place;
    /// From there on the screen, in squares.
    QPointF offset;
    /// 1 is half a square.
    qreal size = 1;
};

/// One picture of a board. The live board, diagrams and printouts all paint through this.
struct BoardScene {
    Position position;
    Look look = {};
    BoardMarks marks = {};
    Color bottom = Color::White;
    bool coordinates = true;
    /// Whether the far player's pieces stand upside down.
    bool faceToFace = false;
    std::optional<Move> lastMove = std::nullopt;

    std::optional<Square> selected = std::nullopt;
    /// Dots.
    SquareSet quietTargets = {};
    /// Rings.
    SquareSet captureTargets = {};
    /// The square under the keyboard's cursor or a carried piece.
    std::optional<Square> cursor = std::nullopt;
    /// Squares whose pieces are among the loose ones.
    SquareSet vacated = {};
    std::vector<LoosePiece> loose = {};
    /// Black on white, with hatching for the dark squares, in place of the look's colours.
    bool onPaper = false;
    /// Whether a picture board has a sign on each piece's vacant home.
    bool showsHomes = false;
    std::vector<Speck> specks = {};
    /// How far the pieces in danger are tilted, in degrees.
    qreal tremble = 0;
    /// The Storybook board takes the colours of the land that it stands in.
    const Land* land = nullptr;
    int size = 8;
    Props props = {};
};

inline SquareSet setOf(std::optional<Square> square)
{
    return square ? SquareSet(*square) : SquareSet();
}

/// How much larger a piece is while it is carried.
inline constexpr qreal liftedScale = 1.25;

/// Paints the largest board that fits `bounds`. Only what touches `dirty` is painted, if that is given.
void paintBoard(QPainter& painter, const QRect& bounds, const BoardScene& scene, const QRegion& dirty = {});

/// The colours of a board style.
struct BoardColors {
    QColor light;
    QColor dark;
    QColor frame;
};

BoardColors colorsOf(BoardStyle style, const Land* land = nullptr);

} // namespace rookling
