#include "pages/grownups/link_section.h"

#include "pages/shared/link_consent.h"

namespace rookling {

LinkSection::LinkSection(Family& family) : Section(family)
{
    const auto flag = [this](bool LinkSettings::*field) {
        return setting([field](Settings& settings) -> bool& { return settings.link.*field; });
    };
    addCard(tr("Playing on two computers"), LinkConsent::explanation().join(u'\n'));
    addSwitch(tr("Allow games between two computers"),
              tr("While this is off, Rookling does not use the network at all."), flag(&LinkSettings::allowed));
    addSwitch(tr("Phrases"), tr("The children can send each other a few fixed phrases, such as “Good move!”."),
              flag(&LinkSettings::phrases));
    addSwitch(tr("Other networks"),
              tr("A computer outside your own network may join too. Only a school with several networks needs this."),
              flag(&LinkSettings::otherNetworks));
}

} // namespace rookling
