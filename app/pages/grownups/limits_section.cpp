#include "pages/grownups/limits_section.h"

#include "family/play_timer.h"
#include "pages/shared/secret_sheet.h"
#include "widgets/label.h"

#include <QBoxLayout>

namespace rookling {

LimitsSection::LimitsSection(Family& family, QString playerId, PlayTimer& timer)
    : Section(family), m_playerId(std::move(playerId))
{
    addPlayTime(timer);
    addSecret();
}

void LimitsSection::addPlayTime(PlayTimer& timer)
{
    constexpr int leastMinutes = 5;
    constexpr int usualMinutes = 30;
    const Binding<int> minutes =
        playerSetting(m_playerId, [](Player& player) -> int& { return player.playTime.dailyMinutes; });
    addCard(tr("Play time"),
            tr("With a limit, the gate also asks before this child hands over to a player who has no secret pictures."),
            "art/hourglass");
    addSwitch(tr("Limit the play time"),
              tr("The coach warns first, lets an exercise end or saves the game, and then says goodbye."),
              {[minutes] { return minutes.get() > 0; }, [minutes](bool on) { minutes.set(on ? usualMinutes : 0); }});

    auto* amount = new QWidget;
    addWidget(amount);
    addNumber(new QHBoxLayout(amount), tr("Minutes each day"), tr("Minutes each day"), leastMinutes,
              PlayTime::mostMinutes,
              {[minutes] { return std::max(minutes.get(), int{leastMinutes}); },
               [minutes](int value) {
                   if (minutes.get() > 0) {
                       minutes.set(value);
                   }
               }});
    Label* today = addNote({});
    follow(amount, [this, amount, today, &timer] {
        const PlayTime time = timer.playTime(m_playerId);
        const QString played = tr("Minutes played today: %L1.").arg(time.secondsPlayed / 60);
        const auto left =
            std::chrono::ceil<std::chrono::minutes>(std::max(time.left().value_or(std::chrono::seconds()), {}));
        amount->setVisible(time.left().has_value());
        today->setText(time.left() ? played + u' ' + tr("Minutes left: %L1.").arg(left.count()) : played);
    });
}

void LimitsSection::addSecret()
{
    const Binding<QStringList> secret = playerSetting(m_playerId, &Player::secretPictures);
    const auto choose = [this, secret] {
        auto* sheet = new SecretSheet(this, tr("Choose three pictures, in order."));
        sheet->setForGrownUps();
        connect(sheet, &SecretSheet::entered, this, [this, secret](const QStringList& pictures) {
            playerSetting(m_playerId, &Player::wrongSecrets).set(0);
            secret.set(pictures);
        });
        sheet->ask();
    };
    addCard(tr("Taking a turn"), {}, "icons/lock");
    addSwitch(
        tr("Secret pictures"),
        tr("With three pictures that nobody else knows, this child takes a turn without the gate."),
        {[secret] { return !secret.get().isEmpty(); }, [secret, choose](bool on) { on ? choose() : secret.set({}); }});
    Label* chosen = addNote({});
    follow(chosen, [chosen, secret] {
        chosen->setText(tr("The pictures are: %1.").arg(SecretSheet::namesOf(secret.get())));
        chosen->setHidden(secret.get().isEmpty());
    });
}

} // namespace rookling
