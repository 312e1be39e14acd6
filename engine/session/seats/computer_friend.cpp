#include "session/seats/computer_friend.h"

#include "computer/player.h"
#include "content/friends.h"

namespace rookling {

ComputerFriend::ComputerFriend(const Pace& pace) : m_pace(pace)
{
    m_pauseTimer.setSingleShot(true);
    connect(&m_pauseTimer, &QTimer::timeout, this, &ComputerFriend::replyIfReady);
}

void ComputerFriend::takeTurn(const GameRecord& record)
{
    standBy();
    // Node budgets decide the move. This limit only keeps a very slow computer or a short clock from waiting on them.
    std::chrono::milliseconds limit{1400};
    if (record.clock) {
        limit = std::min(limit, record.clock->remaining[record.game.position().sideToMove()] / 30);
    }
    m_pauseTimer.start(std::min(m_pace.friendsReply, limit));
    const std::uint64_t seed = (std::uint64_t{record.seed} << 32) + static_cast<std::uint64_t>(record.game.plyCount());
    m_search.start([game = record.game, strength = strengthOf(record.otherSeat().friendLevel), seed,
                    limit](const StopFlag& stop) { return chooseMove(game, strength, seed, stop, limit); },
                   [this](std::optional<Move> move) {
                       m_reply = move;
                       replyIfReady();
                   });
}

void ComputerFriend::standBy()
{
    m_search.cancel();
    m_pauseTimer.stop();
    m_reply.reset();
}

void ComputerFriend::consider(const Offer& offer, const GameRecord& record)
{
    emit answered(offer.kind != Offer::Kind::Draw || acceptsDraw(record.game, offer.to()));
}

void ComputerFriend::replyIfReady()
{
    if (m_reply && !m_pauseTimer.isActive()) {
        const Move reply = *std::exchange(m_reply, std::nullopt);
        emit moveChosen({reply.from(), reply.to(), reply.promotion()});
    }
}

} // namespace rookling
