#pragma once

#include "session/game_record.h"
#include "widgets/art.h"

namespace rookling {

/// Small pictures side by side, each of which may have another on top.
struct PictureRow {
    struct Item {
        QString picture;
        QString top = {};
        qreal topSize = 1;
    };
    QList<Item> items;

    /// How many times as wide as high it is.
    qreal aspect() const { return static_cast<qreal>(items.size()) * step; }
    art::Picture picture() const;

    qreal step = 1;
};

/// The tokens, card backs or missing pieces with which one side begins.
PictureRow termsRow(const Terms& terms, Color color, PieceStyle style);
/// The tokens or cards that one side holds after `ply` moves. Empty if it plays with neither.
PictureRow holdingRow(const GameRecord& record, Color color, int ply, PieceStyle style);
/// A clock face with that much of a half hour filled in.
art::Picture clockPicture(TimeControl clock);

} // namespace rookling
