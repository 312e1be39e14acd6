#include "coach/castle_figures.h"

#include "board/piece_names.h"
#include "coach/sticker_pictures.h"
#include "content/castle.h"
#include "content/friends.h"
#include "content/stickers.h"
#include "content/tale_scene.h"
#include "content/text.h"
#include "learning/journey_progress.h"

#include <QLineF>

namespace rookling {
namespace {

constexpr qreal thingSize = 17;

bool hasMet(const Castle::Resident& resident, const Player& player, const JourneyProgress& onJourney)
{
    for (const JourneyStop* stop : journey().stops()) {
        for (const JourneyStep& step : stop->steps) {
            if (step.kind == JourneyStep::Kind::Story && step.subject == resident.story && onJourney.hasPassed(step)) {
                return true;
            }
        }
    }
    return resident.friendLevel > 0 &&
           std::ranges::count(player.results.games(), resident.friendLevel, &GameResult::friendLevel) > 0;
}

CastleFigure figureOf(const Castle::Resident& resident)
{
    CastleFigure figure{{},
                        art::named(resident.picture),
                        translated(resident.title),
                        {resident.feet - QPointF(0.5, 1) * resident.size, QSizeF(resident.size, resident.size)},
                        {translated(resident.text)}};
    if (resident.piece) {
        figure.name = PieceNames::title(*resident.piece);
        figure.lines = {translated(rhymeOf(*resident.piece))};
        if (resident.picture.isEmpty()) {
            figure.picture = art::named(art::pieceName({Color::White, *resident.piece}));
        }
    } else if (resident.friendLevel > 0) {
        const Friend& who = friendOfLevel(resident.friendLevel);
        figure = {{}, art::named(who.picture), translated(who.name), figure.place, {}, who.pitch, who.role()};
        std::ranges::transform(who.answers, std::back_inserter(figure.lines), translated);
    }
    return figure;
}

} // namespace

QString presentId(int parcel)
{
    // The castle has room for three of each. After that, the oldest comes back in a new place.
    constexpr int mostOfEach = 3;
    const auto kinds = static_cast<int>(castle().presents.size());
    const int copy = parcel / kinds % mostOfEach;
    return castle().presents[parcel % kinds].picture + (copy > 0 ? '#' + QString::number(copy + 1) : QString());
}

std::optional<CastleFigure> castleThing(const QString& id, QPointF middle)
{
    const QRectF place(middle - QPointF(thingSize, thingSize) / 2, QSizeF(thingSize, thingSize));
    if (const Sticker* sticker = findSticker(id)) {
        return CastleFigure{id, stickerPicture(*sticker), translated(sticker->title), place};
    }
    const auto present = std::ranges::find(castle().presents, id.section('#', 0, 0), &Castle::Present::picture);
    if (present == castle().presents.end()) {
        return std::nullopt;
    }
    return CastleFigure{
        id, art::named(present->picture), translated(present->title), place, {translated(present->title)}};
}

QList<CastleFigure> figuresIn(const Player& player, const Progress& progress)
{
    const JourneyProgress onJourney(player, progress);
    QList<CastleFigure> figures;
    for (const Castle::Resident& resident : castle().residents) {
        // The little rook lives there from the start.
        if (figures.isEmpty() || hasMet(resident, player, onJourney)) {
            figures << figureOf(resident);
        }
    }
    for (const OwnCastle::Thing& thing : player.castle.things) {
        if (const std::optional<CastleFigure> figure = castleThing(thing.id, thing.place)) {
            figures << *figure;
        }
    }
    return figures;
}

QPoint freePlaceAmong(const QList<CastleFigure>& figures, bool onAFloor)
{
    QList<QPointF> taken;
    for (const CastleFigure& figure : figures) {
        taken << figure.place.center();
    }
    for (const Castle::Resident& resident : castle().residents) { // Room is kept for those who are still to come.
        taken << figureOf(resident).place.center();
    }
    QPoint best;
    qreal mostRoom = -thingSize;
    for (const int y : onAFloor ? QList{90, 78, 52} : QList{10, 28, 46, 70}) {
        for (int x = y < 90 && onAFloor ? 36 : 10; x <= (y < 90 && onAFloor ? 164 : 190); x += 4) {
            qreal room = thingSize + 2;
            for (const QPointF other : std::as_const(taken)) {
                room = std::min(room, QLineF(other, QPointF(x, y)).length());
            }
            room -= QLineF(QPointF(x, y), QRectF({}, stageSize).center()).length() /
                    100; // Of equals, the nearest to the middle.
            best = room > mostRoom ? QPoint(x, y) : best;
            mostRoom = std::max(room, mostRoom);
        }
    }
    return best;
}

art::Picture castleWith(const QList<CastleFigure>& figures)
{
    return [figures](QPainter& painter, const QRectF& bounds) {
        const qreal unit = bounds.width() / stageSize.width();
        art::drawOutlines(painter, castlePicture, {bounds.topLeft(), stageSize * unit});
        for (const CastleFigure& figure : figures) {
            figure.picture(painter, {bounds.topLeft() + figure.place.topLeft() * unit, figure.place.size() * unit});
        }
    };
}

} // namespace rookling
