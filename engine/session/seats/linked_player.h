#pragma once

#include "session/seats/occupant.h"

namespace rookling {

class GameSession;

/// A child at another computer. Whatever carries their messages speaks through it, and hears offers from it.
class LinkedPlayer : public Occupant {
    Q_OBJECT
public:
    explicit LinkedPlayer(GameSession& session) : m_session(session) {}

    /// They see from the game itself whose turn it is.
    void takeTurn(const GameRecord& /*record*/) override {}
    void standBy() override {}
    void consider(const Offer& offer, const GameRecord& /*record*/) override { emit offerMade(offer.kind); }
    /// Two computers have each kept a finished game as it is.
    bool allowsTakeBack(const GameRecord& record) const override { return !record.game.isOver(); }
    bool decides(const GameRecord& record) const override { return !record.link->isHost; }
    bool playsOnElsewhere() const override { return true; }
    bool isReachable() const override { return m_isReachable; }

    void choose(const MoveRequest& move) { emit moveChosen(move); }
    void turnBoard() { emit boardTurnChosen(); }
    void answer(bool accepted) { emit answered(accepted); }
    void setReachable(bool reachable);
    void setTicket(const LinkTicket& ticket);
    /// To the side to move, whose clock ran while the link was dead unnoticed.
    void giveBackTime(std::chrono::milliseconds time);

signals:
    void offerMade(rookling::Offer::Kind kind);

private:
    GameSession& m_session;
    bool m_isReachable = false;
};

} // namespace rookling
