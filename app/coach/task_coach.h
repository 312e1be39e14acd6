#pragma once

#include "coach/remark.h"
#include "content/exercise.h"
#include "family/look.h"
#include "tasks/task.h"

#include <QObject>
#include <QStringList>

namespace rookling {

class TaskSession;

/// Decides what to say about an exercise or a puzzle, as the Coach does about a game.
class TaskCoach : public QObject {
    Q_OBJECT

public:
    struct Setting {
        std::optional<Topic> topic;
        PieceStyle pieces = PieceStyle::Characters;
        /// Whether this is a missed puzzle that has come round again.
        bool returning = false;
        /// Progress::turn(), by which the praise varies.
        int turn = 0;
        /// Names her side, if she had the other in her last game or exercise.
        QString newSide = {};
        /// Whether the exercise before had the same prompt, and the same goal.
        bool isRepeat = false;
        bool isSameGoal = false;
        bool hasPar = true;
    };

    TaskCoach(TaskSession& session, Exercise exercise, Setting setting);

signals:
    void remarked(const rookling::Remark& remark);

private:
    void prompt(bool quiet);
    void followMove(const PlayedMove& played);
    void explainMistake(Remark remark);
    void praise();

    const TaskSession& m_session;
    Exercise m_exercise;
    Setting m_setting;
    std::vector<PlayedMove> m_childsMoves;
    /// What the puzzle's author says about the child's last move, and about the reply to it.
    QStringList m_notes;
    /// What she is asked to do now. A teacher's words after the other side's move take the prompt's place.
    QString m_asked;
    QString m_lastExplanation;
};

} // namespace rookling
