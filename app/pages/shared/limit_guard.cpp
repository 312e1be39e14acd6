#include "pages/shared/limit_guard.h"

#include "coach/names.h"
#include "family/family.h"
#include "games/new_game.h"
#include "pages/shared/secret_sheet.h"
#include "voice/narrator.h"
#include "widgets/gate.h"

namespace rookling {

LimitGuard::LimitGuard(Family& family, Gate& gate, Narrator& narrator)
    : m_family(family), m_gate(gate), m_narrator(narrator)
{
    connect(&family, &Family::activePlayerChanged, this, [this] {
        m_isAnyoneHere = true;
        m_seatedIds.clear();
    });
}

QString LimitGuard::lockOn(const Player& player) const
{
    const bool isActive = player.id == m_family.activePlayer().id;
    if (!player.secretPictures.isEmpty()) {
        return isActive && m_isAnyoneHere ? "" : "art/question";
    }
    return !isActive && m_family.activePlayer().hasTimeLimit() ? "icons/lock" : "";
}

bool LimitGuard::mayBeAway(const Seat& partner) const
{
    return m_family.findPlayer(partner.playerId) != nullptr && !m_seatedIds.contains(partner.playerId);
}

bool LimitGuard::asksToJoin() const
{
    return std::ranges::any_of(m_family.players(), &Player::hasTimeLimit);
}

bool LimitGuard::asksToSeat(const Seats& seats) const
{
    if (m_allowed == seats || m_allowed == swapped(seats)) {
        return false;
    }
    return m_family.activePlayer().hasTimeLimit() && !playersIn(m_family, seats).contains(&m_family.activePlayer());
}

bool LimitGuard::isForLookingAt(const GameRecord& record)
{
    return record.isBetweenPeopleHere() && !record.isAtStart() && record.seats[Color::White].playerId.isEmpty() &&
           record.seats[Color::Black].playerId.isEmpty();
}

void LimitGuard::letIn(const QString& id)
{
    m_allowed.reset();
    m_isAnyoneHere = true;
    m_family.changePlayer(id, [](Player& changed) { changed.wrongSecrets = 0; });
    m_family.changeSettings([&id](Settings& settings) { settings.activePlayer = id; });
}

void LimitGuard::switchTo(QWidget* owner, const QString& id, const Then& then)
{
    const Player& player = *m_family.findPlayer(id);
    const Then takeTurn = [this, id, then] {
        letIn(id);
        then();
    };
    const bool asks = !lockOn(player).isEmpty();
    if (asks && !player.secretPictures.isEmpty()) {
        askSecret(owner, player, takeTurn);
    } else {
        passIf(
            asks, owner,
            tr("%1 has a time limit, so a grown-up changes the player.").arg(Names::of(m_family.activePlayer()).name),
            takeTurn);
    }
}

void LimitGuard::askSecret(QWidget* owner, const Player& player, const Then& then)
{
    const QString name = Names::of(player).name;
    const Then fetchGrownUp = [this, owner, name, then] {
        passIf(true, owner, tr("A grown-up can let %1 in without the secret pictures.").arg(name), then);
    };
    if (player.wrongSecrets >= Player::mostWrongSecrets) {
        fetchGrownUp();
        return;
    }
    const QString question = player.wrongSecrets == 0 ? tr("Tap your three secret pictures, %1.")
                                                      : tr("Those were not your pictures, %1. Try again.");
    auto* sheet = new SecretSheet(owner, question.arg(name));
    connect(sheet, &SecretSheet::entered, owner, [this, owner, id = player.id, then](const QStringList& pictures) {
        if (pictures == m_family.findPlayer(id)->secretPictures) {
            then();
        } else {
            m_family.changePlayer(id, [](Player& changed) { ++changed.wrongSecrets; });
            askSecret(owner, *m_family.findPlayer(id), then);
        }
    });
    sheet->addPill("icons/lock", tr("I forgot"), fetchGrownUp);
    sheet->ask();
}

void LimitGuard::meet(QWidget* owner, const Seat& partner, const Then& then)
{
    if (!mayBeAway(partner)) {
        then();
        return;
    }
    const Persona persona = Names::of(*m_family.findPlayer(partner.playerId));
    auto* sheet = new Sheet(owner, tr("Is %1 here too?").arg(persona.name));
    sheet->addText(tr("This game goes on when you are both here."));
    sheet->startGrid(2, {11, 9});
    sheet->addGreenChoice(persona.picture, tr("Yes, we are both here"), then)->setCornerPicture("art/tick");
    sheet->addChoice("icons/no", tr("Not now"));
    sheet->open();
}

void LimitGuard::join(QWidget* owner, const Then& then)
{
    passIf(asksToJoin(), owner, tr("A child has a time limit, so a grown-up adds new players."), then);
}

void LimitGuard::seat(QWidget* owner, const Seats& seats, const Then& then)
{
    const bool asks = asksToSeat(seats);
    passIf(asks, owner, tr("A child has a time limit, so a grown-up agrees to who sits down."),
           [this, asks, seats, then] {
               m_seatedIds << seats[Color::White].playerId << seats[Color::Black].playerId;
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
