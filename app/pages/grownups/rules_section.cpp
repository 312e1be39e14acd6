#include "pages/grownups/rules_section.h"

#include "family/family.h"
#include "pages/grownups/switch_row.h"
#include "pages/shared/home_tiles.h"

namespace rookling {

RulesSection::RulesSection(Family& family, const QString& playerId) : PlayerSection(family, playerId)
{
    const auto rule = [this, &playerId](bool Switches::*field) {
        return playerSetting(playerId, [field](Player& player) -> bool& { return player.switches.*field; });
    };
    addOwnCard(tr("Rules for %1"), tr("These apply from the next game. A game keeps the rules that it began with.") +
                                       u' ' + tr("Two players whose rules differ play by the simpler ones."));
    addSwitch(tr("En passant"),
              tr("A pawn may capture one that has just rushed past it; we suggest turning this off under age 7."),
              rule(&Switches::enPassant));
    addSwitch(tr("Castling"), tr("The king and a rook may move together, once in a game."), rule(&Switches::castling));
    addSwitch(tr("Storybook castling"),
              tr("No square between king and rook may be attacked, which is a little stricter than the official rule."),
              rule(&Switches::storybookCastling));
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
