#include "coach/words/link_remarks.h"

namespace rookling {

Persona LinkRemarks::codePicture(int index)
{
    const std::array<Persona, net::codePictures> pictures{{{tr("Apple"), "link/apple"},
                                                           {tr("Balloon"), "link/balloon"},
                                                           {tr("Boat"), "link/boat"},
                                                           {tr("Car"), "link/car"},
                                                           {tr("Fish"), "link/fish"},
                                                           {tr("Flower"), "link/flower"},
                                                           {tr("Ice cream"), "link/ice-cream"},
                                                           {tr("Moon"), "link/moon"},
                                                           {tr("Rainbow"), "link/rainbow"},
                                                           {tr("Sun"), "link/sun"},
                                                           {tr("Tree"), "link/tree"},
                                                           {tr("Umbrella"), "link/umbrella"}}};
    return pictures.at(static_cast<std::size_t>(index));
}

Persona LinkRemarks::phrase(net::Phrase phrase)
{
    return EnumArray<net::Phrase, Persona, net::phraseCount>{{{{tr("Hello!"), "link/say-hello"},
                                                               {tr("Good move!"), "link/say-good-move"},
                                                               {tr("Oh no!"), "link/say-oh-no"},
                                                               {tr("Let me think."), "link/say-thinking"},
                                                               {tr("Thank you!"), "link/say-thanks"},
                                                               {tr("Good game!"), "link/say-good-game"}}}}[phrase];
}

QString LinkRemarks::explain(net::Fault fault)
{
    using enum net::Fault;
    switch (fault) {
    case Malformed: return tr("The two computers did not understand each other.");
    case OtherVersion:
        return tr(
            "The other computer has a different version of Rookling. Ask a grown-up to put the same one on both.");
    case TooLarge: return tr("A message between the computers was too big.");
    case Flood: return tr("Too many messages came at once.");
    case WrongCode: return tr("Those were not the pictures. Your friend has three new ones now, so look again!");
    case TableClosed:
        return tr("Three tries did not match, so the table has closed. Your friend can invite you again.");
    case UnknownSeat:
    case TableFull: return tr("Somebody else is at that table already.");
    case Declined: return tr("Your friend does not want to play just now.");
    case IllegalMove: return tr("A move came that the rules do not allow.");
    case OutOfTurn: return tr("A move came out of turn.");
    case Unfair: break;
    }
    return tr("The other computer's game is not the one that you both agreed on.");
}

Remark LinkRemarks::seeking(const Persona& other)
{
    return {.title = tr("I am looking for %1.").arg(other.name),
            .text =
                tr("Your game is safe. It goes on when it is open on both computers and they can reach each other."),
            .picture = "link/apart"};
}

Remark LinkRemarks::left(const Persona& other)
{
    return {.title = tr("%1 has left the table.").arg(other.name),
            .text = tr("Your game is safe. You can wait, or finish it another day."),
            .picture = "link/apart"};
}

QString LinkRemarks::noPort()
{
    return tr("This computer cannot open a table just now. Closing other copies of Rookling may help.");
}

art::Picture LinkRemarks::twoComputers(const QString& own, const QString& other)
{
    return art::scene(1.25, {{"link/computer", {-0.32, 0.1}, 0.6},
                             {own, {-0.32, 0.04}, 0.31},
                             {"link/computer", {0.32, 0.1}, 0.6},
                             {other, {0.32, 0.04}, 0.31},
                             {"link/arc", {0, -0.27}, 0.64}});
}

} // namespace rookling
