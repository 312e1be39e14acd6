#include "learning/journey_progress.h"

#include "content/catalogue.h"
#include "learning/lesson.h"

#include <algorithm>

namespace rookling {
namespace {

/// `chapter` with only these exercises, which may also be another lesson's.
Lesson partOf(const Chapter& chapter, const QStringList& ids, Switches switches)
{
    Lesson lesson{.chapter = chapter, .adapting = Lesson::Adapting()};
    lesson.chapter.exercises.clear();
    for (const QString& id : ids) {
        lesson.chapter.exercises.push_back(*(chapter.find(id) ? chapter : *lessonWith(id)).find(id));
    }
    lesson.exerciseId = lesson.chapter.exerciseIds(switches).first();
    return lesson;
}

Lesson reviewOf(const JourneyStep& lesson, const QStringList& ids, Switches switches)
{
    Lesson review = partOf(*findChapter(lesson.subject), ids, switches);
    review.chapter.title = QT_TRANSLATE_NOOP("Activities", "Do you remember?");
    return review;
}

/// Those that she has done; or all, for a child who began further on.
QList<const JourneyStep*> lessonsBefore(const JourneyStep& step, const JourneyProgress& onJourney)
{
    QList<const JourneyStep*> all = onJourney.steps();
    all.resize(all.indexOf(&step));
    all.removeIf(
        [](const JourneyStep* each) { return each->kind != JourneyStep::Kind::Lesson || each->exerciseCount == 1; });
    QList<const JourneyStep*> done = all;
    done.removeIf([&onJourney](const JourneyStep* each) { return !onJourney.hasDone(*each); });
    return done.isEmpty() ? all : done;
}

/// What she missed comes back first, and then what she saw longest ago.
Lesson chooseReview(const JourneyStep& step, const JourneyProgress& onJourney, const Progress& progress,
                    Switches switches)
{
    const auto isMoreDue = [&progress](const QString& a, const QString& b) {
        return std::pair(!progress.of(a).missed, progress.of(a).turn) <
               std::pair(!progress.of(b).missed, progress.of(b).turn);
    };
    const JourneyStep* chosen = nullptr;
    QStringList due;
    for (const JourneyStep* lesson : lessonsBefore(step, onJourney)) {
        QStringList ids = lesson->exerciseIds;
        std::stable_sort(ids.begin(), ids.end(), isMoreDue);
        if (due.isEmpty() || isMoreDue(ids.first(), due.first())) {
            chosen = lesson;
            due = ids.mid(0, step.exerciseCount);
        }
    }
    return reviewOf(*chosen, due, switches);
}

} // namespace

Lesson lessonFor(const JourneyStep& step, const JourneyProgress& onJourney, const Progress& progress, Switches switches)
{
    if (step.kind == JourneyStep::Kind::Review) {
        return chooseReview(step, onJourney, progress, switches);
    }
    if (step.kind == JourneyStep::Kind::Puzzles) {
        // The easiest that she has not solved yet.
        const Chapter& set = *findChapter(step.subject);
        QStringList ids = set.exerciseIds(switches);
        std::stable_partition(ids.begin(), ids.end(),
                              [&progress](const QString& id) { return progress.of(id).stars == 0; });
        return partOf(set, ids.mid(0, step.exerciseCount), switches);
    }
    Lesson lesson =
        firstStep(partOf(*findChapter(step.subject), step.exerciseIds, switches).chapter, progress, switches);
    lesson.adapting.emplace();
    lesson.part = step.isTold ? Lesson::Part::Exercise : lesson.part;
    return lesson;
}

Lesson easyGoAfter(const JourneyStep& step, const JourneyProgress& onJourney, Switches switches)
{
    const JourneyStep& lesson = *lessonsBefore(step, onJourney).constLast();
    return reviewOf(lesson, {lesson.exerciseIds.first()}, switches);
}

} // namespace rookling
