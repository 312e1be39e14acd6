#include "homework/homework_chapter.h"

#include "tasks/line.h"

#include <QHash>
#include <QLocale>

namespace rookling {

Chapter HomeworkChapter::of(const HomeworkSet& set)
{
    Chapter chapter = set.outline();
    chapter.exercises.clear();
    QHash<QString, int> uses;
    for (const HomeworkPuzzle& puzzle : set.puzzles) {
        if (std::optional<Exercise> exercise = puzzle.exercise()) {
            exercise->title = HomeworkSet::shortened(exercise->title);
            ++uses[exercise->title];
            chapter.exercises.push_back(std::move(*exercise));
        }
    }
    int number = 0;
    for (Exercise& exercise : chapter.exercises) {
        ++number;
        if (exercise.title.isEmpty() || exercise.title == QString::number(number)) {
            exercise.title = tr("Puzzle %L1").arg(number);
        } else if (uses.value(exercise.title) > 1) {
            //: A title that several puzzles share, and this one's number.
            exercise.title = tr("%1 (%2)").arg(exercise.title, QLocale().toString(number));
        }
        if (exercise.prompt.isEmpty()) {
            exercise.prompt = promptFor(exercise.task);
        }
    }
    return chapter;
}

QString HomeworkChapter::promptFor(const Task& task)
{
    switch (task.goal) {
    case Goal::CaptureAll: return tr("Take them all! Only you move.");
    case Goal::PlayOut: return tr("How would you play from here?");
    case Goal::Watch: return tr("Here is a game to watch.");
    case Goal::Read: return tr("Have a look at this board.");
    default: break;
    }
    if (!task.rules.hasCheck() || !line::endsInWin(task)) {
        return tr("Find the best move!");
    }
    const QStringList mates{tr("Find the checkmate!"), tr("Give checkmate in two moves!"),
                            tr("Give checkmate in three moves!")};
    return mates.value(task.par - 1, tr("Find the way to checkmate!"));
}

} // namespace rookling
