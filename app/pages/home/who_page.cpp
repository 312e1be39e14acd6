#include "pages/home/who_page.h"

#include "coach/names.h"
#include "family/family.h"
#include "pages/services.h"
#include "pages/shared/limit_guard.h"
#include "widgets/button.h"
#include "widgets/layouts.h"
#include "widgets/tile_grid.h"

namespace rookling {

WhoPage::WhoPage(Services& services) : Page(services)
{
    setAccessibleName(tr("Who is here?"));
    QBoxLayout* column = addColumn();
    addBubble(layouts::addRow(column), accessibleName());

    const Family& family = services.family;
    constexpr std::array tints{theme::honeyTint, theme::mintTint, theme::roseTint, theme::skyTint, theme::plumTint};
    const int count = static_cast<int>(family.players().size());
    auto* grid = new TileGrid({count > 4 ? (count + 1) / 2 : count, count > 2 ? 2 : 1});
    column->addLayout(grid, 1);
    for (const Player& player : family.players()) {
        const Persona persona = Names::of(player);
        auto* tile = new Button(Button::Shape::Tile, persona.picture, persona.name, this);
        tile->setTint(tints.at(static_cast<std::size_t>(grid->count()) % tints.size()));
        tile->setCornerPicture(services.limits.lockOn(player));
        connect(tile, &Button::clicked, this, [this, &services, id = player.id] {
            services.limits.switchTo(this, id, [this] { emit visit(to::Home{}); });
        });
        grid->addWidget(tile);
        if (player.id == family.activePlayer().id) {
            leadTo({tile, {tr("Tap your own picture.")}});
        }
    }

    QBoxLayout* footer = layouts::addRow(column);
    footer->addStretch();
    if (family.players().size() < Family::mostPlayers) {
        auto* join = new Button(Button::Shape::Pill, "icons/add", tr("Someone new"));
        join->setCornerPicture(services.limits.asksToJoin() ? "icons/lock" : "");
        connect(join, &Button::clicked, this,
                [this, &services] { services.limits.join(this, [this] { emit visit(to::Welcome{}); }); });
        footer->addWidget(join);
    }
    footer->addWidget(Button::pill("icons/lock", tr("Grown-ups"), this, [this] { emit visit(to::GrownUps{}); }));
    introduceWithName(tr("Tap your own picture."));
}

} // namespace rookling
