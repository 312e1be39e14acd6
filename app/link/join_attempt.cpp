#include "link/join_attempt.h"

#include "family/family.h"

namespace rookling::net {

JoinAttempt::JoinAttempt(const Access& access, const Family& family, Endpoint host, const PictureCode& code)
    : m_host(std::move(host)), m_own(family.activePlayer().seat()), m_wishes(Wishes::of(family)),
      m_channel(Channel::dial(access, m_host, says::Knock{code, m_wishes}))
{
    if (m_channel) {
        connect(m_channel.get(), &Channel::received, this, &JoinAttempt::hear);
        connect(m_channel.get(), &Channel::ended, this, &JoinAttempt::fail);
    } else {
        QTimer::singleShot(0, this, [this] { fail(std::nullopt); });
    }
}

void JoinAttempt::hear(const Message& message)
{
    const auto* proposal = std::get_if<says::Proposal>(&message);
    const auto* welcome = std::get_if<says::Welcome>(&message);
    if (const auto* refusal = std::get_if<says::Refusal>(&message)) {
        fail(refusal->fault);
    } else if (proposal != nullptr && takeSeatIn(proposal->game, {})) {
        emit proposed(m_record);
    } else if (welcome != nullptr && takeSeatIn(welcome->game, {.table = welcome->table,
                                                                .token = welcome->token,
                                                                .address = m_host.address,
                                                                .port = m_host.port,
                                                                .typed = m_host.typed})) {
        m_channel->disconnect(this);
        emit welcomed();
    } else {
        m_channel->send(says::Refusal{Fault::Unfair});
        fail(Fault::Unfair);
    }
}

bool JoinAttempt::takeSeatIn(const SharedGame& game, const LinkTicket& ticket)
{
    GameRecord blank;
    blank.seats[Color::White] = m_own;
    blank.link = ticket;
    m_record = game.appliedTo(blank, game.joiner());
    return honours(game.record, m_wishes);
}

void JoinAttempt::fail(std::optional<Fault> fault)
{
    m_channel.reset();
    emit failed(fault);
}

std::optional<Endpoint> typedEndpoint(const QString& text, int usualPort)
{
    const auto numberUpTo = [](const QString& digits, uint highest) {
        QString latin;
        for (const QChar digit : digits) { // An Arabic keyboard has digits of its own.
            latin += digit.isDigit() ? QString::number(digit.digitValue()) : "?";
        }
        bool isNumber = false;
        const uint number = latin.toUInt(&isNumber);
        return isNumber && number <= highest ? static_cast<int>(number) : -1;
    };
    const QStringList halves = text.trimmed().split(u':');
    QStringList numbers;
    for (const QString& part : halves.first().split(u'.')) {
        numbers << QString::number(numberUpTo(part, 255));
    }
    const int port = halves.size() > 1 ? numberUpTo(halves.last(), 65535) : usualPort;
    if (halves.size() > 2 || numbers.size() != 4 || numbers.contains("-1") || port <= 0) {
        return std::nullopt;
    }
    return Endpoint{numbers.join(u'.'), port, true};
}

} // namespace rookling::net
