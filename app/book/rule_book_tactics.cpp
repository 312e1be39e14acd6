#include "book/diagram.h"
#include "book/rule_book.h"

namespace rookling {

Article RuleBook::opening()
{
    return {
        tr("How to open"),
        "stops/opening",
        tr("Wake up the whole team! Take the middle, bring out each knight and bishop once, and let the queen wait."),
        {{tr("Take the middle"), tr("From these four squares, your pieces can reach the most."),
          diagram::starring("rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq -",
                            {Square::D4, Square::E4, Square::D5, Square::E5})},
         {tr("Everybody out"), tr("Knights and bishops come out before the queen."),
          diagram::trying("rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq -", "g1f3 b8c6 f1c4 f8c5")}}};
}

Article RuleBook::counting()
{
    return {
        tr("Attackers and guards"),
        "stops/counting",
        tr("Before you capture, count your attackers and their guards. If you have more, you get the last capture."),
        {{tr("Two against one"), tr("You capture, they capture back, and you capture last."),
          diagram::contest("6k1/3n4/8/4p3/8/5N2/1B6/6K1 w - -", Square::E5)},
         {tr("Two against two"), tr("Here they would capture last. Bring another attacker first."),
          diagram::contest("4r1k1/3n4/8/4p3/8/5N2/1B6/6K1 w - -", Square::E5)}}};
}

Article RuleBook::fork()
{
    return {
        tr("The fork"),
        "stops/fork",
        tr("A fork is one piece attacking two at once. Only one of them can run away, so you capture the other."),
        {{tr("Two at once"), tr("The knight attacks king and rook together. The king must move, and the rook is lost."),
          diagram::tactic("r3k3/8/8/1N6/8/8/8/6K1 w - -", "b5c7", Tactic::Kind::Fork)},
         {tr("Anyone can fork"), tr("Even a little pawn can attack two big pieces."),
          diagram::tactic("8/7k/3n1n2/8/4PP2/8/8/6K1 w - -", "e4e5", Tactic::Kind::Fork)}}};
}

Article RuleBook::pin()
{
    return {tr("The pin"),
            "stops/pin",
            tr("A piece that shields its king is pinned. It cannot step aside, so it is easy to catch."),
            {{tr("Stuck in place"), tr("The bishop pins the rook to its king. The rook cannot run away."),
              diagram::tactic("6k1/8/4r3/8/8/8/8/5BK1 w - -", "f1c4", Tactic::Kind::Pin)},
             {tr("Attack it again"), tr("The knight is pinned, so a pawn walks up to win it."),
              diagram::trying("4k3/8/3p4/4n3/8/3P4/8/4R1K1 w - -", "d3d4")}}};
}

Article RuleBook::skewer()
{
    return {
        tr("The skewer"),
        "stops/skewer",
        tr("A skewer attacks a big piece that has another behind it. When the big one steps aside, you capture the other."),
        {{tr("Big one in front"), tr("The king is in check, and his queen stands behind him."),
          diagram::tactic("3q4/8/8/3k4/8/8/8/R5K1 w - -", "a1d1", Tactic::Kind::Skewer)},
         {tr("Capture"), tr("The king has stepped aside, and the way is clear."),
          diagram::trying("3q4/8/4k3/8/8/8/8/3R2K1 w - -", "d1d8")}}};
}

Article RuleBook::discoveredAttack()
{
    return {
        tr("The discovered attack"),
        "stops/discovered-attack",
        tr("One piece steps out of the way, and the piece behind it attacks. Surprise! That can be two attacks in one move."),
        {{tr("Hiding"), tr("The bishop stands between the rook and their queen."),
          diagram::trying("6k1/3q2pp/8/8/8/3B4/5PP1/3R2K1 w - -", "d3c4")},
         {tr("Surprise!"),
          tr("The bishop gives check and uncovers the rook. The king must answer, and the queen is lost."),
          diagram::tactic("6k1/3q2pp/8/8/8/3B4/5PP1/3R2K1 w - -", "d3c4", Tactic::Kind::DiscoveredAttack)}}};
}

Article RuleBook::removeDefender()
{
    return {tr("Remove the guard"),
            "stops/remove-defender",
            tr("Is the piece that you want guarded? Capture its guard first. Then nobody looks after it."),
            {{tr("Find the guard"), tr("The rook attacks the bishop, but the knight guards it."),
              diagram::contest("6k1/3b2p1/5n2/6B1/8/8/8/3R2K1 w - -", Square::D7)},
             {tr("Capture"), tr("The knight guards the bishop. Trade off the knight, and then the bishop is free."),
              diagram::trying("6k1/3b2p1/5n2/6B1/8/8/8/3R2K1 w - -", "g5f6 g7f6 d1d7")}}};
}

} // namespace rookling
