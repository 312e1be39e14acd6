#pragma once

#include "voice/recordings.h"
#include "widgets/art.h"

namespace rookling {

class Progress;
struct Player;

/// Somebody or something in a player's castle. Its place is measured on the tale's stage.
struct CastleFigure {
    /// What her file knows it by. Empty for a resident, whom she cannot move.
    QString id;
    art::Picture picture;
    QString name;
    QRectF place;
    /// What it says when it is poked, one after another, and in which pitch.
    QStringList lines = {};
    double pitch = 0;
    QString role = coachRole;
};

inline constexpr QLatin1StringView castlePicture("art/my-castle");

/// The id of the present in her parcel of that number, from 0. Once she has them all, parcels hold cookies.
QString presentId(int parcel);
/// Nothing if `id` is neither a sticker nor a present.
std::optional<CastleFigure> castleThing(const QString& id, QPointF middle);
/// Those whom she has met, and then her things.
QList<CastleFigure> figuresIn(const Player& player, const Progress& progress);
/// The middle of the emptiest place on a floor, or else on the walls and in the sky.
QPoint freePlaceAmong(const QList<CastleFigure>& figures, bool onAFloor);
/// The whole castle, for paper.
art::Picture castleWith(const QList<CastleFigure>& figures);

} // namespace rookling
