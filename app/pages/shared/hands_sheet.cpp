#include "pages/shared/hands_sheet.h"

#include "coach/names.h"

#include <QPainter>

namespace rookling {
namespace {

/// Closed if `pawn` is empty.
art::Picture hand(bool mirrored, const QString& pawn)
{
    art::Picture picture = art::named("art/hand-closed");
    if (!pawn.isEmpty()) {
        picture = art::scene(1, {{"art/hand-open"}, {pawn, {0.02, 0.02}, 0.62}});
    }
    return [mirrored, picture](QPainter& painter, const QRectF& bounds) {
        painter.save();
        if (mirrored) {
            painter.translate(2 * bounds.center().x(), 0);
            painter.scale(-1, 1);
        }
        picture(painter, bounds);
        painter.restore();
    };
}

} // namespace

HandsSheet::HandsSheet(QWidget* owner, const QString& name, PieceStyle pieces, Color inLeft)
    : Sheet(owner, tr("Which hand, %1?").arg(name))
{
    startGrid(2, {12, 13});
    fillGridFromTheLeft();
    ByColor<Button*> hands;
    hands[inLeft] = addTile(hand(true, {}), tr("Left hand"));
    hands[opposite(inLeft)] = addTile(hand(false, {}), tr("Right hand"));

    Button* play = addGreenPill("icons/yes", tr("Done"));

    for (const Color color : allColors) {
        connect(hands[color], &Button::clicked, this, [this, hands, color, inLeft, pieces, play, name] {
            if (std::exchange(m_isDrawn, true)) {
                return; // The hands are open, and there is no second draw.
            }
            for (const Color each : allColors) {
                hands[each]->setPicture(hand(each == inLeft, art::pieceName({each, PieceType::Pawn}, pieces)));
            }
            hands[color]->setTint(theme::honeyTint);
            hands[opposite(color)]->setEnabled(false);
            setTitle(Names::playsFor(name, color, pieces));
            emit drawn(color);
            play->setFocus();
            setNextStep({play});
            tell(this, accessibleName());
        });
    }
    introduceWithName(tr("Each hand hides a pawn of one team. Tap a hand to find your team."));
    open();
}

} // namespace rookling
