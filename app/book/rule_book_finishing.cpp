#include "book/diagram.h"
#include "book/rule_book.h"

namespace rookling {

Article RuleBook::stopMate()
{
    return {
        tr("Stop the checkmate"),
        "stops/stop-mate",
        tr("Before you move, ask what the other team wants to do. If it is checkmate, guard the square, block the way, or make room for your king."),
        {{tr("The four-move trap"), tr("Queen and bishop both attack the pawn that only the king guards."),
          diagram::contest("r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq -", Square::F7)},
         {tr("Block the way"), tr("One small pawn step stops it, and chases the queen too."),
          diagram::trying("r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq -", "g7g6")},
         {tr("Open a window"), tr("A pawn steps forward, so that the king can leave the back row."),
          diagram::trying("4r1k1/5pp1/7p/8/1R6/8/5PPP/6K1 w - -", "h2h3")}}};
}

Article RuleBook::ladderMate()
{
    return {
        tr("The ladder"),
        "stops/ladder-mate",
        tr("Two rooks climb the board like feet on a ladder. One guards a row, and the other gives check on the next."),
        {{tr("Take turns"), tr("Keep both rooks far from the king, so that he cannot capture one."),
          diagram::trying("8/8/6k1/1R6/R7/8/8/4K3 w - -", "a4a6 g6g7 b5b7")},
         {tr("Checkmate"), tr("At the edge, the king has no row left."),
          diagram::cage("R5k1/1R6/8/8/8/8/8/4K3 b - -")}}};
}

Article RuleBook::queenMate()
{
    return {
        tr("Checkmate with the queen"),
        "stops/queen-mate",
        tr("The queen cannot give checkmate alone. She shuts the other king in at the edge, and then her own king comes to help."),
        {{tr("Shut him in"), tr("Leave him two squares to walk on, or it will be stalemate."),
          diagram::movesFrom("7k/4Q3/8/8/5K2/8/8/8 b - -", Square::H8, {})},
         {tr("Checkmate"), tr("The lone king cannot capture the queen, because her king guards her."),
          diagram::cage("7k/6Q1/6K1/8/8/8/8/8 b - -")}}};
}

Article RuleBook::rookMate()
{
    return {
        tr("Checkmate with a rook"),
        "stops/rook-mate",
        tr("Rook and king push the other king to the edge together. When the kings face each other, the rook gives check."),
        {{tr("Shut him in"), tr("The rook waits until the kings face each other. Then it is checkmate!"),
          diagram::trying("3k4/8/4K3/8/8/8/8/R7 w - -", "a1c1 d8e8")},
         {tr("Checkmate"), tr("The rook gives check, and its king guards the way out."),
          diagram::cage("2R1k3/8/4K3/8/8/8/8/8 b - -")}}};
}

Article RuleBook::matingPatterns()
{
    return {tr("Famous checkmates"),
            "stops/mating-patterns",
            tr("Some checkmates come again and again. Learn how they look, and you will spot them in your own games."),
            {{tr("The back row"), tr("The king's own pawns are in his way."), diagram::cage(backRowMateFen)},
             {tr("Smothered"), tr("His friends stand all around him, and the knight jumps in."),
              diagram::cage("6rk/5Npp/8/8/8/8/8/6K1 b - -")},
             {tr("Queen and helper"), tr("The queen stands right next to the king, and a friend guards her."),
              diagram::cage("5rk1/5pQp/8/8/8/8/1B6/6K1 b - -")}}};
}

Article RuleBook::pawnSquare()
{
    return {
        tr("The pawn's square"),
        "stops/pawn-square",
        tr("Can the king catch a running pawn? Picture a big square from the pawn to the end of the board. If he can step into it, he can!"),
        {{tr("Just in time"), tr("The king can step into the pawn's square."),
          diagram::pawnSquare("7k/8/8/8/p3K3/8/8/8 w - -")},
         {tr("Too far"), tr("One step further away, and the pawn becomes a queen."),
          diagram::pawnSquare("7k/8/8/8/p4K2/8/8/8 w - -")}}};
}

Article RuleBook::opposition()
{
    return {
        tr("Face to face"),
        "stops/opposition",
        tr("Kings may never touch. Stand face to face, with one square between, and the other king must give way. That is called the opposition."),
        {{tr("Face him"), tr("Now it is his turn, and he cannot come forward."),
          diagram::movesFrom("8/4k3/8/4K3/4P3/8/8/8 b - -", Square::E7, {})},
         {tr("Walk past"), tr("When he goes one way, you go the other."),
          diagram::trying("8/3k4/8/4K3/4P3/8/8/8 w - -", "e5f6")}}};
}

} // namespace rookling
