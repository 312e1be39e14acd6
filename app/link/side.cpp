#include "link/side.h"

#include "session/game_session.h"

#include <utility>

namespace rookling::net {

Side::Side(const Access& access, GameSession& session) : m_access(access), m_session(session), m_table(ticket().table)
{
    readAgreed();
    const auto reportIfUp = [this] {
        if (isAtTable() && m_state == State::Up) {
            report();
        }
    };
    connect(&session, &GameSession::recordChanged, this, reportIfUp);
    connect(&session, &GameSession::gameOpened, this, [this, reportIfUp] {
        if (isAtTable()) {
            readAgreed();
            reportIfUp();
        }
    });
    connect(&session.linked(), &LinkedPlayer::offerMade, this, [this](Offer::Kind kind) {
        m_asking = true;
        ask(kind);
    });
    connect(&session, &GameSession::offerChanged, this, [this] {
        if (!m_session.openOffer() && std::exchange(m_asking, false)) {
            send(says::NeverMind{});
        }
    });
    connect(&session, &GameSession::offerAnswered, this, &Side::noteAnswer);
}

Side::~Side()
{
    send(says::Bye{});
}

const LinkTicket& Side::ticket() const
{
    return *m_session.record().link;
}

bool Side::isAtTable() const
{
    return m_session.record().link && ticket().table == m_table;
}

Color Side::here() const
{
    return m_session.record().sideHere();
}

bool Side::isAhead() const
{
    return !m_agreed.isSameGameAs(m_session.record(), ticket().round);
}

/// Should the saved copy be spoilt, the lowest revision lets the other side's win.
void Side::readAgreed()
{
    const Color host = ticket().isHost ? here() : opposite(here());
    m_agreed = SharedGame::fromText(ticket().agreed)
                   .value_or(SharedGame{ticket().round, ticket().round, host, m_session.record()});
}

void Side::adopt(const SharedGame& game, const LinkTicket& newTicket, bool paused)
{
    GameRecord own = m_session.record();
    own.link = newTicket;
    const GameRecord next = game.appliedTo(own, newTicket.isHost ? game.host : game.joiner());
    if (next.id == own.id) {
        m_agreed = game;
        m_session.replace(next, paused);
    } else {
        emit roundBegan(next);
    }
}

void Side::send(const Message& message)
{
    if (m_channel) {
        m_channel->send(message);
    }
}

void Side::use(Channel::Owned channel)
{
    m_channel = std::move(channel);
    if (m_channel) {
        connect(m_channel.get(), &Channel::received, this, &Side::hearAny);
        connect(m_channel.get(), &Channel::ended, this,
                [this](std::optional<Fault> fault) { lose(State::Seeking, fault); });
    }
}

void Side::setState(State state, std::optional<Fault> fault)
{
    if (m_state != state || m_fault != fault) {
        m_state = state;
        m_fault = fault;
        m_session.linked().setReachable(state == State::Up);
        emit changed();
    }
}

void Side::breakOff(Fault fault)
{
    send(says::Refusal{fault});
    lose(State::Seeking, fault);
}

void Side::lose(State state, std::optional<Fault> fault)
{
    // Three beats, and one for a late timer. Any longer, and this computer was asleep, which cost nobody any time.
    const std::chrono::milliseconds silence = std::min(m_channel->silence(), 4 * m_access.beat);
    m_channel.reset();
    if (m_state == State::Up) {
        m_session.linked().giveBackTime(silence);
    }
    // One more call that goes unanswered is no news.
    if (m_state == State::Up || fault) {
        setState(state, fault);
    }
}

void Side::putOffer(Offer::Kind kind)
{
    if (m_theirOffers.allows()) {
        m_session.offer({kind, opposite(here())});
    }
    if (!m_session.openOffer()) {
        send(says::Answer{m_agreed.revision, kind, false});
    }
}

void Side::hearAny(const Message& message)
{
    const auto* refusal = std::get_if<says::Refusal>(&message);
    if (const auto* talk = std::get_if<says::Talk>(&message)) {
        if (m_state == State::Up && m_theirTalk.allows()) {
            emit heard(talk->phrase);
        }
    } else if (std::holds_alternative<says::Bye>(message)) {
        lose(State::Left, std::nullopt);
    } else if (std::holds_alternative<says::NeverMind>(message)) {
        if (m_session.openOffer() && m_session.openOffer()->to() == here()) {
            m_session.withdrawOffer();
        }
    } else if (refusal && refusal->fault != Fault::IllegalMove && refusal->fault != Fault::OutOfTurn) {
        // Another table may have the host's old address.
        const bool stranger = refusal->fault == Fault::UnknownSeat;
        lose(State::Seeking, stranger ? std::nullopt : std::optional(refusal->fault));
    } else {
        hear(message);
    }
}

} // namespace rookling::net
