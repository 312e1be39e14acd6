#pragma once

#include "rules/move.h"

#include <QObject>

#include <chrono>
#include <functional>

namespace rookling {

class BoardView;
class GameSession;
class PlayerCard;

/// All that moves round the board when something happens on it. Nothing here is waited for, or needed to follow a game.
class TableLife : public QObject {
    Q_OBJECT

public:
    using CardOf = std::function<PlayerCard*(Color)>;

    TableLife(const GameSession& session, BoardView* board, CardOf cardOf);

private:
    bool isAlive() const;
    QPointF placeOf(Square square) const;
    void walkToLog(Move move);
    void reachFor(Square square, std::chrono::milliseconds wait);

    const GameSession& m_session;
    BoardView* m_board;
    CardOf m_cardOf;
};

} // namespace rookling
