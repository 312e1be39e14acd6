#include "pages/grownups/players_section.h"

#include "coach/names.h"
#include "family/family.h"
#include "pages/shared/look_sheet.h"
#include "widgets/label.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace rookling {

PlayersSection::PlayersSection(Family& family, const QString& playerId) : PlayerSection(family, playerId)
{
    if (family.players().size() < Family::mostPlayers) {
        connect(addPill("icons/add", tr("Add a player")), &Button::clicked, this, [this, &family, playerId] {
            const std::optional<QString> id = family.addPlayer([](Player& added) { added.beginAt(Stage::New); });
            emit playerChosen(id.value_or(playerId), id.has_value());
        });
    }
    addIdentity();
    addPresets();
    addHelp();
}

void PlayersSection::addIdentity()
{
    addCard(tr("Name and picture"));
    QBoxLayout* row = addRow({}, {});
    auto* name = new QLineEdit(player().name);
    name->setAccessibleName(tr("Name"));
    name->setPlaceholderText(tr("Name, if you like"));
    name->setMaxLength(Player::longestName);
    name->setMinimumHeight(44);
    name->setTextMargins(8, 0, 8, 0);
    connect(name, &QLineEdit::textChanged, this, playerSetting(playerId(), &Player::name).set);
    row->addWidget(name, 1);

    const auto addButton = [this, row](const QString& picture, const QString& word,
                                       const std::function<void()>& action) {
        auto* button = new Button(Button::Shape::Pill, picture, word);
        connect(button, &Button::clicked, this, action);
        row->addWidget(button);
    };
    addButton("icons/picture", tr("Picture"), [this] { choosePicture(); });
    addButton("icons/look", tr("Look"), [this] { new LookSheet(this, family(), playerId()); });
    if (family().players().size() > 1) {
        addButton("icons/remove", tr("Remove"), [this] { askToRemove(); });
    }
}

void PlayersSection::addPresets()
{
    addCard(tr("How much help?"), tr("A preset sets the switches below for this player."));
    QBoxLayout* row = addRow({}, {});
    const Binding<HelpSettings> help{playerSetting(playerId(), &Player::help).get, [this](const HelpSettings& chosen) {
                                         family().changePlayer(playerId(), [&chosen](Player& player) {
                                             player.help = chosen;
                                             if (chosen == firstStepsHelp) {
                                                 player.readAloud = true;
                                                 player.showsTheWay = true;
                                             }
                                         });
                                         emit edited();
                                     }};
    for (const Preset& preset : presets()) {
        Button* tile = addOption(row, new Button(Button::Shape::Tile, preset.picture, preset.word), help, preset.help);
        tile->setCaption(preset.sentence);
        tile->setTileEms({10, 8});
    }
    Label* chosen = addNote({});
    follow(chosen, [this, chosen] { chosen->setText(tr("This player has: %1").arg(presetOf(player()))); });
}

void PlayersSection::addHelp()
{
    const auto help = [this]<typename Value>(Value HelpSettings::*field) {
        return playerSetting(playerId(), [field](Player& player) -> Value& { return player.help.*field; });
    };
    const QStringList allowances{tr("Any"), tr("Three"), tr("None")};
    addCard(tr("Help, one switch at a time"));
    addSwitch(tr("Show legal moves"),
              tr("Dots show where a piece can go, and the coach points out special moves and the ways out of check."),
              help(&HelpSettings::legalMoves));
    addSwitch(tr("Mark my pieces in danger"), tr("A red triangle marks each piece that the other side could win."),
              help(&HelpSettings::danger));
    addSwitch(tr("Mark free captures"), tr("A star marks each piece that this player could win."),
              help(&HelpSettings::freeCaptures));
    addSwitch(tr("Warn when my king can be taken"),
              tr("In Capture the King, the coach says when this player's king is attacked."),
              help(&HelpSettings::kingWarning));
    addSwitch(tr("Ask before a risky move"), tr("The coach asks first if a move gives away a piece or stalemates."),
              help(&HelpSettings::askFirst));
    addSwitch(tr("Help to finish a game"),
              tr("Far ahead, the coach offers to show how to checkmate. Far behind, it offers once to swap sides."),
              help(&HelpSettings::finishing));
    addSwitch(tr("Say when I can win"), tr("The coach says when checkmate is one move away, but not where."),
              help(&HelpSettings::mateAlert));
    addOptions(tr("Take-backs"), tr("This is how many moves this player may take back in one game."), allowances,
               help(&HelpSettings::takeBacks));
    addOptions(tr("Hints"), tr("This is how many hints this player may ask for in one game."), allowances,
               help(&HelpSettings::hints));
    addSwitch(tr("Always promote to a queen"),
              tr("A pawn that reaches the far side becomes a queen without a question."),
              help(&HelpSettings::alwaysQueen));
    addSwitch(tr("Touch-move"), tr("A piece that has been picked up must be moved, if it can move."),
              help(&HelpSettings::touchMove));
    addCard(tr("Voice and hand"), tr("First steps turns the first two on. The other presets leave them as they are."));
    addSwitch(tr("Read aloud"), tr("The coach reads everything out without being asked."),
              playerSetting(playerId(), &Player::readAloud));
    addSwitch(tr("Show the way"), tr("A hand points at the next step, and buttons say what they are called."),
              playerSetting(playerId(), &Player::showsTheWay));
    addSwitch(tr("Friends talk"), tr("A computer friend says hello, and a few kind words now and then."),
              playerSetting(playerId(), &Player::friendsTalk));
}

void PlayersSection::choosePicture()
{
    auto* sheet = new Sheet(this, tr("Choose a picture"));
    sheet->startGrid(4);
    for (const QString& id : playerPictures()) {
        const Persona persona = Names::ofPicture(id);
        sheet->addChoice(art::named(persona.picture), persona.name,
                         [this, id] { playerSetting(playerId(), &Player::picture).set(id); });
    }
    sheet->open();
}

void PlayersSection::askToRemove()
{
    const Persona persona = Names::of(player());
    auto* sheet = new Sheet(this, tr("Remove %1?").arg(persona.name));
    sheet->addText(tr(
        "This player's settings, stickers and stars go to the bin, from where you can bring them back. Saved games stay."));
    sheet->startGrid(2, {10, 7});
    sheet->addChoice(art::named(persona.picture), tr("Keep this player"))->setTint(theme::mintTint);
    sheet->addChoice(art::named("icons/remove"), tr("Yes, remove"), [this] {
        family().removePlayer(playerId());
        emit playerChosen(family().activePlayer().id);
    });
    sheet->open();
}

} // namespace rookling
