#include "learning/journey_progress.h"

#include "content/friends.h"
#include "content/variants.h"
#include "family/family.h"
#include "games/new_game.h"

#include <algorithm>

namespace rookling {

namespace {

qsizetype indexOf(const QString& stopId)
{
    return journey().stops().indexOf(journey().findStop(stopId));
}

} // namespace

JourneyProgress::JourneyProgress(const Player& player, const Progress& progress)
    : m_place(player.journey), m_switches(player.switches)
{
    if (!journey().findStop(m_place.from)) {
        findFirstPlace(player.stage, progress);
        m_place.isFirstEdition = true; // The stars that placed her stand for the steps of that time.
    }
    if (std::exchange(m_place.isFirstEdition, false) && !m_place.done.isEmpty()) {
        catchUp();
    }
}

/// She is let off the new steps that lie behind her, but fetches the lessons that have moved there.
void JourneyProgress::catchUp()
{
    const auto wasDone = [done = m_place.done](const QString& id) { return done.contains(id); };
    for (const JourneyStop* stop : journey().stops()) {
        for (const JourneyStep& step : stop->steps) {
            if (!hasDone(step) && std::ranges::any_of(step.doneWith, wasDone)) {
                m_place.done << step.id;
            }
        }
    }
    if (indexOf(m_place.from) > indexOf(journey().rejoin)) {
        m_place.from = journey().rejoin;
    }
}

void JourneyProgress::findFirstPlace(Stage stage, const Progress& progress)
{
    const QList<const JourneyStop*> way = stops();
    const QStringList& starts = journey().starts;
    m_place.from = stage == Stage::Plays ? starts.last() : starts.at(stage == Stage::New ? 0 : 1);
    const auto hasStars = [&progress](const QString& id) { return progress.of(id).stars > 0; };
    for (const JourneyStop* stop : way.mid(way.indexOf(journey().findStop(m_place.from)))) {
        QStringList exerciseIds;
        for (const JourneyStep& step : stop->steps) {
            exerciseIds += step.exerciseIds;
        }
        if (!std::ranges::all_of(exerciseIds, hasStars)) {
            return;
        }
        // A stop that has only games is passed if a later lesson is known, and stays open to be played.
        if (!exerciseIds.isEmpty()) {
            for (const JourneyStep& step : stop->steps) {
                noteDone(step);
            }
        }
    }
}

QList<const JourneyStop*> JourneyProgress::stops() const
{
    QList<const JourneyStop*> way = journey().stops();
    way.removeIf([this](const JourneyStop* stop) {
        return (stop->needs == Needs::Castling && !m_switches.castling) ||
               (stop->needs == Needs::EnPassant && !m_switches.enPassant);
    });
    return way;
}

QList<const JourneyStep*> JourneyProgress::steps() const
{
    QList<const JourneyStep*> all;
    for (const JourneyStop* stop : stops()) {
        for (const JourneyStep& step : stop->steps) {
            all << &step;
        }
    }
    return all;
}

QList<const JourneyStop*> JourneyProgress::stopsIn(const Land& land) const
{
    QList<const JourneyStop*> way = stops();
    way.removeIf([&land](const JourneyStop* stop) { return journey().landOf(*stop).id != land.id; });
    return way;
}

const JourneyStop& JourneyProgress::here() const
{
    const QList<const JourneyStop*> way = stops();
    for (const JourneyStop* stop : journey().stops().mid(indexOf(m_place.from))) {
        if (way.contains(stop) && !hasFinished(*stop)) {
            return *stop;
        }
    }
    return *way.last();
}

bool JourneyProgress::hasPassed(const QString& stopId) const
{
    return indexOf(stopId) < indexOf(m_place.from) || hasFinished(*journey().findStop(stopId));
}

const JourneyStop* JourneyProgress::wayBack() const
{
    constexpr int strugglesUntilLost = 3;
    const JourneyStop* back = nullptr;
    for (const QString& id : m_place.struggles >= strugglesUntilLost ? journey().starts : QStringList()) {
        if (const JourneyStop* start = journey().findStop(id);
            !hasFinished(*start) && &journey().landOf(*start) < &journey().landOf(here())) {
            back = start;
        }
    }
    return back;
}

int JourneyProgress::stepsDoneAt(const JourneyStop& stop) const
{
    return static_cast<int>(
        std::ranges::count_if(stop.steps, [this](const JourneyStep& step) { return hasDone(step); }));
}

QStringList JourneyProgress::finishedLands() const
{
    QStringList ids;
    for (const Land& land : journey().lands) {
        if (std::ranges::all_of(stopsIn(land), [this](const JourneyStop* stop) { return hasFinished(*stop); })) {
            ids << land.id;
        }
    }
    return ids;
}

QList<const JourneyStep*> JourneyProgress::sittingAt(const JourneyStop& stop) const
{
    QList<const JourneyStep*> steps;
    const bool again = hasFinished(stop);
    for (const JourneyStep& step : stop.steps) {
        if (again || !hasDone(step)) {
            steps << &step;
        }
    }
    const JourneyStep& opening = journey().landOf(stop).stops.front().steps.front();
    if (opening.kind == JourneyStep::Kind::Story && !hasDone(opening) && !steps.contains(&opening)) {
        steps.prepend(&opening);
    }
    return steps;
}

void JourneyProgress::noteDone(const JourneyStep& step)
{
    if (hasDone(step)) {
        return;
    }
    m_place.done << step.id;
    if (const JourneyStop& stop = journey().stopOf(step); hasFinished(stop)) {
        m_place.from = stop.id;
    }
}

void JourneyProgress::skipPracticeAfter(const JourneyStep& lesson)
{
    bool passed = false;
    for (const JourneyStep* step : steps()) {
        if (passed && step->isPractice) {
            noteDone(*step);
        } else if (passed && step->kind == JourneyStep::Kind::Lesson) {
            return;
        }
        passed = passed || step->id == lesson.id;
    }
}

void JourneyProgress::noteGame(const JourneyStep& step, bool won)
{
    m_place.missedWin = !won;
    noteStruggle(!won);
    noteDone(step);
}

JourneyProgress journeyOf(const Family& family, const Player& player)
{
    return {player, family.progress(player.id)};
}

const Land& landOf(const Family& family, const Player& player)
{
    return journey().landOf(journeyOf(family, player).here());
}

void startAt(Player& player, const QString& stopId)
{
    const QStringList& starts = journey().starts;
    player.beginAt(stopId == starts.first() ? Stage::New : stopId == starts.last() ? Stage::Plays : Stage::KnowsMoves);
    player.journey.from = stopId;
}

void goBackTo(Player& player, const QString& stopId)
{
    Player asPlaced = player;
    asPlaced.beginAt(player.stage);
    if (asPlaced.preset() == player.preset()) {
        startAt(player, stopId);
    }
    player.journey.from = stopId;
}

void changeJourney(Family& family, const QString& playerId, const std::function<void(JourneyProgress&)>& change)
{
    family.changePlayer(playerId, [&](Player& player) {
        JourneyProgress changed = journeyOf(family, player);
        change(changed);
        player.journey = changed.place();
    });
}

int friendOnJourney(const JourneyStep& step, const Player& player)
{
    const bool bothArmies = findVariant(step.subject)->start == Position::standardStart();
    const int level = bothArmies ? std::max(step.friendLevel, suggestedFriend(player)) : step.friendLevel;
    return player.journey.missedWin ? std::max(weakestLevel, level - 1) : level;
}

} // namespace rookling
