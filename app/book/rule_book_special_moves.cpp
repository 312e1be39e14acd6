#include "book/diagram.h"
#include "book/rule_book.h"

namespace rookling {

Article RuleBook::castling() const
{
    const RuleSet rules{.switches = m_switches};
    Article page{tr("Castling"), "art/castling", {}, {}};
    if (!m_switches.castling) {
        page.summary = tr("Your family plays without castling. King and rook each move on their own.");
        page.panels = {
            {tr("One step, as always"),
             tr("Castling lets a king and a rook move together. A grown-up can switch it on when you are ready."),
             diagram::movesFrom(castlingFen, Square::E1, rules)}};
        return page;
    }
    page.summary =
        m_switches.storybookCastling
            ? tr("The king goes two squares towards a rook, which hops over him. Neither may have moved, the king must not be attacked, and every square between them must be empty and safe.")
            : tr("The king goes two squares towards a rook, which hops over him. Neither may have moved, nothing may stand between, and the king must start, pass and land on safe squares.");
    page.panels = {{tr("Two steps"), tr("Move the king first. He may castle to either side, once in a game."),
                    diagram::trying(castlingFen, "e1g1", rules)},
                   {tr("The rook hops over"), tr("It lands right next to the king. All of that is one move."),
                    diagram::after(castlingFen, "e1g1", rules)},
                   castlingThroughDanger()};
    return page;
}

Panel RuleBook::castlingThroughDanger() const
{
    const RuleSet rules{.switches = m_switches};
    if (m_switches.storybookCastling) {
        return {tr("Storybook castling"),
                tr("In your family, even the square that only the rook crosses must be safe."),
                diagram::trying("1r2k3/8/8/8/8/8/5PPP/R3K2R w KQ -", "e1c1", rules)};
    }
    return {tr("Not through danger"), tr("The king may not castle out of an attack, through one, or into one."),
            diagram::trying("4kr2/8/8/8/8/8/PPP5/R3K2R w KQ -", "e1g1", rules)};
}

Article RuleBook::promotion()
{
    constexpr std::string_view fen = "8/2P5/8/6k1/8/8/8/4K3 w - -";
    return {
        tr("Promotion"),
        "art/promotion",
        tr("A pawn that reaches the far side becomes a queen, rook, bishop or knight. You choose!"),
        {{tr("The last step"), tr("This pawn has walked all the way across the board."), diagram::trying(fen, "c7c8q")},
         {tr("A new queen"),
          tr("Most players choose a queen. You may have one even if your first queen is still there."),
          diagram::after(fen, "c7c8q")},
         {tr("No spare queen?"),
          tr("On a wooden board at home, use a rook turned upside down. In a tournament, ask for a real queen."),
          diagram::after("8/2P5/8/6k1/8/8/8/3QK3 w - -", "c7c8q")}}};
}

Article RuleBook::enPassant() const
{
    const RuleSet rules{.switches = m_switches};
    constexpr std::string_view fen = "4k3/8/8/3pP3/8/8/8/4K3 w - d6";
    Article page{tr("En passant"), "art/en-passant", {}, {}};
    if (!m_switches.enPassant) {
        page.summary = tr("Your family plays without en passant. A pawn cannot capture a pawn that stands beside it.");
        page.panels = {
            {tr("Just walk on"),
             tr("En passant is a special capture between pawns. A grown-up can switch it on when you are ready."),
             diagram::movesFrom(fen, Square::E5, rules)}};
        return page;
    }
    page.summary = tr(
        "If a pawn takes two steps and lands beside your pawn, you may capture it as if it had taken one. You must do it straight away.");
    page.panels = {{tr("Rushing past"), tr("Their pawn takes two steps, and lands beside yours."),
                    diagram::trying("4k3/3p4/8/4P3/8/8/8/4K3 b - -", "d7d5", rules)},
                   {tr("Caught in passing"),
                    tr("On the very next move, your pawn goes to the square that was skipped."),
                    diagram::trying(fen, "e5d6", rules)},
                   {tr("Off the board"), tr("Their pawn is captured. Only pawns can do this."),
                    diagram::after(fen, "e5d6", rules)}};
    return page;
}

} // namespace rookling
