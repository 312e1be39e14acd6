#include "link/acceptor.h"

#include <QPointer>

namespace rookling::net {

std::unique_ptr<Acceptor> Acceptor::open(const Access& access, const says::Table& table)
{
    std::unique_ptr<Acceptor> acceptor(new Acceptor(access, table));
    acceptor->m_listener =
        access.network->listen(access.reach, mostMessageBytes,
                               {[own = acceptor.get()](const QByteArray& question) { return own->answer(question); },
                                [own = acceptor.get()](std::unique_ptr<Wire> wire) { own->admit(std::move(wire)); }});
    if (!acceptor->m_listener) {
        return nullptr;
    }
    acceptor->m_table.port = acceptor->endpoints().constFirst().port;
    return acceptor;
}

QByteArray Acceptor::answer(const QByteArray& question) const
{
    const Result<Message, Fault> message = readMessage(question);
    const auto* find = message ? std::get_if<says::Find>(&*message) : nullptr;
    // Another version is answered too, so that it can say why it cannot join.
    const bool asksAll = find ? find->table.isEmpty() : !message && message.error() == Fault::OtherVersion;
    return (asksAll && m_openToAll) || (find && find->table == m_table.table) ? writeMessage(m_table) : QByteArray();
}

void Acceptor::admit(std::unique_ptr<Wire> wire)
{
    constexpr std::size_t mostWaiting = 8;
    Channel::Owned caller = Channel::over(std::move(wire), m_access);
    if (!m_arrivals.allows()) {
        caller->send(says::Refusal{Fault::Flood});
        return;
    }
    if (m_waiting.size() >= mostWaiting) {
        m_waiting.erase(m_waiting.begin());
    }
    const Channel* channel = m_waiting.emplace_back(std::move(caller)).get();
    connect(channel, &Channel::ended, this, [this, channel](std::optional<Fault> fault) {
        takeWaiting(channel);
        if (fault == Fault::OtherVersion) {
            emit otherVersionCalled();
        }
    });
    connect(channel, &Channel::received, this, [this, channel](const Message& first) {
        m_caller = takeWaiting(channel);
        m_caller->disconnect(this);
        const QPointer<Acceptor> alive(this);
        emit called(first);
        if (alive) {
            m_caller.reset();
        }
    });
}

Channel::Owned Acceptor::takeWaiting(const Channel* channel)
{
    const auto found = std::ranges::find(m_waiting, channel, &Channel::Owned::get);
    Channel::Owned taken = std::move(*found);
    m_waiting.erase(found);
    return taken;
}

} // namespace rookling::net
