#include "book/diagram.h"
#include "book/rule_book.h"

namespace rookling {

Article RuleBook::check()
{
    constexpr std::string_view fen = "7k/8/4r3/8/2B5/8/8/4K3 w - -";
    return {
        tr("Check"),
        "pieces/characters/black-king-startled",
        tr("A king who is attacked is in check. Save him at once: capture the attacker, block the way, or move him."),
        {{tr("Capture"), tr("The bishop captures the rook that gives check."),
          diagram::wayOut(fen, &WaysOut::captures)},
         {tr("Block"), tr("The bishop steps in between. A knight's check cannot be blocked."),
          diagram::wayOut(fen, &WaysOut::blocks)},
         {tr("Move away"), tr("The king steps onto a safe square."), diagram::wayOut(fen, &WaysOut::kingMoves)}}};
}

Article RuleBook::checkmate()
{
    return {tr("Checkmate"),
            "art/crown",
            tr("The king is in check, and no move can save him. Whoever gives checkmate wins the game."),
            {{tr("Queen and king"), tr("The lone king cannot capture the queen, because her king guards her."),
              diagram::cage("4k3/4Q3/4K3/8/8/8/8/8 b - -")},
             {tr("Two rooks"), tr("One rook gives check, and the other guards the way out."),
              diagram::cage("R3k3/1R6/8/8/8/8/8/4K3 b - -")},
             {tr("The back row"), tr("The king's own pawns are in his way."), diagram::cage(backRowMateFen)}}};
}

Article RuleBook::stalemate()
{
    return {
        tr("Stalemate"),
        "art/coach-thinking",
        tr("It is your turn and you are not in check, but none of your pieces can move. That is a draw: nobody wins."),
        {{tr("Stuck, but safe"), tr("It is his turn. The king is not attacked, but every square around him is."),
          diagram::cage(stalemateFen)},
         {tr("Nobody can move"), tr("The king has a pawn too, but it is blocked. So this is stalemate as well."),
          diagram::cage("5k2/5P2/5K2/1p6/1P6/8/8/8 b - -")},
         {tr("Leave him a square"), tr("When you are winning, let the other king move until you can give checkmate."),
          diagram::movesFrom("7k/8/8/6Q1/8/8/8/4K3 b - -", Square::H8, {})}}};
}

Article RuleBook::draws()
{
    return {
        tr("Other draws"),
        "icons/draw",
        tr("In a draw nobody wins and nobody loses. Both players may agree to one, and there are three more ways."),
        {{tr("Too few pieces"), tr("In Standard Chess, a king with just one bishop or knight cannot beat a lone king."),
          diagram::plain("8/8/4k3/8/8/2B1K3/8/8 w - -")},
         {tr("Round and round"),
          tr("When the same position comes three times, you may ask for a draw. Five times ends the game."),
          diagram::trying("6k1/r7/8/8/8/8/1R6/6K1 w - -", "b2e2 a7d7 e2b2 d7a7")},
         {tr("Fifty quiet moves"),
          tr("After 50 moves each with no capture and no pawn move, you may ask for a draw. 75 ends the game."),
          diagram::plain("8/4b3/3k4/2p1p3/2P1P3/3K4/4B3/8 w - - 100 90")}}};
}

} // namespace rookling
