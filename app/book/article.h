#pragma once

#include "board/board_painter.h"
#include "coach/remark.h"

namespace rookling {

/// A diagram with its words.
struct Panel {
    QString heading;
    QString text;
    BoardScene scene;
};

/// One page of the rule book, for the screen and for paper alike.
struct Article {
    QString title;
    /// A name for art::draw().
    QString picture;
    /// The whole rule in brief. The crib prints it without the panels.
    QString summary;
    /// One to three.
    QList<Panel> panels;
    /// What a piece is worth, as a sentence and in pawns.
    QString worth = {};
    int pawns = 0;
};

} // namespace rookling
