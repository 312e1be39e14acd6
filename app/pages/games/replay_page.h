#pragma once

#include "coach/look_back.h"
#include "pages/page.h"

namespace rookling {

class BoardView;
class Button;
class CoachCard;
class LineShow;
class MovesCard;
class PlayerCard;
class ToolRow;

/// One game, step by step. It shows a copy, so neither the game nor the one on the board can change.
class ReplayPage : public Page {
    Q_OBJECT

public:
    ReplayPage(Services& services, const to::Replay& replay);

    QString introduction() const override;
    void resume(ActivityEnd /*end*/) override { showPly(m_ply); }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showPly(int ply);
    Remark remark();
    PlayerCard* cardOf(Color color) const { return color == m_bottom ? m_nearCard : m_farCard; }

    GameRecord m_record;
    LookBack m_lookBack;
    int m_ply = 0;
    Color m_bottom;
    BoardView* m_board;
    ToolRow* m_tools;
    CoachCard* m_coach;
    LineShow* m_lineShow;
    MovesCard* m_moves;
    PlayerCard* m_nearCard;
    PlayerCard* m_farCard;
    Button* m_games = nullptr;
    QList<Button*> m_backwards;
    QList<Button*> m_forwards;
};

} // namespace rookling
