#include "pages/editor/draft_sheets.h"

#include "coach/activity_pictures.h"
#include "coach/names.h"
#include "content/text.h"
#include "content/variants.h"
#include "family/player.h"
#include "widgets/sheet.h"

namespace rookling {
namespace {

/// The king and the rook as they stand on the board.
art::Picture castlingPicture(Square corner, Color color, PieceStyle pieces)
{
    const qreal rookSide = fileOf(corner) == 0 ? -1 : 1;
    return art::scene(2.2, {{art::pieceName({color, PieceType::King}, pieces), {-rookSide * 0.65, 0}},
                            {"icons/swap", {0, 0.1}, 0.45},
                            {art::pieceName({color, PieceType::Rook}, pieces), {rookSide * 0.65, 0}}});
}

} // namespace

void DraftSheets::askForCastling(QWidget* owner, const Draft& draft, const Player& player,
                                 const std::function<void(Square corner)>& toggled)
{
    auto* sheet = new Sheet(owner, tr("Who may still castle?"));
    sheet->addText(player.switches.castling
                       ? tr("The king and the rook must stand where they start.")
                       : tr("Castling is switched off on the grown-ups' page, so nobody will castle."));
    sheet->startGrid(2, {12, 7.5});
    for (const Square corner : {Square::A8, Square::H8, Square::A1, Square::H1}) {
        const Color color = rankOf(corner) == 0 ? Color::White : Color::Black;
        //: %1 is a side: Honey, Plum, White or Black.
        const QString word = fileOf(corner) == 0 ? tr("%1, queen's side") : tr("%1, king's side");
        Button* tile = sheet->addTile(castlingPicture(corner, color, player.look.pieces),
                                      word.arg(Names::ofSide(color, player.look.pieces)));
        tile->makeCheckable(draft.position().castlingRooks().contains(corner));
        tile->setEnabled(draft.possibleCastlings().contains(corner));
        QObject::connect(tile, &Button::clicked, owner, [toggled, corner] { toggled(corner); });
    }
    sheet->open(sheet->addPill("icons/yes", tr("Done")));
}

void DraftSheets::askForRules(QWidget* owner, const Draft& draft, const std::function<void(const Variant&)>& chosen)
{
    auto* sheet = new Sheet(owner, tr("Which game shall we play?"));
    sheet->startGrid(4, {9.5, 8.5});
    Button* current = nullptr;
    for (const Variant& variant : offeredVariants()) {
        Button* tile = sheet->addChoice(pictureOfGame(variant), Names::ofGame(toQString(variant.id)),
                                        [chosen, &variant] { chosen(variant); });
        if (variant.id == draft.variant().id) {
            current = tile;
            tile->makeCheckable(true);
        }
    }
    sheet->open(current);
}

} // namespace rookling
