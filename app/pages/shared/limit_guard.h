#pragma once

#include "session/game_record.h"

#include <QObject>
#include <QSet>

#include <functional>

class QWidget;

namespace rookling {

class Family;
class Gate;
class Narrator;

struct Player;

/// Knows who is at the computer. It asks for a child's secret pictures, and at the gate wherever a child could shed her
/// time limit by being someone else.
class LimitGuard : public QObject {
    Q_OBJECT

public:
    using Then = std::function<void()>;

    LimitGuard(Family& family, Gate& gate, Narrator& narrator);

    /// False from the start of a family with several players, until one of them has said that she is here.
    bool isAnyoneHere() const { return m_isAnyoneHere; }
    void setAnyoneHere(bool here) { m_isAnyoneHere = here; }
    /// The picture for the corner of her tile, if there is a question before she takes her turn.
    QString lockOn(const Player& player) const;
    /// Whether `partner` is a player of the family who has not sat down with the active one since she came.
    bool mayBeAway(const Seat& partner) const;
    bool asksToJoin() const;
    bool asksToSeat(const Seats& seats) const;
    /// Strangers' moves from a file, which anyone may open in the active player's time.
    static bool isForLookingAt(const GameRecord& record);

    /// Makes `id` the active player with no question, for a grown-up who has passed the gate.
    void letIn(const QString& id);
    /// Makes `id` the active player. Like the next three, it runs `then` at once or after a question, or never.
    void switchTo(QWidget* owner, const QString& id, const Then& then);
    /// Before a child adds herself.
    void join(QWidget* owner, const Then& then);
    void seat(QWidget* owner, const Seats& seats, const Then& then);
    /// Before a game with `partner` goes on.
    void meet(QWidget* owner, const Seat& partner, const Then& then);
    /// These two may play, on either side, until others sit down or the active player changes.
    void allow(const Seats& seats) { m_allowed = seats; }

private:
    void askSecret(QWidget* owner, const Player& player, const Then& then);
    void passIf(bool asks, QWidget* owner, const QString& reason, const Then& then);

    Family& m_family;
    Gate& m_gate;
    Narrator& m_narrator;
    std::optional<Seats> m_allowed;
    QSet<QString> m_seatedIds;
    bool m_isAnyoneHere = true;
};

} // namespace rookling
