#include "family/outgrown_help.h"

#include "disk/json_fields.h"

namespace rookling {
namespace {

constexpr int gamesAfterOffer = OutgrownHelp::gamesToOutgrow - 15;

} // namespace

void OutgrownHelp::noteGame(const ByCrutch<bool>& needed)
{
    for (const Crutch crutch : allCrutches) {
        int& games = m_games[crutch];
        games = std::min(games + 1, needed[crutch] ? 0 : gamesToOutgrow);
    }
}

void OutgrownHelp::noteOffer(Crutch crutch)
{
    for (const Crutch each : allCrutches) {
        m_games[each] = std::min(m_games[each], each == crutch ? gamesAfterOffer : gamesToOutgrow - 2);
    }
}

void OutgrownHelp::putAway(Crutch crutch, HelpSettings& help)
{
    help.*switchOf[crutch] = false;
    m_wasPutAway[crutch] = true;
}

QList<Crutch> OutgrownHelp::unneeded(const HelpSettings& help) const
{
    QList<Crutch> found(allCrutches.begin(), allCrutches.end());
    found.removeIf([&](Crutch each) { return !(help.*switchOf[each]) || m_games[each] < gamesToOutgrow; });
    return found;
}

QList<Crutch> OutgrownHelp::putAwayByHer(const HelpSettings& help) const
{
    QList<Crutch> found(allCrutches.begin(), allCrutches.end());
    found.removeIf([&](Crutch each) { return help.*switchOf[each] || !m_wasPutAway[each]; });
    return found;
}

void OutgrownHelp::describe(JsonFields& fields)
{
    constexpr ByCrutch<const char*> keys{{"mateAlert", "freeCaptures", "askFirst", "danger", "legalMoves"}};
    for (const Crutch crutch : allCrutches) {
        fields.group(keys[crutch], [this, crutch](JsonFields& group) {
            group.number("games", m_games[crutch], gamesAfterOffer, gamesToOutgrow);
            group.flag("putAway", m_wasPutAway[crutch]);
        });
    }
}

} // namespace rookling
