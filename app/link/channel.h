#pragma once

#include "link/messages.h"
#include "link/network.h"
#include "link/rate_limit.h"

#include <QObject>
#include <QTimer>

namespace rookling::net {

/// The network, and how it may be used.
struct Access {
    Network* network = nullptr;
    Reach reach;
    /// Pace::linkBeat. Questions and new calls come twice as often.
    std::chrono::milliseconds beat{};
};

/// Messages to and from one other computer. It hangs up on silence, and on anything malformed, oversized or flooding.
class Channel : public QObject {
    Q_OBJECT

public:
    /// Hangs up at once, and is safe from within the channel's own signals.
    struct HangUp {
        void operator()(Channel* channel) const;
    };
    using Owned = std::unique_ptr<Channel, HangUp>;

    static Owned over(std::unique_ptr<Wire> wire, const Access& access);
    /// Sends `first` once it is through. Null if the host is out of reach.
    static Owned dial(const Access& access, const Endpoint& host, const Message& first);

    void send(const Message& message);
    std::chrono::milliseconds silence() const { return std::chrono::milliseconds(m_lastHeard.elapsed()); }

signals:
    void received(const rookling::net::Message& message);
    /// With a `fault`, the other side was at fault, and has been told.
    void ended(std::optional<rookling::net::Fault> fault);

private:
    Channel(std::unique_ptr<Wire> wire, const Access& access, const QByteArray& first);
    void read(const QByteArray& bytes);
    void end(std::optional<Fault> fault);

    std::unique_ptr<Wire> m_wire;
    bool m_open;
    QTimer m_ping;
    QTimer m_silence;
    QElapsedTimer m_lastHeard;
    RateLimit m_limit{120, 30};
};

} // namespace rookling::net
