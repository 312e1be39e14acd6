#pragma once

#include "pages/destination.h"
#include "widgets/art.h"
#include "widgets/theme.h"

#include <QCoreApplication>

namespace rookling {

struct HomeTile {
    /// What a player's hidden tiles are saved by.
    QString id;
    QString word;
    /// Only the two big games have one.
    QString caption;
    art::Picture picture;
    theme::Tint tint;
    Destination destination;
};

inline constexpr QLatin1StringView journeyTileId("learn");
inline constexpr QLatin1StringView puzzlesTileId("puzzles");

/// All that the home screen can offer, which the grown-ups' page lists too.
class HomeTiles {
    Q_DECLARE_TR_FUNCTIONS(HomeTiles)

public:
    static QList<HomeTile> all();
};

} // namespace rookling
