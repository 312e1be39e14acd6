#include "pages/welcome/welcome_page.h"

#include "coach/names.h"
#include "family/family.h"
#include "pages/services.h"
#include "pages/shared/home_tiles.h"
#include "widgets/button.h"
#include "widgets/layouts.h"
#include "widgets/tile_grid.h"

namespace rookling {

WelcomePage::WelcomePage(Services& services) : Page(services)
{
    setAccessibleName(tr("Welcome"));
    QBoxLayout* column = addColumn();
    QBoxLayout* header = layouts::addRow(column);
    addBubble(header, tr("Hello! Which picture is yours?"));
    if (services.family.isNew()) {
        header->addWidget(Button::pill("icons/last", tr("Skip"), this, [this, &services] {
            services.family.settleIn();
            emit visit(to::Home{});
        }));
    } else {
        header->addWidget(makeHomeButton());
    }
    column->addLayout(offerPictures(), 1);
}

QLayout* WelcomePage::offerPictures()
{
    setIntroduction(tr("Hello! I am the little rook. Tap the picture that you like best."));
    QStringList pictures = playerPictures();
    for (const Player& player : services().family.isNew() ? QList<Player>() : services().family.players()) {
        pictures.removeAll(player.picture);
    }
    constexpr std::array tints{theme::honeyTint, theme::mintTint, theme::roseTint, theme::skyTint, theme::plumTint};
    auto* grid = new TileGrid({4, 3});
    for (int index = 0; index < pictures.size(); ++index) {
        const Persona persona = Names::ofPicture(pictures[index]);
        auto* tile = new Button(Button::Shape::Tile, persona.picture, persona.name, this);
        tile->setTint(tints.at(static_cast<std::size_t>(index) % tints.size()));
        connect(tile, &Button::clicked, this, [this, picture = pictures[index]] { join(picture); });
        grid->addWidget(tile);
        if (index == 0) {
            leadTo({tile, {tr("Tap the picture that you like best.")}});
        }
    }
    return grid;
}

/// She is a beginner until she shows more.
void WelcomePage::join(const QString& picture)
{
    Family& family = services().family;
    const auto describe = [&picture](Player& player) {
        player.picture = picture;
        player.beginAt(Stage::New);
        player.tilesToCome = HomeTiles::forLater();
    };
    if (const std::optional<QString> id = family.addPlayer(describe)) {
        family.changeSettings([&id](Settings& settings) { settings.activePlayer = *id; });
    }
    emit goOn(to::FirstTry{});
}

} // namespace rookling
