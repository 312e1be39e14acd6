#include "pages/opponents/before_game_page.h"

#include "family/family.h"
#include "games/pairs.h"
#include "pages/services.h"
#include "pages/shared/terms_panel.h"
#include "widgets/button.h"
#include "widgets/label.h"
#include "widgets/layouts.h"

namespace rookling {

BeforeGamePage::BeforeGamePage(Services& services, const GameRecord& record)
    : Page(services), m_playerIds{record.seats[Color::White].playerId, record.seats[Color::Black].playerId}
{
    setAccessibleName(tr("Before the game"));
    auto* panel = new TermsPanel(services, record, TermsPanel::Role::Settles);
    QBoxLayout* column = addColumn();
    QBoxLayout* header = layouts::addRow(column);
    header->addWidget(makeHomeButton());
    Label* bubble = addBubble(header, panel->words());
    column->addWidget(panel, 5);

    auto* play = new Button(Button::Shape::Tile, "art/go", tr("Play"));
    play->setTint(theme::mintTint);
    play->setTileEms({12, 6.5});
    QBoxLayout* row = layouts::addRow(column, 1);
    row->addStretch(1);
    row->addWidget(play, 2);
    row->addStretch(1);
    connect(play, &Button::clicked, this, [this, panel] {
        rememberTerms(this->services().family, panel->record());
        emit visit(to::Board{panel->record()});
    });

    const auto introduce = [this, panel] {
        setIntroduction(panel->spoken() + u'\n' + tr("Tap the green button to play."));
    };
    connect(panel, &TermsPanel::changed, this, [panel, bubble, introduce] {
        bubble->setText(panel->words());
        introduce();
    });
    introduce();
    leadTo({play});
}

} // namespace rookling
