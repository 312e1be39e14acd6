#pragma once

#include "app/driver.h"
#include "link/channel.h"
#include "link/link.h"

namespace rookling::test {

/// Through the gate the first time, to Invite and Join.
void chooseAnotherComputer(const Driver& app, const QString& game = "Standard Chess");
/// The names of the three pictures that a host shows.
QStringList codeOn(const Driver& host);
/// Those pictures, from Cat.
net::says::Knock knockFor(const Driver& host);
void tapPictures(const Driver& joiner, const QStringList& names);

/// Two windows with folders of their own: Fox, who invites, and Owl. They talk over loopback.
struct TwoComputers {
    TwoComputers();

    /// Up to the host's question.
    void knock(const QString& game = "Standard Chess") const;
    void pair(const QString& game = "Standard Chess") const;
    /// Each move is dragged on the board of the one whose turn it is, and waited for on the other.
    void play(const QString& moves) const;
    void waitForLink() const;
    /// Both folders hold the same game.
    void compareSaves() const;

    Driver host;
    Driver joiner;
};

/// Plays the other computer by hand, for what no real Rookling would send.
class Stranger {
public:
    explicit Stranger(const Driver& app) : m_access(*app.services().link.access()) {}

    /// Calls the first table on this computer.
    void call();
    /// Opens a table, for the app to call.
    void listen(const QByteArray& answer);
    bool isConnected() const { return m_open; }
    void hangUp() { m_wire.reset(); }
    void send(const net::Message& message) { sendBytes(net::writeMessage(message)); }
    void sendBytes(const QByteArray& bytes) { m_wire->send(bytes); }
    int port() const { return m_access.reach.firstPort; }

    /// Waits for such a message, and forgets all before it.
    template <typename Kind> std::optional<Kind> next()
    {
        const auto arrived = [this] {
            while (!m_heard.isEmpty() && !std::holds_alternative<Kind>(m_heard.first())) {
                m_heard.removeFirst();
            }
            return !m_heard.isEmpty();
        };
        return QTest::qWaitFor(arrived) ? std::optional(std::get<Kind>(m_heard.takeFirst())) : std::nullopt;
    }
    /// Nothing if no refusal comes.
    std::optional<net::Fault> refusal();
    /// All that has arrived, as it was sent.
    const QByteArray& transcript() const { return m_transcript; }

private:
    void use(std::unique_ptr<net::Wire> wire);

    net::Access m_access;
    std::unique_ptr<net::Listener> m_listener;
    std::unique_ptr<net::Wire> m_wire;
    bool m_open = false;
    QList<net::Message> m_heard;
    QByteArray m_transcript;
};

} // namespace rookling::test
