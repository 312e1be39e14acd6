#pragma once

#include "link/invitation.h"

namespace rookling {
class GameSession;
}

namespace rookling::net {

/// One computer's part in a game between two. It ties the session to a channel, and outlives any one channel.
class Side : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t {
        Seeking,
        /// Seeking too, since the other child has gone to do something else.
        Left,
        NoPort,
        Up,
    };

    Side(const Access& access, GameSession& session);
    ~Side() override;
    Q_DISABLE_COPY_MOVE(Side)

    /// An empty `pairing` takes up a saved game.
    virtual void start(Pairing pairing) = 0;

    const QString& table() const { return m_table; }
    State state() const { return m_state; }
    /// Why the link is down, if somebody was at fault.
    std::optional<Fault> fault() const { return m_fault; }
    bool mayTalk() { return m_ownTalk.allows(); }
    void send(const Message& message);

signals:
    void changed();
    void heard(rookling::net::Phrase phrase);
    /// A message was turned down, and the game goes on.
    void refused(rookling::net::Fault fault);
    /// Whoever hears this opens the record in the session.
    void roundBegan(const rookling::GameRecord& record);

protected:
    const Access& access() const { return m_access; }
    GameSession& session() const { return m_session; }
    const LinkTicket& ticket() const;
    /// False for the moment between another game's opening and this side's end.
    bool isAtTable() const;
    Color here() const;
    const SharedGame& agreed() const { return m_agreed; }
    /// Whether the board here has moves, or an ending, that agreed() lacks.
    bool isAhead() const;
    void setAgreed(const SharedGame& game) { m_agreed = game; }
    /// Makes `game` the one on the board, with this `newTicket`.
    void adopt(const SharedGame& game, const LinkTicket& newTicket, bool paused);

    bool hasChannel() const { return m_channel != nullptr; }
    void use(Channel::Owned channel);
    void setState(State state, std::optional<Fault> fault = std::nullopt);
    /// Tells the other side why, and hangs up.
    void breakOff(Fault fault);
    /// Puts the other child's offer to the one here, or turns it down.
    void putOffer(Offer::Kind kind);

    /// Any message but those that both sides take alike.
    virtual void hear(const Message& message) = 0;
    /// The session's record may have changed.
    virtual void report() = 0;
    virtual void ask(Offer::Kind kind) = 0;
    virtual void noteAnswer(const Offer& offer, bool accepted) = 0;

private:
    void readAgreed();
    void hearAny(const Message& message);
    void lose(State state, std::optional<Fault> fault);

    Access m_access;
    GameSession& m_session;
    QString m_table;
    SharedGame m_agreed;
    Channel::Owned m_channel;
    State m_state = State::Seeking;
    std::optional<Fault> m_fault;
    bool m_asking = false;
    RateLimit m_ownTalk{2, 0.3};
    RateLimit m_theirTalk{3, 0.35};
    RateLimit m_theirOffers{8, 0.3};
};

} // namespace rookling::net
