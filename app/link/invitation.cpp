#include "link/invitation.h"

#include "content/text.h"
#include "family/family.h"

#include <numeric>

namespace rookling::net {

Invitation::Invitation(const Access& access, const Family& family, Variant variant, std::uint32_t seed)
    : m_family(family), m_variant(std::move(variant)), m_seed(seed),
      m_acceptor(Acceptor::open(access, {newToken(), family.activePlayer().picture, toQString(m_variant.id)}))
{
    if (m_acceptor) {
        connect(m_acceptor.get(), &Acceptor::called, this, &Invitation::answer);
        connect(m_acceptor.get(), &Acceptor::otherVersionCalled, this, &Invitation::otherVersionCalled);
        reopen();
    }
}

/// With another code, so that no try tells anything about the next.
void Invitation::reopen()
{
    std::array<int, codePictures> pictures{};
    std::iota(pictures.begin(), pictures.end(), 0);
    for (const PictureCode old = m_code; m_code == old;) {
        std::shuffle(pictures.begin(), pictures.end(), *QRandomGenerator::system());
        std::copy_n(pictures.begin(), m_code.size(), m_code.begin());
    }
    m_joiner.reset();
    m_acceptor->setOpenToAll(true);
    m_state = State::Open;
    emit changed();
}

void Invitation::answer(const Message& first)
{
    constexpr int mostWrongTries = 3;
    const auto* knock = std::get_if<says::Knock>(&first);
    if (!knock) {
        m_acceptor->refuse(Fault::UnknownSeat);
    } else if (m_state != State::Open) {
        m_acceptor->refuse(Fault::TableFull);
    } else if (knock->code == m_code) {
        m_joiner = m_acceptor->letIn();
        connect(m_joiner.get(), &Channel::ended, this, &Invitation::reopen);
        propose(agreedGame(m_family, m_variant, knock->wishes, m_seed));
        m_acceptor->setOpenToAll(false);
        m_state = State::Asking;
        emit changed();
    } else if (++m_wrongTries < mostWrongTries) {
        m_acceptor->refuse(Fault::WrongCode);
        reopen();
    } else {
        m_acceptor->refuse(Fault::TableClosed);
        m_acceptor.reset();
        m_state = State::Closed;
        emit changed();
    }
}

void Invitation::propose(const GameRecord& record)
{
    m_proposed = record;
    m_joiner->send(says::Proposal{{.host = record.sideHere(), .record = record}});
}

Pairing Invitation::accept()
{
    LinkTicket ticket{.isHost = true, .table = m_acceptor->table().table, .token = newToken(), .secret = newToken()};
    SharedGame game{.host = m_proposed.sideHere(), .record = m_proposed};
    game.seal = game.sealWith(ticket.secret);
    ticket.agreed = game.toText();
    m_proposed.link = ticket;
    m_joiner->send(says::Welcome{ticket.table, ticket.token, game});
    m_joiner->disconnect(this);
    m_acceptor->disconnect(this);
    m_state = State::Closed;
    return {m_proposed, std::move(m_joiner), std::move(m_acceptor)};
}

void Invitation::decline()
{
    m_joiner->send(says::Refusal{Fault::Declined});
    reopen();
}

} // namespace rookling::net
