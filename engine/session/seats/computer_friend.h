#pragma once

#include "session/background_job.h"
#include "session/pace.h"
#include "session/seats/occupant.h"

#include <QTimer>

#include <chrono>

namespace rookling {

/// Whichever friend the record names. It finds its move off the GUI thread, and holds it back for a short natural
/// pause.
class ComputerFriend : public Occupant {
    Q_OBJECT

public:
    explicit ComputerFriend(const Pace& pace);

    void takeTurn(const GameRecord& record) override;
    void standBy() override;
    void consider(const Offer& offer, const GameRecord& record) override;

signals:
    /// The piece on `square` will move once `wait` has passed.
    void reaching(rookling::Square square, std::chrono::milliseconds wait);

private:
    void replyIfReady();

    const Pace& m_pace;
    BackgroundJob m_search;
    QTimer m_pauseTimer;
    std::optional<Move> m_reply;
};

} // namespace rookling
