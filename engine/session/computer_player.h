#pragma once

#include "session/game_record.h"

#include <QTimer>

#include <memory>

namespace rookling {

class BackgroundJob;

/// Finds a computer friend's move off the GUI thread, and holds it back for a short natural pause.
class ComputerPlayer : public QObject {
    Q_OBJECT

public:
    ComputerPlayer();
    ~ComputerPlayer() override;
    Q_DISABLE_COPY_MOVE(ComputerPlayer)

    /// The least time that a reply takes. Thinking happens during it.
    void setPause(std::chrono::milliseconds pause) { m_pause = pause; }
    void think(const GameRecord& record);
    /// Stops both the search and the pause: no move follows.
    void cancel();

signals:
    void moveChosen(rookling::Move move);

private:
    void replyIfReady();

    std::unique_ptr<BackgroundJob> m_search;
    QTimer m_pauseTimer;
    std::chrono::milliseconds m_pause{700};
    std::optional<Move> m_reply;
};

} // namespace rookling
