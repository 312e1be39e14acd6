#pragma once

#include "session/game_record.h"

#include <QObject>

#include <functional>

class QWidget;

namespace rookling {

class Family;
class Gate;
class Narrator;

/// Asks at the gate wherever a child could shed her head start or her time limit by being someone else. In a family
/// with neither, it never asks.
class LimitGuard : public QObject {
    Q_OBJECT

public:
    using Then = std::function<void()>;

    LimitGuard(Family& family, Gate& gate, Narrator& narrator);

    bool asksToSwitch() const;
    bool asksToJoin() const;
    bool asksToSeat(const Seats& seats) const;
    bool asksToOpen(const GameRecord& record) const { return !isForLookingAt(record) && asksToSeat(record.seats); }
    /// Strangers' moves from a file, which anyone may open in the active player's time.
    static bool isForLookingAt(const GameRecord& record);

    /// Makes `id` the active player. Like the next two, it runs `then` at once or after the gate, or never.
    void switchTo(QWidget* owner, const QString& id, const Then& then);
    /// Before a child adds herself.
    void join(QWidget* owner, const Then& then);
    void seat(QWidget* owner, const Seats& seats, const Then& then);
    /// These two may play, on either side, until others sit down or the active player changes.
    void allow(const Seats& seats) { m_allowed = seats; }

private:
    void passIf(bool asks, QWidget* owner, const QString& reason, const Then& then);

    Family& m_family;
    Gate& m_gate;
    Narrator& m_narrator;
    std::optional<Seats> m_allowed;
};

} // namespace rookling
