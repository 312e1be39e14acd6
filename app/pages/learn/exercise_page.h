#pragma once

#include "coach/task_coach.h"
#include "pages/learn/lesson_board_page.h"
#include "session/task_session.h"

#include <QMap>

namespace rookling {

/// One exercise or puzzle on the board. As in a game, the session tells what happens, and the coach, the sounds and the
/// progress each listen on their own.
class ExercisePage : public LessonBoardPage {
    Q_OBJECT

public:
    ExercisePage(Services& services, const to::Lesson& lesson);

    const Exercise& exercise() const { return lesson().exercise(); }
    TaskSession& session() { return m_session; }

protected:
    /// Puts a button for going on in the place of the answers.
    void offerNext();

private:
    void connectBoard();
    void addBasket();
    void addLevelTools();
    void addWrittenMove();
    void suggestStep();
    void showStep(const Step& step, bool isUrgent);
    void showBoard();
    void showStart();
    void showRemark(const Remark& remark);
    void showHint(const TaskHint& hint);
    void celebrate(int stars);
    bool hasPar() const { return lesson().marking == to::Lesson::Marking::ByPar; }

    TaskSession m_session;
    TaskCoach m_coach;
    /// What the coach's remark adds to the board, until the board changes.
    BoardMarks m_remarkMarks;
    QMap<Answer, Button*> m_answers;
    Button* m_hint = nullptr;
    Button* m_skip = nullptr;
};

} // namespace rookling
