#include "cli/commands.h"
#include "cli/console.h"
#include "content/catalogue.h"
#include "content/journey.h"
#include "content/playground_chapter.h"
#include "content/tale.h"
#include "content/text.h"
#include "content/variants.h"
#include "notation/coordinates.h"
#include "notation/fen.h"
#include "notation/identifiers.h"
#include "rules/random.h"
#include "tasks/quiz.h"

#include <QJsonObject>

namespace rookling::cli {
namespace {

QJsonObject describeActivity(const QString& id, const QString& kind, const Position& start)
{
    return {{"id", id}, {"kind", kind}, {"fen", toQString(toFen(start))}};
}

void printExercise(const Chapter& entry, const Exercise& exercise)
{
    QJsonObject line = describeActivity(exercise.id, entry.isPuzzles() ? "puzzle" : "lesson", exercise.task.start);
    line["chapter"] = entry.id;
    line["par"] = exercise.task.par;
    if (exercise.task.goal == Goal::Mate) {
        line["mate_in"] = exercise.task.par;
    }
    printJson(line);
}

void printJourneyStep(const Land& land, const JourneyStop& stop, const JourneyStep& step)
{
    using enum JourneyStep::Kind;
    // A review is a few puzzles to a child, whichever lesson they come from.
    constexpr EnumArray<JourneyStep::Kind, const char*, 5> kinds{{"story", "lesson", "puzzles", "puzzles", "game"}};
    QJsonObject line{{"id", step.id},
                     {"world", land.id},
                     {"stop", stop.id},
                     {"kind", kinds[step.kind]},
                     {"exercises", step.exerciseCount},
                     {"words", step.kind == Story ? findTalePart(step.subject)->wordCount() : 0}};
    if (step.kind == Game) {
        line["rules"] = step.subject;
        line["level"] = step.friendLevel;
    }
    printJson(line);
}

QString spelt(SquareSet squares)
{
    QStringList names;
    for (const Square square : squares) {
        names << toQString(squareName(square));
    }
    return names.join(u' ');
}

QJsonObject playgroundLine(const playground::Made& made)
{
    const Task& task = made.task;
    QJsonObject line{{"kind", idOf(made.kind)},   {"goal", idOf(task.goal)}, {"fen", toQString(toFen(task.start))},
                     {"size", task.size},         {"par", task.par},         {"stars", spelt(task.stars)},
                     {"walls", spelt(task.walls)}};
    if (task.activity() == Activity::Tap) {
        line["squares"] = spelt(task.squares);
        line["answers"] = spelt(quiz::rightSquares(task));
    }
    if (task.piece) {
        line["piece"] = toQString(idOf(task.piece->color)) + u'-' + toQString(idOf(task.piece->type));
    }
    return line;
}

} // namespace

int runActivities(const Invocation& /*invocation*/)
{
    for (const Variant& variant : variants()) {
        printJson(describeActivity(toQString(variant.id), "game", variant.start));
    }
    for (const Chapter& chapter : allChapters()) {
        for (const Exercise& exercise : chapter.exercises) {
            printExercise(chapter, exercise);
        }
    }
    return 0;
}

int runJourney(const Invocation& /*invocation*/)
{
    for (const Land& land : journey().lands) {
        for (const JourneyStop& stop : land.stops) {
            for (const JourneyStep& step : stop.steps) {
                printJourneyStep(land, stop, step);
            }
        }
    }
    return 0;
}

int runPlayground(const Invocation& invocation)
{
    const int level = invocation.options.value("level").toInt();
    const int count = invocation.options.value("count").toInt();
    bool isNumber = false;
    const std::uint64_t seed = invocation.options.value("seed").toULongLong(&isNumber);
    if (level < 1 || level > playground::highestLevel) {
        return fail(QString("--level needs a whole number from 1 to %1.").arg(playground::highestLevel));
    }
    if (count < 1) {
        return fail("--count needs a whole number above 0.");
    }
    if (!isNumber) {
        return fail("--seed needs a whole number, 0 or above.");
    }
    Random seeds(seed);
    for (int index = 0; index < count; ++index) {
        printJson(playgroundLine(playground::make(level, seeds.next())));
    }
    return 0;
}

} // namespace rookling::cli
