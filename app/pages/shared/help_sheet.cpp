#include "pages/shared/help_sheet.h"

#include "coach/names.h"
#include "pages/services.h"
#include "pages/shared/help_cards.h"
#include "pages/shared/section.h"
#include "rules/game.h"
#include "voice/narrator.h"
#include "widgets/gate.h"
#include "widgets/label.h"

namespace rookling {

void HelpSheet::ask(QWidget* owner, Services& services, const QString& playerId, const Game& game)
{
    services.gate.ask(owner,
                      [owner, &services, playerId, &game] { new HelpSheet(owner, services.family, playerId, game); });
    services.narrator.say(tr("Please fetch a grown-up."));
}

HelpSheet::HelpSheet(QWidget* owner, Family& family, const QString& playerId, const Game& game)
    : Sheet(owner, titleFor(*family.findPlayer(playerId)))
{
    setForGrownUps();
    auto* section = new Section(family);
    HelpCards::addPresets(*section, playerId);
    HelpCards::addRules(*section, playerId);
    HelpCards::addSwitches(*section, playerId);
    auto* scroller = new SectionScroller;
    scroller->setWidget(section);
    addWidget(scroller);

    auto* otherRules = new Label(tr("This game keeps other rules, because of its moves so far or the other player."));
    addWidget(otherRules);
    section->follow(otherRules, [otherRules, &family, playerId, &game] {
        otherRules->setVisible(game.rules().switches != family.findPlayer(playerId)->switches);
    });
    open(addGreenPill("icons/play", tr("Back to the game")));
}

QString HelpSheet::titleFor(const Player& player)
{
    return tr("Help for %1").arg(Names::of(player).name);
}

} // namespace rookling
