#include "pages/shared/limit_guard.h"

#include "coach/names.h"
#include "family/family.h"
#include "games/new_game.h"
#include "voice/narrator.h"
#include "widgets/gate.h"

namespace rookling {

LimitGuard::LimitGuard(Family& family, Gate& gate, Narrator& narrator)
    : m_family(family), m_gate(gate), m_narrator(narrator)
{
}

bool LimitGuard::asksToSwitch() const
{
    return m_family.activePlayer().hasLimits();
}

bool LimitGuard::asksToJoin() const
{
    return std::ranges::any_of(m_family.players(), &Player::hasLimits);
}

bool LimitGuard::asksToSeat(const Seats& seats) const
{
    if (m_allowed == seats || m_allowed == swapped(seats)) {
        return false;
    }
    const QList<const Player*> seated = playersIn(m_family, seats);
    const auto isGuest = [this](const Seat& each) {
        return each.isHere() && m_family.findPlayer(each.playerId) == nullptr;
    };
    // A seated child's time runs whichever side she moves, but her head start stays with her own.
    const auto gainsAsGuest = [&seated](const Player& player) {
        return seated.contains(&player) ? player.handicap.headStart.any() : player.hasLimits();
    };
    return (asksToSwitch() && !seated.contains(&m_family.activePlayer())) ||
           ((isGuest(seats[Color::White]) || isGuest(seats[Color::Black])) &&
            std::ranges::any_of(m_family.players(), gainsAsGuest));
}

bool LimitGuard::isForLookingAt(const GameRecord& record)
{
    return record.isBetweenPeopleHere() && !record.isAtStart() && record.seats[Color::White].playerId.isEmpty() &&
           record.seats[Color::Black].playerId.isEmpty();
}

void LimitGuard::switchTo(QWidget* owner, const QString& id, const Then& then)
{
    const Player& active = m_family.activePlayer();
    passIf(id != active.id && asksToSwitch(), owner,
           tr("%1 has a time limit or a head start, so a grown-up changes the player.").arg(Names::of(active).name),
           [this, id, then] {
               m_allowed.reset();
               m_family.changeSettings([&id](Settings& settings) { settings.activePlayer = id; });
               then();
           });
}

void LimitGuard::join(QWidget* owner, const Then& then)
{
    passIf(asksToJoin(), owner, tr("A child has a time limit or a head start, so a grown-up adds new players."), then);
}

void LimitGuard::seat(QWidget* owner, const Seats& seats, const Then& then)
{
    const bool asks = asksToSeat(seats);
    passIf(asks, owner, tr("A child has a time limit or a head start, so a grown-up agrees to who sits down."),
           [this, asks, seats, then] {
               if (asks) {
                   allow(seats);
               } else if (m_allowed != seats && m_allowed != swapped(seats)) {
                   m_allowed.reset();
               }
               then();
           });
}

void LimitGuard::passIf(bool asks, QWidget* owner, const QString& reason, const Then& then)
{
    if (asks) {
        m_gate.ask(owner, then, reason);
        m_narrator.say(tr("Please fetch a grown-up.")); // She did not ask for the gate, and may not read.
    } else {
        then();
    }
}

} // namespace rookling
