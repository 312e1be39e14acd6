#include "pages/little/little_games_page.h"

#include "coach/activity_pictures.h"
#include "coach/names.h"
#include "content/text.h"
#include "content/variants.h"
#include "family/family.h"
#include "pages/services.h"
#include "widgets/button.h"
#include "widgets/tile_grid.h"

#include <QBoxLayout>

namespace rookling {
namespace {

theme::Tint tintOfGame(const Variant& variant)
{
    if (variant.rules.questSeed) {
        return theme::honeyTint;
    }
    return variant.rules.hasCheck() ? theme::skyTint : theme::roseTint;
}

} // namespace

LittleGamesPage::LittleGamesPage(Services& services) : Page(services)
{
    QBoxLayout* column = addColumn();
    addHeader(column, tr("Little games"));
    auto* grid = new TileGrid({4, 3});
    column->addLayout(grid, 1);
    Button* next = nullptr;
    for (const Variant& variant : offeredVariants()) {
        const QString id = toQString(variant.id);
        if (id != standardChessId && id != captureTheKingId) {
            auto* tile = new Button(Button::Shape::Tile, pictureOfGame(variant), Names::ofGame(id), this);
            tile->setTint(tintOfGame(variant));
            connect(tile, &Button::clicked, this, [this, variant] { emit visit(to::Opponents{variant}); });
            if (!next && !player().results.hasFinished(id)) {
                next = tile;
            }
            grid->addWide(tile, grid->count() == 0 ? 2 : 1);
        }
    }
    leadTo({next ? next : grid->itemAt(0)->widget()});
    setIntroduction(tr("These are little games, with just a few pieces. Tap one to play it."));
}

} // namespace rookling
