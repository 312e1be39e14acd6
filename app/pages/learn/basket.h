#pragma once

#include "rules/square.h"
#include "widgets/character.h"

namespace rookling {

class BoardView;

/// Where the things go that she fetches from the board.
class Basket : public Character {
    Q_OBJECT

public:
    Basket(BoardView& board, int count);

    /// The thing on that square hops in.
    void take(Square square);
    void setCount(int count);

private:
    BoardView& m_board;
    int m_count = 0;
};

} // namespace rookling
