#pragma once

#include "family/clock_reading.h"
#include "family/outgrown_help.h"

#include <QHash>
#include <QObject>

namespace rookling {

class Family;
class GameSession;
class TaskSession;
struct GameRecord;

/// Reviews each game that ends on the family's board, off the GUI thread, and logs its players' clear mistakes and the
/// help that they needed.
class MistakeKeeper : public QObject {
    Q_OBJECT

public:
    MistakeKeeper(GameSession& session, Family& family, TimeSource clock);

    QDate today() const { return m_clock().day; }
    /// If the exercise is one of the active player's own puzzles, solving it decides when it comes back.
    void follow(const TaskSession& session, const QString& exerciseId);

    /// By the id of a player.
    using Needs = QHash<QString, ByCrutch<bool>>;
    /// For a finished game that was played somewhere else, it is all there is to do.
    void review(const GameRecord& record, const Needs& needs = {});

private:
    GameSession& m_session;
    Family& m_family;
    TimeSource m_clock;
    /// In the game that is open, as far as no review can tell.
    Needs m_needs;
};

} // namespace rookling
