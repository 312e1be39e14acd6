#pragma once

#include "link/invitation.h"

namespace rookling::net {

/// One try at a table's code, until the host says yes or no.
class JoinAttempt : public QObject {
    Q_OBJECT

public:
    JoinAttempt(const Access& access, const Family& family, Endpoint host, const PictureCode& code);

    /// After welcomed().
    Pairing takePairing() { return {m_record, std::move(m_channel)}; }

signals:
    /// The code was right, and this is the game that the host's child is asked about.
    void proposed(const rookling::GameRecord& record);
    void welcomed();
    /// Without a `fault`, nobody answered.
    void failed(std::optional<rookling::net::Fault> fault);

private:
    void hear(const Message& message);
    /// False if it is not a game with this child's rules.
    bool takeSeatIn(const SharedGame& game, const LinkTicket& ticket);
    void fail(std::optional<Fault> fault);

    Endpoint m_host;
    Seat m_own;
    Wishes m_wishes;
    Channel::Owned m_channel;
    GameRecord m_record;
};

/// "192.168.1.20", with or without a port after a colon. Nothing for any other text, such as a name.
std::optional<Endpoint> typedEndpoint(const QString& text, int usualPort);

} // namespace rookling::net
