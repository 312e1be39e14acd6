#include "learning/own_puzzles.h"

namespace rookling {
namespace {

const char* promptFor(const OwnMistake& mistake)
{
    const bool turnedRound = !mistake.leadIn.isEmpty();
    if (mistake.goal == u"mate" && mistake.par > 1) {
        return turnedRound
                   ? QT_TRANSLATE_NOOP(
                         "Activities",
                         "You once played that move. Now you are the other team: give checkmate in two moves!")
                   : QT_TRANSLATE_NOOP("Activities", "This is from your own game. Give checkmate in two moves!");
    }
    if (mistake.goal == u"mate") {
        return turnedRound ? QT_TRANSLATE_NOOP("Activities",
                                               "You once played that move. Now you are the other team: give checkmate!")
                           : QT_TRANSLATE_NOOP("Activities", "This is from your own game. Find the checkmate!");
    }
    if (mistake.goal == u"win-points") {
        return turnedRound ? QT_TRANSLATE_NOOP("Activities",
                                               "You once played that move. Now you are the other team: win a piece!")
                           : QT_TRANSLATE_NOOP("Activities", "This is from your own game. Win a piece!");
    }
    return mistake.goal == u"save"
               ? QT_TRANSLATE_NOOP("Activities", "This is from your own game. Save the piece that is in danger!")
               : QT_TRANSLATE_NOOP("Activities", "This is from your own game. A checkmate is coming. Stop it!");
}

Result<Exercise, QString> exerciseOf(const OwnMistake& mistake)
{
    QJsonObject json{{"id", mistake.exerciseId()},
                     {"prompt", promptFor(mistake)},
                     {"goal", mistake.goal},
                     {"fen", mistake.fen},
                     {"par", mistake.par}};
    if (!mistake.leadIn.isEmpty()) {
        json["leadIn"] = mistake.leadIn;
    }
    if (mistake.points > 0) {
        json["points"] = mistake.points;
    }
    return exerciseFromJson(json);
}

} // namespace

Chapter ownPuzzles(const MistakeLog& log, QDate today)
{
    constexpr std::size_t mostInOneSitting = 5;
    Chapter set{Chapter::Kind::Puzzles, "own", QT_TRANSLATE_NOOP("Activities", "From my games"), "icons/look-back"};
    for (const OwnMistake& mistake : log.dueOn(today)) {
        if (set.exercises.size() == mostInOneSitting) {
            break;
        }
        // One that a damaged file has spoilt is left out.
        if (const Result<Exercise, QString> exercise = exerciseOf(mistake)) {
            set.exercises.push_back(*exercise);
        }
    }
    return set;
}

} // namespace rookling
