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
    if (const Color own = record.game.position().sideToMove(); record.terms.clock[own].isTimed()) {
        limit = std::min(limit, record.clock->remaining[own] / 30);
    }
    // A board that has been turned has to come to rest first.
    m_pauseTimer.start(std::min(m_pace.friendsReply * (record.wasJustTurned() ? 2 : 1), limit));
    const std::uint64_t seed = (std::uint64_t{record.seed} << 32) + static_cast<std::uint64_t>(record.game.plyCount());
    m_search.start(
        [game = record.game, strength = strengthAt(record.otherSeat().friendLevel, record.friendNotch, seed), seed,
         limit, mayTurn = record.canTurnBoard()](const StopFlag& stop) {
            return mayTurn && wantsToTurnBoard(game, strength, seed, stop, limit / 2)
                       ? std::optional(boardTurn)
                       : chooseMove(game, strength, seed, stop, limit);
        },
        [this](std::optional<Move> move) {
            m_reply = move;
            if (move && move != boardTurn && m_pauseTimer.isActive()) {
                emit reaching(move->from(), m_pauseTimer.remainingTimeAsDuration());
            }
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
        if (reply == boardTurn) {
            emit boardTurnChosen();
        } else {
            emit moveChosen({reply.from(), reply.to(), reply.promotion()});
        }
    }
}

} // namespace rookling
