#include "pages/grownups/tally_section.h"

namespace rookling {

TallySection::TallySection(Family& family) : Section(family)
{
    addCard(tr("Games between two people"), {}, "icons/people");
    addSwitch(tr("Keep a tally"), tr("Two people see how often each has won, at the start and the end of their games."),
              setting(&Settings::tally));
    addSwitch(tr("Let the coach propose fair games"),
              tr("From two players' results, the coach proposes a step that gives both a chance to win."),
              setting(&Settings::headStartOffers));
}

} // namespace rookling
