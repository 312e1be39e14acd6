#pragma once

#include "pages/page.h"

namespace rookling {

class BoardView;
class MovesCard;
class MoveTaker;

/// Where a game that was played at a real board is entered, move by move. It is saved as it grows.
class ScoreSheetPage : public Page {
    Q_OBJECT

public:
    ScoreSheetPage(Services& services, const to::ScoreSheet& sheet);

private:
    void enter(Move move);
    void keep(const Game& game, int ply);
    void showPly(int ply);
    void askForTheRest();
    void finish(Color side, const QString& otherName, std::optional<Color> winner);

    GameRecord m_record;
    /// What would be lost if she rubbed out much.
    GameRecord m_longest;
    int m_ply = 0;
    Color m_bottom;
    BoardView* m_board;
    MoveTaker* m_taker;
    CoachCard* m_coachCard;
    MovesCard* m_moves;
    Button* m_back = nullptr;
    Button* m_next = nullptr;
    Button* m_rubOut = nullptr;
    Button* m_done = nullptr;
};

} // namespace rookling
