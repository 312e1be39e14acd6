#include "pages/grownups/rules_section.h"

#include "family/family.h"
#include "pages/shared/help_cards.h"
#include "pages/shared/home_tiles.h"
#include "pages/shared/switch_row.h"

namespace rookling {

RulesSection::RulesSection(Family& family, const QString& playerId) : PlayerSection(family, playerId)
{
    HelpCards::addRules(*this, playerId);
    addHomeTiles();
}

void RulesSection::addHomeTiles()
{
    addOwnCard(tr("On the home screen for %1"), tr("Fewer tiles are easier for the youngest. One always stays."));
    const Binding<QStringList> hidden = playerSetting(playerId(), &Player::hiddenTiles);
    const QList<HomeTile> tiles = HomeTiles::all();
    for (const HomeTile& tile : tiles) {
        const auto isShown = [hidden, id = tile.id] { return !hidden.get().contains(id); };
        SwitchRow* row =
            addSwitch(tile.word, tr("The home screen shows this tile."), {isShown, [hidden, id = tile.id](bool shown) {
                                                                              QStringList ids = hidden.get();
                                                                              ids.removeAll(id);
                                                                              hidden.set(shown ? ids : ids << id);
                                                                          }});
        follow(row, [row, hidden, isShown, count = tiles.size()] {
            row->setEnabled(!isShown() || hidden.get().size() < count - 1);
        });
    }
}

} // namespace rookling
