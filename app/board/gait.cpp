#include "board/gait.h"

#include "content/catalogue.h"
#include "content/text.h"
#include "notation/identifiers.h"

#include <QJsonObject>
#include <QJsonValue>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace rookling {
namespace {

Gait gaitNamed(const QString& name)
{
    static const QJsonObject all = *readJsonObject(":/activities/gaits.json");
    const QJsonValue json = all[name];
    return {json["milliseconds"].toInt(),    json["hopsPerSquare"].toDouble(), json["height"].toDouble(),
            json["sway"].toDouble(),         json["rock"].toDouble(),          json["lean"].toDouble(),
            json["squash"].toDouble(),       json["twirls"].toInt(),           json["somersaults"].toInt(),
            json["roundTheCorner"].toBool(), json["trail"].toString()};
}

QPointF roundCorner(QPointF from, QPointF way, qreal done)
{
    const QPointF longLeg = std::abs(way.x()) > std::abs(way.y()) ? QPointF(way.x(), 0) : QPointF(0, way.y());
    const qreal share = longLeg.manhattanLength() / way.manhattanLength();
    return done <= share ? from + longLeg * done / share
                         : from + longLeg + (way - longLeg) * (done - share) / (1 - share);
}

} // namespace

const Gait& Gait::of(PieceType type)
{
    static const ByPieceType<Gait> gaits = [] {
        ByPieceType<Gait> read;
        for (const PieceType each : allPieceTypes) {
            read[each] = gaitNamed(toQString(idOf(each)));
        }
        return read;
    }();
    return gaits[type];
}

const Gait& Gait::leap()
{
    static const Gait gait = gaitNamed("leap");
    return gait;
}

LoosePiece Gait::poseAt(Piece piece, QPointF from, QPointF to, qreal done, Color bottom) const
{
    using std::numbers::pi;
    constexpr qreal mostHops = 7; // More would only flicker.
    const QPointF way = to - from;
    const qreal squares = roundTheCorner ? way.manhattanLength() : std::max(std::abs(way.x()), std::abs(way.y()));
    const qreal hops = std::clamp(std::round(hopsPerSquare * squares), 1.0, mostHops);
    const qreal wave = std::sin(pi * done * hops);
    const qreal middle = std::sin(pi * done);
    const qreal rightwards = (way.x() >= 0) == (bottom == Color::White) ? 1 : -1;
    const qreal covered = hopsPerSquare > 0 ? done : (1 - std::cos(pi * done)) / 2;

    LoosePiece loose{piece, roundTheCorner && !way.isNull() ? roundCorner(from, way, covered) : from + way * covered};
    loose.lift = height * std::abs(wave);
    loose.angle = sway * wave + rock * std::sin(2 * pi * done * hops) +
                  rightwards * (lean * middle + 360 * somersaults * covered);
    const qreal stretch = squash * (2 * std::abs(wave) - 1) * std::min(1.0, 4 * middle);
    loose.scale = {(1 - stretch) * std::cos(2 * pi * twirls * covered), 1 + stretch};
    return loose;
}

} // namespace rookling
