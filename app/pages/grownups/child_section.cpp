#include "pages/grownups/child_section.h"

#include "coach/names.h"
#include "pages/shared/help_cards.h"
#include "pages/shared/home_tiles.h"
#include "pages/shared/look_sheet.h"
#include "pages/shared/switch_row.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace rookling {

ChildSection::ChildSection(Family& family, QString playerId) : Section(family), m_playerId(std::move(playerId))
{
    addIdentity();
    HelpCards::addPresets(*this, m_playerId);
    //: A button that unfolds all of a child's switches for help, rules and the home screen.
    addFold(tr("Single switches"), [this] {
        HelpCards::addSwitches(*this, m_playerId);
        HelpCards::addRules(*this, m_playerId);
        addHomeTiles();
    });
}

void ChildSection::addIdentity()
{
    addCard(tr("Name and picture"));
    QBoxLayout* row = addRow();
    auto* name = new QLineEdit(player().name);
    name->setAccessibleName(tr("Name"));
    name->setPlaceholderText(tr("Name, if you like"));
    name->setMaxLength(Player::longestName);
    name->setMinimumHeight(44);
    name->setTextMargins(8, 0, 8, 0);
    connect(name, &QLineEdit::textChanged, this, playerSetting(m_playerId, &Player::name).set);
    row->addWidget(name, 1);

    row->addWidget(Button::pill("icons/picture", tr("Picture"), this, [this] { choosePicture(); }));
    row->addWidget(Button::pill("icons/look", tr("Look"), this, [this] { new LookSheet(this, family(), m_playerId); }));
    if (family().players().size() > 1) {
        row->addWidget(Button::pill("icons/remove", tr("Remove"), this, [this] { askToRemove(); }));
    }
}

void ChildSection::addHomeTiles()
{
    addCard(tr("On the home screen"), tr("A beginner gets more tiles as the journey goes on. One always stays."),
            "icons/home");
    for (const HomeTile& tile : HomeTiles::all()) {
        const auto isShown = [this, id = tile.id] {
            return std::ranges::count(HomeTiles::of(family(), player()), id, &HomeTile::id) > 0;
        };
        const auto setShown = [this, id = tile.id](bool shown) {
            family().changePlayer(m_playerId, [&](Player& changed) {
                changed.tilesToCome.removeAll(id);
                changed.hiddenTiles.removeAll(id);
                changed.hiddenTiles += shown ? QStringList() : QStringList{id};
            });
            emit edited();
        };
        SwitchRow* row = addSwitch(tile.word, {}, {isShown, setShown});
        follow(row,
               [this, row, isShown] { row->setEnabled(!isShown() || HomeTiles::of(family(), player()).size() > 1); });
    }
}

void ChildSection::choosePicture()
{
    auto* sheet = new Sheet(this, tr("Choose a picture"));
    sheet->startGrid(4);
    for (const QString& id : playerPictures()) {
        const Persona persona = Names::ofPicture(id);
        sheet->addChoice(persona.picture, persona.name,
                         [this, id] { playerSetting(m_playerId, &Player::picture).set(id); });
    }
    sheet->open();
}

void ChildSection::askToRemove()
{
    const Persona persona = Names::of(player());
    auto* sheet = new Sheet(this, tr("Remove %1?").arg(persona.name));
    sheet->addText(tr(
        "This player's settings, stickers and stars go to the bin, from where you can bring them back. Saved games stay."));
    sheet->startGrid(2, {10, 7});
    sheet->addGreenChoice(persona.picture, tr("Keep this player"));
    sheet->addChoice("icons/remove", tr("Yes, remove"), [this] {
        family().removePlayer(m_playerId);
        emit playerRemoved();
    });
    sheet->open();
}

} // namespace rookling
