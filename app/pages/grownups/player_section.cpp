#include "pages/grownups/player_section.h"

#include "coach/names.h"
#include "pages/shared/help_cards.h"

#include <QBoxLayout>

namespace rookling {

PlayerSection::PlayerSection(Family& family, QString playerId)
    : Section(family), m_playerId(std::move(playerId)), m_row(addRowBetweenCards())
{
    m_row->addStretch(1);
    for (const Player& each : family.players()) {
        Button* pill = addPill({}, {});
        follow(pill, [&family, pill, id = each.id] {
            if (const Player* shown = family.findPlayer(id)) {
                pill->setPicture(art::named(Names::of(*shown).picture));
                pill->setWord(Names::of(*shown).name);
                pill->setAccessibleDescription(HelpCards::nameOf(shown->preset()));
            }
        });
        if (each.id == m_playerId) {
            pill->setCheckable(true);
            pill->setChecked(true);
            setFocusProxy(pill);
        }
        connect(pill, &Button::clicked, this, [this, id = each.id] { emit playerChosen(id); });
    }
}

Button* PlayerSection::addPill(const QString& picture, const QString& word)
{
    auto* pill = new Button(Button::Shape::Pill, picture, word);
    m_row->insertWidget(m_row->count() - 1, pill);
    return pill;
}

void PlayerSection::addOwnCard(const QString& title, const QString& sentence)
{
    const Persona persona = Names::of(player());
    addCard(title.arg(persona.name), sentence, persona.picture);
}

} // namespace rookling
