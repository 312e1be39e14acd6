#include "book/diagram.h"
#include "book/rule_book.h"

namespace rookling {
namespace {

BoardScene withCoordinates(BoardScene scene)
{
    scene.coordinates = true;
    return scene;
}

} // namespace

Article RuleBook::writing()
{
    return {
        tr("Write a game down"),
        "stops/writing",
        tr("Write the piece's letter, then the square where it lands. A pawn needs only the square. Castling is written with two or three circles."),
        {{tr("Which piece?"),
          tr("Both knights can reach this square. So add the letter of the file that yours comes from."),
          withCoordinates(diagram::contest("4k3/8/8/8/8/5N2/8/1N4K1 w - -", Square::D2))},
         {tr("Little signs"),
          tr("A small cross means a capture. A plus sign at the end means check, and a hash sign means checkmate."),
          withCoordinates(diagram::trying("3r2k1/5ppp/8/8/8/8/5PPP/3R2K1 w - -", "d1d8"))}}};
}

Article RuleBook::finishOpening()
{
    return {
        tr("Finish the opening"),
        "stops/finish-opening",
        tr("The opening is over when your knights and bishops are out, your king is safe, and your rooks see each other."),
        {{tr("The queen steps up"), tr("One small step is enough. Now nothing stands between the rooks."),
          diagram::trying("r2q1rk1/ppp2ppp/2npbn2/2b1p3/2B1P3/2NPBN2/PPP2PPP/R2Q1RK1 w - -", "d1d2")},
         {tr("Rooks to the middle"), tr("The middle files often open first. Have a rook waiting there."),
          diagram::trying("r4rk1/pppq1ppp/2npbn2/2b1p3/2B1P3/2NPBN2/PPPQ1PPP/R4RK1 w - -", "a1d1")}}};
}

Article RuleBook::plan()
{
    return {
        tr("Make a plan"),
        "stops/plan",
        tr("Nothing to capture? Find your laziest piece, choose a better square, and work out the route. In an ending, use your king too."),
        {{tr("A home for the knight"), tr("Your pawn guards this square, and no enemy pawn can ever attack it."),
          diagram::starring("6k1/pp2bppp/3p4/4p3/4P3/2N5/PPP2PPP/6K1 w - -", Square::D5)},
         {tr("A road for the rook"),
          tr("An open file has no pawns on it. Follow it to the row where their pawns started."),
          diagram::trying("r5k1/ppp2ppp/4p3/8/8/4P3/PPP2PPP/3R2K1 w - -", "d1d7")}}};
}

Article RuleBook::passedPawn()
{
    return {
        tr("The passed pawn"),
        "stops/passed-pawn",
        tr("A pawn is passed when no enemy pawn can block it or capture it on its way. Push yours, and block theirs!"),
        {{tr("A clear road"), tr("No enemy pawn stands ahead of it, on its own file or the next ones."),
          diagram::starring("6k1/p4ppp/8/3P4/8/8/5PPP/6K1 w - -", {Square::D6, Square::D7, Square::D8})},
         {tr("Rooks go behind"), tr("From behind, the rook guards the pawn at every step."),
          diagram::trying("r5k1/5pp1/7p/P7/8/6P1/5PKP/3R4 w - -", "d1a1")}}};
}

Article RuleBook::keySquares()
{
    return {
        tr("Key squares"),
        "stops/key-squares",
        tr("With one pawn against a lone king, your king goes first. From a key square, he can lead the pawn all the way."),
        {{tr("Two rows ahead"),
          tr("A pawn in your own half has three key squares. A pawn on an edge file is different, and often only draws."),
          diagram::starring("8/8/6k1/8/8/2KP4/8/8 w - -", {Square::C5, Square::D5, Square::E5})},
         {tr("Keep him out"), tr("When you defend, face the other king. Then he cannot step onto a key square."),
          diagram::trying("8/8/3p4/3k4/8/8/2K5/8 w - -", "c2d3")}}};
}

Article RuleBook::perpetual()
{
    return {tr("Escape with a draw"),
            "stops/draws",
            tr("Losing? Do not give up yet! A draw is better than a loss, and three tricks can get you one."),
            {{tr("Perpetual check"),
              tr("The queen checks from one square, then from the other, and the king can never hide."),
              diagram::trying("6k1/6p1/8/7Q/8/7P/rq4PK/8 w - -", "h5e8 g8h7 e8h5")},
             {tr("The stalemate trick"),
              tr("Your king has no move. Make them capture your last piece, and it is stalemate."),
              diagram::trying("r6k/6pp/8/8/8/1Q6/5q2/7K w - -", "b3g8")},
             {tr("Take the last pawn"),
              tr("Capture the pawn, not the knight. A king and one knight cannot give checkmate."),
              diagram::trying("8/8/8/5k2/8/3n4/2pK4/8 w - -", "d2c2")}}};
}

} // namespace rookling
