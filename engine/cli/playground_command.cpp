#include "cli/commands.h"
#include "cli/console.h"
#include "content/playground_chapter.h"
#include "notation/coordinates.h"
#include "notation/fen.h"
#include "notation/identifiers.h"
#include "rules/random.h"
#include "tasks/quiz.h"

#include <QJsonObject>

namespace rookling::cli {
namespace {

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

int runPlayground(const Invocation& invocation)
{
    const int level = invocation.options["level"].toInt();
    const int count = invocation.options["count"].toInt();
    bool isNumber = false;
    const std::uint64_t seed = invocation.options["seed"].toULongLong(&isNumber);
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
