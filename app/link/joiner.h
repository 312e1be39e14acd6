#pragma once

#include "link/finder.h"
#include "link/side.h"

#include <set>

namespace rookling::net {

/// The side that joined. Its own moves show at once, and are sent until the host's game has them. All else happens only
/// when the host's game says so, and only if that follows fairly.
class Joiner : public Side {
    Q_OBJECT

public:
    using Side::Side;

private:
    void start(Pairing pairing) override;
    void seekUnlessUp();
    void call();
    void hear(const Message& message) override;
    void takeGame(const says::WholeGame& whole);
    void takeOffer(const says::Ask& ask);
    void report() override;
    void ask(Offer::Kind kind) override;
    void noteAnswer(const Offer& offer, bool accepted) override;

    std::unique_ptr<Finder> m_finder;
    QTimer m_redial;
    Endpoint m_host;
    /// What the child has asked for or said yes to since the game last changed.
    std::set<Offer::Kind> m_consents;
    /// False until the host's first word after a restart.
    bool m_knowsItsPast = false;
    bool m_sentMove = false;
    bool m_sentEnding = false;
    bool m_paused = false;
};

} // namespace rookling::net
