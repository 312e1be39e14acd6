#include "book/diagram.h"
#include "book/rule_book.h"

namespace rookling {

Article RuleBook::threats()
{
    return {tr("Spot the threat"),
            "stops/threats",
            tr("After every move, ask: what does it threaten? Look at your king first, and then at your other pieces."),
            {{tr("The piece that moved"), tr("What does it attack now? This pawn is after the bishop."),
              diagram::contest("6k1/5pp1/5n1p/6B1/8/8/5PPP/6K1 w - -", Square::G5)},
             {tr("The piece behind it"),
              tr("A move can open a line, too. The knight has jumped, and the bishop attacks the rook."),
              diagram::tactic("r5k1/p4ppp/8/8/8/5NP1/5PBP/6K1 w - -", "f3e5", Tactic::Kind::DiscoveredAttack)}}};
}

Article RuleBook::defence()
{
    return {
        tr("Defend yourself"),
        "stops/defence",
        tr("Their tricks are the same as yours. See one coming a move early, and you have time to spoil it."),
        {{tr("Stop the fork"), tr("The knight wants to fork king and rook. The king steps up and guards the square."),
          diagram::trying("6k1/5ppp/8/8/1n6/8/PP3PPP/R3K3 w - -", "e1d2")},
         {tr("Leave the pin"), tr("Move your king off the line before a pawn attacks the pinned knight."),
          diagram::trying("4r1k1/5ppp/8/8/4N3/3P4/5PPP/4K3 w - -", "e1d2")},
         {tr("Stop the checkmate"),
          tr("Guard the square, block the way, or make room for your king, as this pawn does."),
          diagram::trying("3r2k1/5ppp/8/8/R7/8/5PPP/6K1 w - -", "h2h3")}}};
}

Article RuleBook::trapping()
{
    return {tr("Trap a piece"),
            "stops/trapping",
            tr("A piece with no safe square is trapped. Check every way out, and then attack it with something small."),
            {{tr("A knight on the edge"),
              tr("The bishop guards every square that the knight can reach. A pawn does the rest."),
              diagram::trying("6k1/p4ppp/1p6/n2B4/8/P7/1P3PPP/6K1 w - -", "b2b4")},
             {tr("A greedy bishop"), tr("It took a pawn in the corner, and the door has shut. Here comes the king!"),
              diagram::trying("6k1/5ppp/8/8/8/1P6/b1P2PPP/2K5 w - -", "c1b2")}}};
}

Article RuleBook::luring()
{
    return {
        tr("Lure the guard away"),
        "stops/luring",
        tr("A guard cannot be in two places at once. Make it capture something else, and then take what it was guarding."),
        {{tr("Offer the bait"), tr("Their rook guards their queen. After this check, it has to capture."),
          diagram::trying("3r2k1/5pp1/7p/3q4/8/3Q3P/5PP1/4R1K1 w - -", "e1e8")},
         {tr("Collect the prize"), tr("The guard has left its post. You gave a rook, and you get a queen."),
          diagram::trying("4r1k1/5pp1/7p/3q4/8/3Q3P/5PP1/6K1 w - -", "d3d5")}}};
}

Article RuleBook::doubleCheck()
{
    return {
        tr("Double check"),
        "stops/double-check",
        tr("One piece gives check, and uncovers a second check. No block or capture stops both, so the king must move."),
        {{tr("Get ready"), tr("The knight stands between the rook and their king, and can jump away with check."),
          diagram::trying("3qkb2/3p1ppp/8/8/4N3/8/5PPP/4R1K1 w - -", "e4f6")},
         {tr("Two checks at once"),
          tr("Capturing the knight would not stop the rook. The king cannot move, so it is checkmate."),
          diagram::cage("3qkb2/3p1ppp/5N2/8/8/8/5PPP/4R1K1 b - -")}}};
}

Article RuleBook::inBetween()
{
    return {
        tr("The in-between move"),
        "stops/in-between",
        tr("You do not have to take back at once. Look for a check first: they must answer it, and your capture can wait."),
        {{tr("Not so fast"), tr("They have just captured your queen. First, your knight wins a bishop with check."),
          diagram::trying("5rk1/4bppp/8/5N2/8/8/5PPP/3q1RK1 w - -", "f5e7")},
         {tr("Now take back"), tr("Their king had to move, so their queen is still there."),
          diagram::trying("5r1k/4Nppp/8/8/8/8/5PPP/3q1RK1 w - -", "f1d1")}}};
}

Article RuleBook::sacrifice()
{
    return {tr("The sacrifice"),
            "stops/sacrifice",
            tr("A sacrifice gives a piece away to get something better. Work it out to the end before you play it!"),
            {{tr("The gift"), tr("The queen gives check, and their rook has to capture her."),
              diagram::trying("r5k1/5ppp/1q6/8/8/7P/4QPP1/4R1K1 w - -", "e2e8")},
             {tr("The reward"), tr("Your rook takes back, and it is checkmate. That is worth more than any queen."),
              diagram::cage("4R1k1/5ppp/1q6/8/8/7P/5PP1/6K1 b - -")}}};
}

} // namespace rookling
