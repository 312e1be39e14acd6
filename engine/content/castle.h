#pragma once

#include "rules/piece.h"

#include <QPointF>
#include <QString>

#include <optional>
#include <vector>

namespace rookling {

/// What resources/activities/castle.json holds. Its titles and texts are English.
struct Castle {
    /// Somebody who moves in once she has met them: a piece, a computer friend, or one with words of their own.
    struct Resident {
        /// The part of the tale in which they are met.
        QString story;
        std::optional<PieceType> piece;
        int friendLevel = 0;
        /// A piece and a friend need none.
        QString picture;
        QString title;
        QString text;
        /// On the tale's stage.
        QPointF feet;
        qreal size = 0;
    };
    struct Present {
        QString picture;
        QString title;
    };
    /// Something to play on a wooden board.
    struct Idea {
        /// The stop that she must have passed.
        QString after;
        QString text;
    };

    std::vector<Resident> residents;
    /// One comes on each new day. Players' files count them, so a new one goes at the end.
    std::vector<Present> presents;
    std::vector<Idea> ideas;
};

const Castle& castle();

} // namespace rookling
