#include "coach/words/offer_remarks.h"

namespace rookling {
namespace {

/// An arrow for each move that would come off, pointing the way that its piece would go.
BoardMarks wayBackFor(const Game& game, Color asker)
{
    BoardMarks marks;
    for (int ply = game.conclusion() ? -1 : game.plyCount() - 1; ply >= 0; --ply) {
        marks.arrows.push_back({game.moveAt(ply).to(), game.moveAt(ply).from()});
        if (game.positionAt(ply).sideToMove() == asker) {
            break;
        }
    }
    return marks;
}

} // namespace

Remark OfferRemarks::question(const Offer& offer, const Game& game, const ByColor<Persona>& players)
{
    const QString asker = players[offer.from].name;
    Remark remark{
        .title = tr("%1, is that all right with you?").arg(players[offer.to()].name),
        .mood = Mood::Thinking,
    };
    switch (offer.kind) {
    case Offer::Kind::TakeBack:
        remark.text = tr("%1 would like to take a move back.").arg(asker);
        remark.marks = wayBackFor(game, offer.from);
        break;
    case Offer::Kind::Draw:
        remark.text = tr("%1 would like a draw. Then nobody wins and nobody loses.").arg(asker);
        break;
    case Offer::Kind::NewGame: remark.text = tr("%1 would like to start a new game.").arg(asker); break;
    }
    remark.text += u' ' + tr("Tap the tick or the cross on your card.");
    return remark;
}

Remark OfferRemarks::waiting(const Offer& offer, const ByColor<Persona>& players)
{
    return {.title = tr("We are asking %1.").arg(players[offer.to()].name),
            .text = tr("Let's wait for the answer."),
            .mood = Mood::Thinking};
}

Remark OfferRemarks::declined(const Persona& asked)
{
    return {.title = tr("%1 wants to play on.").arg(asked.name),
            .text = tr("Keep going! A lot can still happen."),
            .picture = asked.picture};
}

Remark OfferRemarks::givingUp(const Persona& person)
{
    return {.title = tr("%1, do you want to give up?").arg(person.name),
            .text = tr("Then this game is over.") + u' ' + tr("Tap the tick or the cross on your card."),
            .mood = Mood::Thinking};
}

QString OfferRemarks::picture(Offer::Kind kind)
{
    return EnumArray<Offer::Kind, const char*, 3>{{"icons/undo", "icons/draw", "icons/again"}}[kind];
}

QString OfferRemarks::yes(Offer::Kind kind)
{
    return EnumArray<Offer::Kind, QString, 3>{
        {tr("Yes, take it back"), tr("Yes, a draw"), tr("Yes, a new game")}}[kind];
}

} // namespace rookling
