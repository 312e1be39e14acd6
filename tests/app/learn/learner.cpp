#include "app/learn/learner.h"

#include "coach/names.h"
#include "coach/words/exercise_remarks.h"
#include "content/catalogue.h"
#include "learning/journey_progress.h"
#include "learning/lesson.h"
#include "notation/coordinates.h"
#include "rules/legal_moves.h"

namespace rookling::test {

ExerciseRecord Learner::record(const QString& id) const
{
    return services().family.progress(services().family.activePlayer().id).of(id);
}

void Learner::finishBeforehand(const QStringList& ids) const
{
    services().family.changeProgress(services().family.activePlayer().id, [&ids](Progress& progress) {
        for (const QString& id : ids) {
            progress.noteFinished(id, 3, false);
        }
    });
}

void Learner::goOnAt(const QString& stepId) const
{
    JourneyProgress onJourney({}, {});
    for (const JourneyStop* stop : journey().stops()) {
        for (const JourneyStep& step : stop->steps) {
            if (step.id == stepId) {
                services().family.changePlayer("first",
                                               [&onJourney](Player& player) { player.journey = onJourney.place(); });
                press("My journey");
                return;
            }
            onJourney.noteDone(step);
        }
    }
    QFAIL(qPrintable("There is no step " + stepId));
}

void Learner::stopMotion() const
{
    services().family.changeSettings([](Settings& settings) { settings.motion = false; });
}

void Learner::openStop(const QString& id) const
{
    const Family& family = services().family;
    press("Map");
    emit visible<Page>().constFirst()->visit(
        firstStep(*findChapter(id), family.progress(family.activePlayer().id), family.activePlayer().switches));
    while (screen() == nullptr && button("Next") != nullptr) {
        press("Next");
    }
}

void Learner::openSet(const QString& id) const
{
    press("Puzzles");
    if (findChapter(id)->isAdvanced) {
        press("Trickier puzzles");
    }
    press(findChapter(id)->title);
}

void Learner::solve() const
{
    QVERIFY(screen());
    TaskSession& lesson = screen()->session();
    lesson.skipWait();
    for (const Step& step : lesson.solution()) {
        if (const Move* move = std::get_if<Move>(&step)) {
            drag(toQString(toUci(*move)));
        } else if (const Square* tapped = std::get_if<Square>(&step)) {
            click(namesOf(*tapped));
        } else if (const Task& task = lesson.task(); task.goal == Goal::AskWritten) {
            press(Names::written(task.start, *findLegalMove(task.start, {}, *task.asked)));
        } else {
            press(ExerciseRemarks::answerWord(std::get<Answer>(step)));
        }
        lesson.skipWait();
    }
    QVERIFY2(lesson.isSolved(), qPrintable(exerciseId()));
}

void Learner::solveAndGoOn(int count) const
{
    for (int done = 0; done < count; ++done) {
        solve();
        press("Next");
    }
}

} // namespace rookling::test
