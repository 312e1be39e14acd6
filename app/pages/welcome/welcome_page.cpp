#include "pages/welcome/welcome_page.h"

#include "coach/names.h"
#include "family/family.h"
#include "pages/services.h"
#include "widgets/button.h"
#include "widgets/label.h"
#include "widgets/tile_grid.h"

#include <QBoxLayout>

namespace rookling {

WelcomePage::WelcomePage(Services& services, const to::Welcome& welcome) : Page(services)
{
    setAccessibleName(tr("Welcome"));
    QBoxLayout* column = addColumn();
    auto* header = new QHBoxLayout;
    column->addLayout(header);
    const bool asksPicture = welcome.picture.isEmpty();
    addBubble(header, asksPicture
                          ? tr("Hello! Which picture is yours?")
                          : tr("Hello, %1! Have you played chess before?").arg(Names::ofPicture(welcome.picture).name));
    if (services.family.isNew()) {
        auto* skip = new Button(Button::Shape::Pill, "icons/last", tr("Skip"));
        connect(skip, &Button::clicked, this, [this, &services] {
            services.family.settleIn();
            emit visit(to::Home{});
        });
        header->addWidget(skip);
    } else {
        header->addWidget(makeHomeButton());
    }
    column->addLayout(asksPicture ? offerPictures() : offerStages(welcome.picture), 1);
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
        connect(tile, &Button::clicked, this, [this, picture = pictures[index]] { emit visit(to::Welcome{picture}); });
        grid->addWidget(tile);
        if (index == 0) {
            setFocusProxy(tile);
            setNextStep({tile, {tr("Tap the picture that you like best.")}});
        }
    }
    return grid;
}

QLayout* WelcomePage::offerStages(const QString& picture)
{
    setIntroduction(
        tr("Hello, %1! Are you new to chess? Then tap the little pawn. If you know how the pieces move, tap the knight. If you play already, tap the king.")
            .arg(Names::ofPicture(picture).name));
    const auto white = [](PieceType type) { return art::pieceName({Color::White, type}); };
    auto* row = new TileGrid({3, 1});
    const auto offer = [&](Stage stage, const art::Picture& scene, const QString& word, const theme::Tint& tint) {
        auto* tile = new Button(Button::Shape::Tile, scene, word, this);
        tile->setTint(tint);
        connect(tile, &Button::clicked, this, [this, picture, stage] { join(picture, stage); });
        row->addWidget(tile);
        return tile;
    };
    Button* first = offer(
        Stage::New, art::scene(0.8, {{white(PieceType::Pawn), {-0.08, 0.2}, 0.5}, {"art/question", {0.17, -0.1}, 0.3}}),
        tr("I am new to chess"), theme::honeyTint);
    offer(Stage::KnowsMoves,
          art::scene(0.8, {{white(PieceType::Knight), {-0.06, 0.12}, 0.66}, {"art/footprints", {0.22, -0.28}, 0.28}}),
          tr("I know the moves"), theme::mintTint);
    offer(Stage::Plays,
          art::scene(0.8, {{"art/small-board", {0, 0.1}, 0.74}, {white(PieceType::King), {0, -0.02}, 0.8}}),
          tr("I play already"), theme::plumTint);
    setFocusProxy(first);
    setNextStep({first, {tr("If you are new to chess, tap here.")}});
    return row;
}

void WelcomePage::join(const QString& picture, Stage stage)
{
    Family& family = services().family;
    const auto describe = [&picture, stage](Player& player) {
        player.picture = picture;
        player.beginAt(stage);
    };
    if (const std::optional<QString> id = family.addPlayer(describe)) {
        family.changeSettings([&id](Settings& settings) { settings.activePlayer = *id; });
    }
    emit visit(to::Home{});
}

} // namespace rookling
