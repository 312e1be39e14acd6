#pragma once

#include "content/journey.h"
#include "family/player.h"
#include "family/progress.h"

namespace rookling {

class Family;

/// One player on the journey: where she stands, and how that changes. It reads no chapter, so the home screen can ask.
class JourneyProgress {
public:
    /// A child who has not set out stands where her answer to the welcome puts her, or past the lessons after it for
    /// which she has stars already.
    JourneyProgress(const Player& player, const Progress& progress);

    /// To be kept in her file after any of the changes below.
    const JourneyPlace& place() const { return m_place; }

    /// The stops on her way, which leaves out those about a switched-off rule.
    QList<const JourneyStop*> stops() const;
    /// The steps of those stops, in order.
    QList<const JourneyStep*> steps() const;
    QList<const JourneyStop*> stopsIn(const Land& land) const;
    /// The first unfinished stop from her place on, or else the last stop, which can be played again and again.
    const JourneyStop& here() const;
    bool hasDone(const JourneyStep& step) const { return m_place.done.contains(step.id); }
    /// Whether she has done it, or stands beyond its stop.
    bool hasPassed(const JourneyStep& step) const { return hasDone(step) || hasPassed(journey().stopOf(step).id); }
    bool hasPassed(const QString& stopId) const;
    int stepsDoneAt(const JourneyStop& stop) const;
    bool hasFinished(const JourneyStop& stop) const { return stepsDoneAt(stop) == std::ssize(stop.steps); }
    /// The ids of the lands in which she has finished every stop on her way.
    QStringList finishedLands() const;

    /// The steps of one sitting at `stop`: those that are left, or all of a finished stop again. A child who is new to
    /// the land first hears its opening story.
    QList<const JourneyStep*> sittingAt(const JourneyStop& stop) const;
    /// She goes on from the stop that she finished last, wherever on the map it lies.
    void noteDone(const JourneyStep& step);
    /// Counts the practice that follows `lesson` as done.
    void skipPracticeAfter(const JourneyStep& lesson);

    /// Any end of its game does a step, so a loss never blocks the way.
    void noteGame(const JourneyStep& step, bool won);

    void noteStruggle(bool struggled) { m_place.struggles = struggled ? m_place.struggles + 1 : 0; }
    /// The easy exercise that follows a lost game does not show that she has found her feet.
    void noteExercise(bool struggled)
    {
        m_place.struggles = struggled || m_place.missedWin ? m_place.struggles + (struggled ? 1 : 0) : 0;
    }
    /// For a child who keeps struggling: the nearest earlier starting place that she has not finished. Else null.
    const JourneyStop* wayBack() const;

private:
    void catchUp();
    void findFirstPlace(Stage stage, const Progress& progress);

    JourneyPlace m_place;
    Switches m_switches;
};

JourneyProgress journeyOf(const Family& family, const Player& player);
const Land& landOf(const Family& family, const Player& player);
/// Sets her place and her help to those of one of the journey's starting places.
void startAt(Player& player, const QString& stopId);
/// The same for one who was lost, but help that a grown-up has chosen stays.
void goBackTo(Player& player, const QString& stopId);
void changeJourney(Family& family, const QString& playerId, const std::function<void(JourneyProgress&)>& change);
/// Whom she meets in the journey's game `step`: one friend easier after a game that she did not win, and in a game with
/// both armies the friend whom she has worked up to.
int friendOnJourney(const JourneyStep& step, const Player& player);

} // namespace rookling
