#pragma once

#include "content/journey.h"
#include "family/player.h"
#include "family/progress.h"

namespace rookling {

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
    QList<const JourneyStop*> stopsIn(const Land& land) const;
    /// The first unfinished stop from her place on, or else the last stop, which can be played again and again.
    const JourneyStop& here() const;
    bool hasDone(const JourneyStep& step) const { return m_place.done.contains(step.id); }
    int stepsDoneAt(const JourneyStop& stop) const;
    bool hasFinished(const JourneyStop& stop) const;
    /// The ids of the lands in which she has finished every stop on her way.
    QStringList finishedLands() const;

    /// The steps of one sitting at `stop`: those that are left, or all of a finished stop again. A child who is new to
    /// the land first hears its opening story.
    QList<const JourneyStep*> sittingAt(const JourneyStop& stop) const;
    /// She goes on from the stop that she finished last, wherever on the map it lies.
    void noteDone(const JourneyStep& step);
    /// Counts the practice that follows `lesson` as done.
    void skipPracticeAfter(const JourneyStep& lesson);

    void beginGame(const JourneyStep& step) { m_place.game = step.id; }
    /// The game that she has begun, or has ended and not come back from; null if there is none.
    const JourneyStep* game() const { return journey().findStep(m_place.game); }
    /// Any end of a game with the rules of game() does that step, so a loss never blocks the way.
    void noteResult(const GameResult& result);
    void leaveGame() { m_place.game.clear(); }

private:
    void findFirstPlace(Stage stage, const Progress& progress);

    JourneyPlace m_place;
    Switches m_switches;
};

} // namespace rookling
