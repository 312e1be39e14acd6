#pragma once

#include "cli/uci_parsing.h"

#include <thread>

namespace rookling::cli {

/// Answers one "go" on a thread of its own, so that commands are still read meanwhile. Exactly one "bestmove" has been
/// printed by the time that it is destroyed.
class UciThinker {
public:
    UciThinker(Game game, UciGo go, int level, std::uint64_t seed);
    /// Lets the search run to its end, which is never far off.
    ~UciThinker();
    Q_DISABLE_COPY_MOVE(UciThinker)

    void stop() { m_stop = true; }
    bool isPondering() const { return m_go.ponder; }

private:
    void run(int level, std::uint64_t seed);
    bool holdsAnswerBack() const { return m_go.infinite || m_go.ponder; }

    Game m_game;
    UciGo m_go;
    QString m_answer = "bestmove 0000";
    StopFlag m_stop = false;
    std::thread m_thread;
};

} // namespace rookling::cli
