#pragma once

#include "board/board_painter.h"

#include <QImage>
#include <QPainter>

namespace rookling {

/// A first win as a little play in her land. Any moment of it can be painted, for the screen or to keep.
struct CelebrationScene {
    enum class Act : std::uint8_t {
        /// The board alone, on which the fence shows why the king cannot escape.
        Fence,
        GivingUp,
        /// The cast runs in, and she gets her prize.
        Crowning,
    };

    BoardScene board;
    Color winner = Color::White;
    /// Names for art::draw().
    QString face;
    QString opponent;
    QString prize;
    mutable art::LargePicture boardPicture = {};

    /// `done` runs from 0 to 1 in each act. The land is not part of this.
    void paint(QPainter& painter, const QRectF& bounds, Act act, qreal done) const;
    /// The end of the last act in its land, over `caption`.
    QImage picture(const QString& caption, const QFont& font) const;
};

} // namespace rookling
