#include "pages/link/link_page.h"

#include "coach/names.h"
#include "family/family.h"
#include "pages/link/invite_page.h"
#include "pages/link/join_page.h"
#include "pages/services.h"
#include "widgets/button.h"
#include "widgets/tile_grid.h"

#include <QBoxLayout>

namespace rookling {

LinkPage::LinkPage(Services& services, const Variant& variant) : Page(services)
{
    const QString words = tr("One of you invites, and the other joins.");
    setAccessibleName(words);
    QBoxLayout* column = addColumn();
    auto* header = new QHBoxLayout;
    column->addLayout(header);
    header->addWidget(makeHomeButton());
    addBubble(header, words);
    auto* row = new TileGrid({2, 1});
    column->addLayout(row, 1);

    const QString own = Names::of(services.family.activePlayer()).picture;
    const auto offer = [&](to::Link::Part part, const art::Picture& picture, const QString& word) {
        auto* tile = new Button(Button::Shape::Tile, picture, word);
        connect(tile, &Button::clicked, this, [this, variant, part] { emit visit(to::Link{variant, part}); });
        row->addWidget(tile);
        return tile;
    };
    Button* invite = offer(
        to::Link::Part::Invite,
        art::scene(1,
                   {{own, {-0.2, -0.12}, 0.5}, {"art/table", {0, 0.22}, 0.95}, {"link/say-hello", {0.25, -0.2}, 0.4}}),
        tr("Invite"));
    invite->setCaption(tr("Open a table for your friend."));
    invite->setTint(theme::honeyTint);
    Button* join = offer(to::Link::Part::Join,
                         art::scene(1, {{own, {-0.26, 0.18}, 0.46}, {"link/search", {0.14, -0.06}, 0.72}}), tr("Join"));
    join->setCaption(tr("Look for your friend's table."));
    join->setTint(theme::skyTint);
    setIntroduction(
        words + u'\n' +
        tr("Tap the waving hand to invite. If your friend has done that already, tap the magnifying glass."));
    setFocusProxy(invite);
    setNextStep({invite, {tr("Tap here to invite your friend.")}});
}

Page* buildLinkPage(Services& services, const to::Link& link)
{
    switch (link.part) {
    case to::Link::Part::Invite: return new InvitePage(services, link.variant);
    case to::Link::Part::Join: return new JoinPage(services);
    case to::Link::Part::Choose: break;
    }
    return new LinkPage(services, link.variant);
}

} // namespace rookling
