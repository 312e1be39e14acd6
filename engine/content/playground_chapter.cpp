#include "content/playground_chapter.h"

#include "content/catalogue.h"
#include "notation/identifiers.h"

namespace rookling {

QString idOf(playground::Kind kind)
{
    return EnumArray<playground::Kind, const char*, 7>{
        {"fetch", "chain", "tap-attacked", "safe-path", "who-is-in-danger", "place-check", "place-mate"}}[kind];
}

Chapter playgroundChapter(int level, std::uint64_t firstSeed, int count, const playground::Taught& taught)
{
    static const QJsonObject words = *readJsonObject(":/activities/playground.json");
    Chapter chapter{.id = "playground", .title = words["title"].toString()};
    for (std::uint64_t seed = firstSeed; std::ssize(chapter.exercises) < count; ++seed) {
        playground::Made made = playground::make(level, seed, taught);
        Exercise exercise{QString::number(seed), words[idOf(made.kind)]["prompt"].toString(), {}, std::move(made.task)};
        if (const Task& task = exercise.task; task.goal == Goal::CollectStars) {
            // Each piece fetches what it does in its own lesson.
            const PieceType walker = task.start.typeAt(task.start.pieces(task.child()).first());
            exercise.props = findChapter(toQString(idOf(walker)))->exercises.back().props;
        }
        chapter.exercises.push_back(std::move(exercise));
    }
    return chapter;
}

} // namespace rookling
