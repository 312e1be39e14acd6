#include "pages/shared/help_cards.h"

#include "pages/shared/section.h"
#include "widgets/label.h"

#include <QBoxLayout>

namespace rookling {

QString HelpCards::nameOf(std::optional<Preset> preset)
{
    const EnumArray<Preset, QString, 4> words{{tr("First steps"), tr("Learning"), tr("Moves only"), tr("Club rules")}};
    //: A player's switches for help match none of the presets.
    return preset ? words[*preset] : tr("Custom help");
}

QString HelpCards::nameOf(Crutch crutch)
{
    return ByCrutch<QString>{{tr("Say when I can win"), tr("Mark free captures"), tr("Ask before a risky move"),
                              tr("Mark my pieces in danger"), tr("Show legal moves")}}[crutch];
}

void HelpCards::addPresets(Section& section, const QString& playerId)
{
    constexpr EnumArray<Preset, PieceType, 4> pieces{
        {PieceType::Pawn, PieceType::Knight, PieceType::Rook, PieceType::King}};
    const EnumArray<Preset, QString, 4> sentences{{tr("Every kind of help."), tr("Moves and dangers are marked."),
                                                   tr("Dots show where a piece can go."),
                                                   tr("No help, and touch-move.")}};
    const Binding<Player> player = section.playerSetting(playerId, [](Player& whole) -> Player& { return whole; });
    section.addCard(tr("How much help?"),
                    tr("A preset sets this player's help and rules. First steps leaves out en passant."));
    QBoxLayout* row = section.addRow();
    for (const Preset preset : allPresets) {
        auto* tile = new Button(Button::Shape::Tile, art::pieceName({Color::White, pieces[preset]}), nameOf(preset));
        tile->setCaption(sentences[preset]);
        tile->setTileEms({10, 8});
        const auto choose = [player, preset](bool /*on*/) {
            Player changed = player.get();
            changed.take(preset);
            player.set(changed);
        };
        section.addToggle(row, tile, {[player, preset] { return player.get().preset() == preset; }, choose});
    }
    Label* chosen = section.addNote({});
    section.follow(chosen,
                   [chosen, player] { chosen->setText(tr("This player has: %1").arg(nameOf(player.get().preset()))); });
}

void HelpCards::addRules(Section& section, const QString& playerId)
{
    const auto rule = [&](bool Switches::*field) {
        return section.playerSetting(playerId, [field](Player& player) -> bool& { return player.switches.*field; });
    };
    section.addCard(tr("Rules"),
                    tr("A game at this computer follows a change at once, if its moves so far allow it.") + u' ' +
                        tr("Two players whose rules differ play by the simpler ones."),
                    "icons/rules");
    section.addSwitch(
        tr("En passant"),
        tr("A pawn may capture one that has just rushed past it; we suggest turning this off under age 7."),
        rule(&Switches::enPassant));
    section.addSwitch(tr("Castling"), tr("The king and a rook may move together, once in a game."),
                      rule(&Switches::castling));
    section.addSwitch(
        tr("Storybook castling"),
        tr("No square between king and rook may be attacked, which is a little stricter than the official rule."),
        rule(&Switches::storybookCastling));
}

void HelpCards::addSwitches(Section& section, const QString& playerId)
{
    const auto help = [&]<typename Value>(Value HelpSettings::*field) {
        return section.playerSetting(playerId, [field](Player& player) -> Value& { return player.help.*field; });
    };
    const QStringList allowances{tr("Any"), tr("Three"), tr("None")};
    section.addCard(tr("Help, one switch at a time"));
    section.addSwitch(
        nameOf(Crutch::LegalMoves),
        tr("Dots show where a piece can go, and the coach points out special moves and the ways out of check."),
        help(&HelpSettings::legalMoves));
    section.addSwitch(nameOf(Crutch::Danger), tr("Each piece that the other side could win looks frightened."),
                      help(&HelpSettings::danger));
    section.addSwitch(nameOf(Crutch::FreeCaptures), tr("A star marks each piece that this player could win."),
                      help(&HelpSettings::freeCaptures));
    section.addSwitch(tr("Warn when my king can be taken"),
                      tr("In Capture the King, the coach says when this player's king is attacked."),
                      help(&HelpSettings::kingWarning));
    section.addSwitch(
        nameOf(Crutch::AskFirst),
        tr("A piece looks frightened over a risky square. The coach asks, once a turn, only if the king, the queen or the game is at stake."),
        help(&HelpSettings::askFirst));
    section.addSwitch(
        tr("Help to finish a game"),
        tr("Far ahead, the coach offers to show how to checkmate. Far behind, it offers once to swap sides."),
        help(&HelpSettings::finishing));
    section.addSwitch(nameOf(Crutch::MateAlert), tr("The coach says when checkmate is one move away, but not where."),
                      help(&HelpSettings::mateAlert));
    section.addOptions(tr("Take-backs"), tr("This is how many moves this player may take back in one game."),
                       allowances, help(&HelpSettings::takeBacks));
    section.addOptions(tr("Hints"), tr("This is how many hints this player may ask for in one game."), allowances,
                       help(&HelpSettings::hints));
    section.addSwitch(tr("Always promote to a queen"),
                      tr("A pawn that reaches the far side becomes a queen without a question."),
                      help(&HelpSettings::alwaysQueen));
    section.addSwitch(tr("Touch-move"), tr("A piece that has been picked up must be moved, if it can move."),
                      help(&HelpSettings::touchMove));
    section.addCard(tr("Voice and hand"),
                    tr("First steps turns the first two on. The other presets leave them as they are."));
    section.addSwitch(tr("Read aloud"), tr("The coach reads everything out without being asked."),
                      section.playerSetting(playerId, &Player::readAloud));
    section.addSwitch(tr("Show the way"), tr("A hand points at the next step, and buttons say what they are called."),
                      section.playerSetting(playerId, &Player::showsTheWay));
    section.addSwitch(tr("Friends talk"), tr("A computer friend says hello, and a few kind words now and then."),
                      section.playerSetting(playerId, &Player::friendsTalk));
}

} // namespace rookling
