#pragma once

#include "link/side.h"

namespace rookling::net {

/// The side that invited. Its session decides what is legal, and it sends the whole game after each change.
class Host : public Side {
    Q_OBJECT

public:
    using Side::Side;

private:
    void start(Pairing pairing) override;
    void listen();
    void answerCaller(const Message& first);
    void hear(const Message& message) override;
    /// Whether the joiner may take a step that is `legal`. If not, she is told.
    bool admits(int revision, bool legal);
    void takeOffer(const says::Ask& ask);
    void report() override;
    void publish();
    void ask(Offer::Kind kind) override { send(says::Ask{agreed().revision, kind}); }
    void noteAnswer(const Offer& offer, bool accepted) override;

    std::unique_ptr<Acceptor> m_acceptor;
    bool m_sentPaused = false;
};

} // namespace rookling::net
