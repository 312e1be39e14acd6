#include "learning/own_puzzles.h"

namespace rookling {
namespace {

const char* promptFor(const Task& task)
{
    const bool turnedRound = task.leadIn.has_value();
    if (task.goal == Goal::Mate && task.par > 1) {
        return turnedRound
                   ? QT_TRANSLATE_NOOP(
                         "Activities",
                         "You once played that move. Now you are the other team: give checkmate in two moves!")
                   : QT_TRANSLATE_NOOP("Activities", "This is from your own game. Give checkmate in two moves!");
    }
    if (task.goal == Goal::Mate) {
        return turnedRound ? QT_TRANSLATE_NOOP("Activities",
                                               "You once played that move. Now you are the other team: give checkmate!")
                           : QT_TRANSLATE_NOOP("Activities", "This is from your own game. Find the checkmate!");
    }
    if (task.goal == Goal::WinPoints) {
        return turnedRound ? QT_TRANSLATE_NOOP("Activities",
                                               "You once played that move. Now you are the other team: win a piece!")
                           : QT_TRANSLATE_NOOP("Activities", "This is from your own game. Win a piece!");
    }
    return task.goal == Goal::Save
               ? QT_TRANSLATE_NOOP("Activities", "This is from your own game. Save the piece that is in danger!")
               : QT_TRANSLATE_NOOP("Activities", "This is from your own game. A checkmate is coming. Stop it!");
}

} // namespace

Chapter ownPuzzles(const MistakeLog& log, QDate today)
{
    constexpr qsizetype mostInOneSitting = 5;
    Chapter set{Chapter::Kind::Puzzles, "own", QT_TRANSLATE_NOOP("Activities", "From my games"), "icons/look-back"};
    for (const OwnMistake& mistake : log.dueOn(today).mid(0, mostInOneSitting)) {
        set.exercises.push_back({mistake.exerciseId(), promptFor(*mistake.puzzle), {}, *mistake.puzzle});
    }
    return set;
}

} // namespace rookling
