#include "pages/grownups/players_section.h"

#include "coach/names.h"
#include "family/family.h"
#include "pages/shared/help_cards.h"
#include "pages/shared/look_sheet.h"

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
    HelpCards::addPresets(*this, playerId);
    HelpCards::addSwitches(*this, playerId);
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
