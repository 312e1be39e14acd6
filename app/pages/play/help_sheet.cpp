#include "pages/play/help_sheet.h"

#include "coach/names.h"
#include "pages/shared/help_cards.h"
#include "pages/shared/section.h"
#include "session/game_session.h"
#include "widgets/label.h"

namespace rookling {

HelpSheet::HelpSheet(QWidget* owner, Family& family, const QString& playerId, const GameSession& session)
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
    section->follow(otherRules, [otherRules, &family, playerId, &session] {
        otherRules->setVisible(session.game().rules().switches != family.findPlayer(playerId)->switches);
    });
    auto* done = new Button(Button::Shape::Pill, "icons/play", tr("Back to the game"));
    done->setTint(theme::mintTint);
    connect(done, &Button::clicked, this, &Sheet::dismiss);
    addWidget(done);
    open(done);
}

QString HelpSheet::titleFor(const Player& player)
{
    return tr("Help for %1").arg(Names::of(player).name);
}

} // namespace rookling
