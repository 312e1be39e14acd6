#pragma once

#include "link/channel.h"

#include <vector>

namespace rookling::net {

/// The host's open port. It tells those who ask about the table, and holds callers until they say what they want.
class Acceptor : public QObject {
    Q_OBJECT

public:
    /// Null if no port is free.
    static std::unique_ptr<Acceptor> open(const Access& access, const says::Table& table);

    const says::Table& table() const { return m_table; }
    QList<Endpoint> endpoints() const { return m_listener->endpoints(); }
    /// Once the seat is taken, only whoever knows the table's id is told where it is.
    void setOpenToAll(bool open) { m_openToAll = open; }
    /// The caller that called() is about. One who is not let in is hung up on.
    Channel::Owned letIn() { return std::move(m_caller); }
    void refuse(Fault fault) { m_caller->send(says::Refusal{fault}); }

signals:
    void called(const rookling::net::Message& first);
    void otherVersionCalled();

private:
    Acceptor(const Access& access, says::Table table) : m_access(access), m_table(std::move(table)) {}
    QByteArray answer(const QByteArray& question) const;
    void admit(std::unique_ptr<Wire> wire);
    Channel::Owned takeWaiting(const Channel* channel);

    Access m_access;
    says::Table m_table;
    bool m_openToAll = false;
    std::unique_ptr<Listener> m_listener;
    std::vector<Channel::Owned> m_waiting;
    Channel::Owned m_caller;
    RateLimit m_arrivals{30, 10};
};

} // namespace rookling::net
