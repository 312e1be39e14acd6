#pragma once

#include "coach/study_coach.h"
#include "pages/page.h"
#include "session/study_session.h"

namespace rookling {

class BoardPen;
class BoardView;
class LeadBar;
class LeadGraph;
class LineShow;
class MovesCard;
class MoveTaker;
class PlayerCard;
class ToolRow;

/// One game to step through, try other moves in and write on. Only its margin is ever saved.
class StudyPage : public Page {
    Q_OBJECT

public:
    StudyPage(Services& services, const to::Study& study);

    const StudySession& session() const { return m_session; }
    const StudyCoach& coach() const { return m_coach; }

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void addTools();
    void layTable();
    void connectParts();
    void showBoard();
    void showCards();
    void showMoves();
    void showOpinion();
    void showRemark(const Remark& remark);
    void showMarks();
    void keepMargin();
    void leave();
    // study_menus.cpp
    void showMore();
    void writeNote();
    void keepCopyInBin();
    void playOn();

    GameRecord m_record;
    /// Null at the plain table.
    const Land* m_land;
    bool m_isSaved;
    Color m_bottom;
    StudySession m_session;
    StudyCoach m_coach;
    BoardView* m_board;
    MoveTaker* m_taker;
    BoardPen* m_pen;
    CoachCard* m_coachCard;
    LineShow* m_lineShow;
    ToolRow* m_tools;
    MovesCard* m_moves;
    LeadBar* m_bar;
    LeadGraph* m_graph;
    PlayerCard* m_nearCard;
    PlayerCard* m_farCard;
    Button* m_close = nullptr;
    Button* m_back = nullptr;
    Button* m_next = nullptr;
    Button* m_playOn = nullptr;
    int m_wheelAngle = 0;
    bool m_hasSeenEnd = false;
};

} // namespace rookling
