#include "link/link.h"

#include "disk/plugin_loader.h"
#include "family/family.h"
#include "games/saved_games.h"
#include "link/host.h"
#include "link/joiner.h"
#include "session/game_session.h"
#include "session/pace.h"

#include <utility>

namespace rookling::net {
namespace {

Reach reachFor(const LinkSettings& settings)
{
    constexpr int usualPort = 28764;
    const int port = qEnvironmentVariableIntValue("ROOKLING_LINK_PORT");
    const Reach::Scope allowed = settings.otherNetworks ? Reach::Scope::Anywhere : Reach::Scope::OwnNetworks;
    return {qEnvironmentVariableIsEmpty("ROOKLING_LINK_LOOPBACK") ? allowed : Reach::Scope::Loopback,
            port > 0 && port + Reach::ports <= 0x10000 ? port : usualPort};
}

} // namespace

Link::Link(GameSession& session, const Family& family, const SavedGames& games, const Pace& pace)
    : m_session(session), m_family(family), m_games(games), m_pace(pace)
{
    connect(&session, &GameSession::gameOpened, this, &Link::stopUnlessWanted);
}

Link::~Link() = default;

std::optional<Access> Link::access() const
{
    const LinkSettings& settings = m_family.settings().link;
    auto* network = settings.allowed ? loadPlugin<Network>("rookling-network") : nullptr;
    return network ? std::optional(Access{network, reachFor(settings), m_pace.linkBeat}) : std::nullopt;
}

void Link::expect(Pairing pairing)
{
    m_pairing = std::make_unique<Pairing>(std::move(pairing));
    QTimer::singleShot(0, this, [this] { m_pairing.reset(); });
}

void Link::keepOpenFor(const QObject* page)
{
    if (!m_pages.contains(page)) {
        m_pages << page;
        connect(page, &QObject::destroyed, this, &Link::release, Qt::UniqueConnection);
    }
    if (m_pairing) {
        start();
    } else {
        // A game that is there at start-up is painted first.
        QTimer::singleShot(m_pace.linkBeat / 8, this, &Link::start);
    }
}

void Link::release(const QObject* page)
{
    m_pages.removeAll(page);
    // Later, since the side itself may have led to the change of page.
    QTimer::singleShot(0, this, &Link::stopUnlessWanted);
}

bool Link::isWanted() const
{
    const std::optional<LinkTicket>& ticket = m_session.record().link;
    return ticket && !m_pages.isEmpty() && m_family.settings().link.allowed &&
           (m_side ? m_side->table() == ticket->table : !ticket->settled);
}

void Link::stopUnlessWanted()
{
    if (m_side && !isWanted()) {
        m_side.reset();
        m_session.linked().setReachable(false);
        emit sideChanged();
    }
}

void Link::start()
{
    if (m_side || !isWanted()) {
        return;
    }
    const std::optional<Access> way = access();
    m_lacksPlugin = !way;
    if (way) {
        if (m_session.record().link->isHost) {
            m_side = std::make_unique<Host>(*way, m_session);
        } else {
            m_side = std::make_unique<Joiner>(*way, m_session);
        }
        m_side->start(m_pairing ? std::move(*std::exchange(m_pairing, nullptr)) : Pairing());
        connect(m_side.get(), &Side::roundBegan, this, &Link::retireLastRound);
    }
    emit sideChanged();
}

/// Only the newest round holds the seat. One that was broken off can be played on at this board.
void Link::retireLastRound()
{
    GameRecord last = m_session.record();
    last.link->settled = true;
    m_games.save(last.game.isOver() ? last : last.atThisBoard());
}

} // namespace rookling::net
