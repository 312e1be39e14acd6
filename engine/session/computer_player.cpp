#include "session/computer_player.h"

#include "session/background_job.h"

namespace rookling {

ComputerPlayer::ComputerPlayer() : m_search(std::make_unique<BackgroundJob>())
{
    m_pauseTimer.setSingleShot(true);
    connect(&m_pauseTimer, &QTimer::timeout, this, &ComputerPlayer::replyIfReady);
}

ComputerPlayer::~ComputerPlayer() = default;

void ComputerPlayer::think(const GameRecord& record)
{
    cancel();
    const Color color = record.game.position().sideToMove();
    // Node budgets decide the move. This limit only keeps a very slow computer or a short clock from waiting on them.
    std::chrono::milliseconds limit{1400};
    if (record.clock) {
        limit = std::min(limit, record.clock->remaining[color] / 30);
    }
    m_pauseTimer.start(std::min(m_pause, limit));

    const std::uint64_t seed = (std::uint64_t{record.seed} << 32) + static_cast<std::uint64_t>(record.game.plyCount());
    m_search->start([game = record.game, level = record.seats[color].friendLevel, seed,
                     limit](const StopFlag& stop) { return chooseMove(game, level, seed, stop, limit); },
                    [this](std::optional<Move> move) {
                        m_reply = move;
                        replyIfReady();
                    });
}

void ComputerPlayer::cancel()
{
    m_search->cancel();
    m_pauseTimer.stop();
    m_reply.reset();
}

void ComputerPlayer::replyIfReady()
{
    if (m_reply && !m_pauseTimer.isActive()) {
        emit moveChosen(*std::exchange(m_reply, std::nullopt));
    }
}

} // namespace rookling
