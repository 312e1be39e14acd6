#pragma once

#include "rules/piece.h"

#include <QHash>
#include <QString>

namespace rookling {

/// The colour that each player had in her last game or exercise since Rookling was started. It is White at first.
class SideMemory {
public:
    /// Notes her side in `activity`, the id of a game or an exercise. True if she had the other side in the one before.
    bool noteSide(const QString& playerId, const QString& activity, Color side)
    {
        Sides& sides = m_sides[playerId];
        sides = {activity, side, sides.activity == activity ? sides.before : sides.now};
        return sides.before != side;
    }

private:
    struct Sides {
        QString activity;
        Color now = Color::White;
        Color before = Color::White;
    };

    QHash<QString, Sides> m_sides;
};

} // namespace rookling
