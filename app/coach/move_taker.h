#pragma once

#include "coach/remark.h"
#include "rules/game.h"

#include <QObject>

namespace rookling {

class BoardView;
class Narrator;

/// Lets one person move both armies on a board, with no clock and no help. Whoever owns the game plays the moves.
class MoveTaker : public QObject {
    Q_OBJECT

public:
    MoveTaker(BoardView& board, Narrator& narrator);

    /// A single step, forwards or back, is heard too.
    void show(const Game& game);

signals:
    void moveChosen(rookling::Move move);
    void refused(const rookling::Remark& why);

private:
    void take(const MoveRequest& request);
    void showAgain();

    BoardView& m_board;
    Narrator& m_narrator;
    Game m_game;
    MoveRequest m_promotion{};
};

} // namespace rookling
