#include "board/piece_names.h"
#include "book/diagram.h"
#include "book/rule_book.h"
#include "widgets/art.h"

namespace rookling {

Article RuleBook::whatYouNeed() const
{
    return {
        tr("What you need"),
        "art/table",
        m_pieces == PieceStyle::Classic
            ? tr("Two players, a board and 32 pieces. One player has the white team, and the other has the black team.")
            : tr("Two players, a board and 32 pieces. One player has Team Honey, and the other has Team Plum."),
        {{tr("A board"), tr("It has 64 squares, light and dark, in eight rows of eight."),
          diagram::plain("8/8/8/8/8/8/8/8 w - -")},
         {tr("Two teams"), tr("Each has a king, a queen, two rooks, two bishops, two knights and eight pawns."),
          diagram::plain(startingFen)}}};
}

Article RuleBook::setUp() const
{
    const Position start = Position::standardStart();
    return {
        tr("Setting up"),
        "art/board",
        m_pieces == PieceStyle::Classic
            ? tr("Each player has a light square in the right-hand corner, and each queen starts on her own colour. White moves first, then you take turns.")
            : tr("Each player has a light square in the right-hand corner. Team Honey moves first, then you take turns."),
        {{tr("Light on the right"), tr("Turn the board until the corner by your right hand is a light square."),
          diagram::starring("8/8/8/8/8/8/8/8 w - -", {Square::H1, Square::A8})},
         {tr("The back row"),
          tr("Rooks go in the corners, then knights, then bishops. The light queen takes the light square."),
          diagram::starring("rnbqkbnr/8/8/8/8/8/8/RNBQKBNR w - -", start.pieces(PieceType::Queen))},
         {tr("Pawns in front"), tr("Eight pawns stand in a row in front. Now you are ready!"),
          diagram::plain(startingFen)}}};
}

Article RuleBook::aboutPiece(PieceType type, const QString& summary, const QList<Panel>& panels)
{
    const int points = pointValue(type);
    return {PieceNames::title(type),
            art::pieceName({Color::White, type}),
            summary,
            panels,
            points > 0 ? tr("Worth %n point(s)", nullptr, points) : tr("Worth the whole game"),
            points};
}

Article RuleBook::pawn()
{
    return aboutPiece(
        PieceType::Pawn,
        tr("A pawn steps one square forward, or two on its first move. It captures one square forward on a slant."),
        {{tr("One step forward"), tr("A pawn walks straight ahead. It never goes back."),
          diagram::movesFrom("8/8/8/8/4P3/8/8/8 w - -", Square::E4, freePlay)},
         {tr("Two at the start"), tr("On its very first move it may take two steps, if both squares are empty."),
          diagram::movesFrom("8/8/8/8/8/8/4P3/8 w - -", Square::E2, freePlay)},
         {tr("Capture on a slant"), tr("It cannot capture what stands straight in front of it."),
          diagram::movesFrom("8/8/8/3npr2/4P3/8/8/8 w - -", Square::E4, freePlay)}});
}

Article RuleBook::knight()
{
    return aboutPiece(
        PieceType::Knight,
        tr("The knight jumps in an L: two squares straight, then one to the side. It hops over other pieces."),
        {{tr("Two, then one"), tr("Every jump lands on a square of the other colour."),
          diagram::movesFrom("8/8/8/8/3N4/8/8/8 w - -", Square::D4, freePlay)},
         {tr("Over the top"), tr("No other piece can jump. The knight captures only where it lands."),
          diagram::movesFrom("8/8/4p3/2ppp3/2PNP3/2PPP3/8/8 w - -", Square::D4, freePlay)}});
}

Article RuleBook::bishop()
{
    return aboutPiece(
        PieceType::Bishop, tr("The bishop slides on a slant, as far as the way is clear."),
        {{tr("Corner to corner"), tr("A bishop stays on squares of one colour for the whole game."),
          diagram::movesFrom("8/8/8/8/4B3/8/8/8 w - -", Square::E4, freePlay)},
         {tr("No jumping"), tr("The bishop stops before a friend, or captures a piece of the other team."),
          diagram::movesFrom("8/8/2p5/8/4B3/8/2P5/8 w - -", Square::E4, freePlay)}});
}

Article RuleBook::rook()
{
    BoardScene rookInTwo = diagram::starring("8/8/8/8/8/8/1R6/8 w - -", Square::G7);
    rookInTwo.marks.arrows = {{Square::B2, Square::B7}, {Square::B7, Square::G7}};
    return aboutPiece(
        PieceType::Rook, tr("The rook slides in straight lines, as far as the way is clear."),
        {{tr("Straight lines"), tr("A rook goes forwards, backwards, left or right."),
          diagram::movesFrom("8/8/8/8/3R4/8/8/8 w - -", Square::D4, freePlay)},
         {tr("No jumping"), tr("The rook stops before a friend, or captures a piece of the other team."),
          diagram::movesFrom("8/8/3p4/8/3R1P2/8/8/8 w - -", Square::D4, freePlay)},
         {tr("Anywhere in two"), tr("On an empty board, a rook reaches any square in two moves at most."), rookInTwo}});
}

Article RuleBook::queen()
{
    return aboutPiece(PieceType::Queen, tr("The queen slides straight or on a slant, as far as the way is clear."),
                      {{tr("Eight ways to go"), tr("She moves like a rook and a bishop in one. No piece is stronger."),
                        diagram::movesFrom("8/8/8/8/3Q4/8/8/8 w - -", Square::D4, freePlay)},
                       {tr("No jumping"), tr("The queen stops before a friend, or captures a piece of the other team."),
                        diagram::movesFrom("8/8/3p1n2/8/1P1Q4/8/8/8 w - -", Square::D4, freePlay)}});
}

Article RuleBook::king()
{
    return aboutPiece(
        PieceType::King,
        tr("The king takes one step in any direction. Keep him safe: if you lose him, you lose the game."),
        {{tr("One step"), tr("He is slow, but he can capture a piece that stands next to him."),
          diagram::movesFrom("8/8/8/4p3/4K3/8/8/8 w - -", Square::E4, freePlay)},
         {tr("Stay out of danger"),
          tr("In Standard Chess he may never step onto a square that the other team attacks."),
          diagram::movesFrom("3r2k1/8/8/8/4K3/8/8/8 w - -", Square::E4, {})}});
}

Article RuleBook::capturing()
{
    constexpr std::string_view fen = "8/8/3n4/8/8/3R4/8/8 w - -";
    return {tr("Capturing"),
            "icons/way-capture",
            tr("Move onto a piece of the other team, and take it off the board. You never capture your own pieces."),
            {{tr("Spot it"), tr("The rook can reach the knight. You may capture, but you do not have to."),
              diagram::trying(fen, "d3d6", freePlay)},
             {tr("Take its place"), tr("The knight leaves the board, and the rook stays on its square."),
              diagram::after(fen, "d3d6", freePlay)},
             {tr("Is it guarded?"), tr("Here a pawn can capture back. A rook for a knight is 5 points for only 3."),
              diagram::after("8/4p3/3n4/8/8/3R4/8/8 w - -", "d3d6", freePlay)}}};
}

} // namespace rookling
