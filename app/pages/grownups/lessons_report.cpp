#include "pages/grownups/lessons_report.h"

#include "content/text.h"
#include "content/variants.h"
#include "family/family.h"
#include "learning/journey_progress.h"
#include "pages/services.h"
#include "pages/shared/journey_way.h"

#include <algorithm>
#include <utility>

namespace rookling {

QString LessonsReport::Finding::name() const
{
    const QString title = translated(chapter->title);
    return chapter->kind == Chapter::Kind::Puzzles ? LessonsReport::tr("%1 (puzzles)").arg(title) : title;
}

LessonsReport::LessonsReport(const Player& player, Progress progress)
    : m_player(player), m_progress(std::move(progress))
{
    if (m_progress.records().isEmpty()) {
        return; // No chapter has to be read.
    }
    survey(lessonStops());
    survey(puzzleSets());
    std::ranges::stable_sort(m_mastered, std::greater(), [](const Finding& each) { return each.standing.turn; });
    std::ranges::stable_sort(m_hard, std::greater(), [](const Finding& each) { return each.standing.setbacks(); });
}

void LessonsReport::survey(const std::vector<Chapter>& chapters)
{
    for (const Chapter& chapter : chapters) {
        const Standing standing = standingAt(chapter, m_progress, m_player.switches);
        if (standing.isMastered()) {
            m_mastered << Finding{&chapter, standing};
        } else if (standing.isHard()) {
            m_hard << Finding{&chapter, standing};
        }
    }
}

Standing LessonsReport::sumOf(const std::vector<Chapter>& chapters) const
{
    Standing sum;
    for (const Chapter& chapter : chapters) {
        const Standing standing = standingAt(chapter, m_progress, m_player.switches);
        sum.finished += standing.finished;
        sum.total += standing.total;
    }
    return sum;
}

QList<LessonsReport::Suggestion> LessonsReport::suggestions() const
{
    const auto wayTo = [](const Chapter* chapter) {
        return [chapter](Services& services) -> Destination {
            const Player& player = services.family.activePlayer();
            return firstStep(*chapter, services.family.progress(player.id), player.switches);
        };
    };
    QList<Suggestion> all;
    if (!m_hard.isEmpty()) {
        all << Suggestion{tr("Go through “%1” together.").arg(m_hard.first().name()), wayTo(m_hard.first().chapter)};
    }
    if (const JourneyProgress onJourney(m_player, m_progress); !onJourney.hasFinished(onJourney.here())) {
        const JourneyStep* first = onJourney.sittingAt(onJourney.here()).value(0);
        const bool isStory = first != nullptr && first->kind == JourneyStep::Kind::Story;
        const QString sentence = isStory ? tr("The next stop on the journey is “%1”. It begins with a story.")
                                         : tr("The next stop on the journey is “%1”.");
        return all << Suggestion{sentence.arg(translated(onJourney.here().title)), goOnWithJourney};
    }
    all << Suggestion{
        tr("The path is finished. Play a whole game together."),
        [](Services& /*services*/) -> Destination { return to::Opponents{*findVariant(standardChessId)}; }};
    if (const Chapter* set = firstUnfinished(puzzleSets(), m_progress, m_player.switches)) {
        all << Suggestion{tr("The next set in Puzzles is “%1”.").arg(translated(set->title)), wayTo(set)};
    }
    return all;
}

QStringList LessonsReport::namesOf(const QList<Finding>& topics)
{
    QStringList names;
    for (const Finding& topic : topics) {
        names << topic.name();
    }
    return names;
}

} // namespace rookling
