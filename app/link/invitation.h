#pragma once

#include "link/acceptor.h"

namespace rookling::net {

/// A game that is about to begin, with the connection that it was agreed over.
struct Pairing {
    GameRecord record;
    Channel::Owned channel;
    /// The host's.
    std::unique_ptr<Acceptor> acceptor = {};
};

/// An open table with its picture code, until a joiner sits down.
class Invitation : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Open, Asking, Closed, NoPort };

    Invitation(const Access& access, const Family& family, Variant variant, std::uint32_t seed);

    State state() const { return m_state; }
    const PictureCode& code() const { return m_code; }
    int wrongTries() const { return m_wrongTries; }
    QList<Endpoint> endpoints() const { return m_acceptor ? m_acceptor->endpoints() : QList<Endpoint>(); }

    // These four are for State::Asking.
    const GameRecord& proposed() const { return m_proposed; }
    /// The same game, with other colours or terms.
    void propose(const GameRecord& record);
    Pairing accept();
    void decline();

signals:
    void changed();
    void otherVersionCalled();

private:
    void answer(const Message& first);
    void reopen();

    const Family& m_family;
    Variant m_variant;
    std::uint32_t m_seed;
    std::unique_ptr<Acceptor> m_acceptor;
    State m_state = State::NoPort;
    PictureCode m_code{};
    int m_wrongTries = 0;
    Channel::Owned m_joiner;
    GameRecord m_proposed;
};

} // namespace rookling::net
