#pragma once

#include "pages/destination.h"
#include "widgets/art.h"
#include "widgets/theme.h"

#include <QCoreApplication>

namespace rookling {

class Family;
struct Player;

struct HomeTile {
    /// What a player's hidden tiles are saved by.
    QString id;
    QString word;
    /// Only the two big games have one.
    QString caption;
    art::Picture picture;
    theme::Tint tint;
    Destination destination;
    /// The stop that a beginner passes before she gets it; empty if she has it from the start.
    QString comesAfter = {};
};

inline constexpr QLatin1StringView journeyTileId("learn");

/// All that the home screen can offer, which the grown-ups' page lists too.
class HomeTiles {
    Q_DECLARE_TR_FUNCTIONS(HomeTiles)

public:
    static QList<HomeTile> all();
    /// The ids of those that a beginner does not have at first.
    static QStringList forLater();
    static QList<HomeTile> of(const Family& family, const Player& player);
};

} // namespace rookling
