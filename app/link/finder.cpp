#include "link/finder.h"

namespace rookling::net {

Finder::Finder(const Access& access, QString table, QList<Endpoint> known)
    : m_wanted(std::move(table)), m_known(std::move(known)),
      m_asker(access.network->makeAsker(
          access.reach, [this](const QByteArray& answer, const QString& address) { hear(answer, address); }))
{
    m_timer.callOnTimeout(this, &Finder::ask);
    m_timer.start(access.beat / 2);
    ask();
}

void Finder::ask()
{
    constexpr int mostUnanswered = 4;
    m_asker->ask(writeMessage(says::Find{m_wanted}), m_known);
    for (FoundTable& each : m_tables) {
        ++each.unanswered;
    }
    if (m_tables.removeIf([](const FoundTable& each) { return each.unanswered > mostUnanswered; }) > 0) {
        emit changed();
    }
}

void Finder::hear(const QByteArray& answer, const QString& address)
{
    const Result<Message, Fault> message = readMessage(answer);
    if (!message && message.error() == Fault::OtherVersion) {
        emit otherVersionAnswered();
        return;
    }
    const auto* table = message ? std::get_if<says::Table>(&*message) : nullptr;
    if (!table || (!m_wanted.isEmpty() && table->table != m_wanted)) {
        return;
    }
    constexpr int mostTables = 24;
    const FoundTable heard{*table, {address, table->port}};
    const auto known =
        std::ranges::find(m_tables, table->table, [](const FoundTable& each) { return each.table.table; });
    if (known == m_tables.end()) {
        if (m_tables.size() < mostTables) {
            m_tables << heard;
            emit changed();
        }
    } else if (known->unanswered > 0) { // A host on two networks answers twice, and the quicker way is kept.
        *known = heard;
    }
}

} // namespace rookling::net
