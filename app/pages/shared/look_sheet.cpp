#include "pages/shared/look_sheet.h"

#include "album/sticker_goals.h"
#include "coach/names.h"
#include "coach/sticker_pictures.h"
#include "content/text.h"
#include "family/family.h"
#include "widgets/label.h"

#include <QButtonGroup>
#include <QPainter>

namespace rookling {
namespace {

art::Picture pieceSample(PieceStyle style)
{
    return art::scene(1.6, {{art::pieceName({Color::White, PieceType::Knight}, style), {-0.36, 0}},
                            {art::pieceName({Color::Black, PieceType::Queen}, style), {0.36, 0}}});
}

art::Picture faded(const art::Picture& picture)
{
    return [picture](QPainter& painter, const QRectF& bounds) {
        painter.save();
        painter.setOpacity(0.35);
        picture(painter, bounds);
        painter.restore();
    };
}

} // namespace

template <typename Style>
void LookSheet::addStyle(QButtonGroup* group, Style Look::*part, Style style, const art::Picture& picture,
                         const QString& word, const Sticker* key)
{
    const Player& player = *m_family.findPlayer(m_playerId);
    if (key && !player.album.has(key->id)) {
        const QString how = tr("This comes with a sticker.") + u' ' + translated(key->howToEarn);
        Button* locked = addTile(faded(picture), word);
        locked->setCornerPicture("icons/lock");
        locked->setAccessibleDescription(how);
        connect(locked, &Button::clicked, this, [this, word, how, key] {
            auto* sheet = new Sheet(this, word);
            sheet->addWidget(new PictureView(stickerPicture(*key), 12));
            sheet->addText(how)->setAlignment(Qt::AlignCenter);
            sheet->startGrid(1, {8, 5});
            sheet->addChoice("icons/yes", tr("OK"));
            sheet->open();
        });
        return;
    }
    Button* tile = addTile(picture, word);
    tile->setCheckable(true);
    Look shown = player.look;
    shown.table = player.hasPictureTable() ? TableStyle::Picture : TableStyle::Plain;
    tile->setChecked(shown.*part == style);
    group->addButton(tile);
    connect(tile, &Button::toggled, this, [this, part, style](bool checked) {
        if (checked) {
            m_family.changePlayer(m_playerId, [&](Player& changed) { changed.look.*part = style; });
        }
    });
}

LookSheet::LookSheet(QWidget* owner, Family& family, const QString& playerId)
    : Sheet(owner, tr("How should it look?")), m_family(family), m_playerId(playerId)
{
    startGrid(4, {10, 10});
    auto* boards = new QButtonGroup(this);
    for (const auto& [style, word] :
         {std::pair{BoardStyle::Storybook, tr("Storybook board")}, std::pair{BoardStyle::Classic, tr("Classic board")},
          std::pair{BoardStyle::Seaside, tr("Seaside board")}, std::pair{BoardStyle::Snowy, tr("Snowy board")}}) {
        addStyle(boards, &Look::board, style, boardSample(style), word, stickerFor(style));
    }

    startGrid(4, {10, 7});
    auto* pieces = new QButtonGroup(this);
    addStyle(pieces, &Look::pieces, PieceStyle::Characters, pieceSample(PieceStyle::Characters), tr("Characters"));
    addStyle(pieces, &Look::pieces, PieceStyle::Classic, pieceSample(PieceStyle::Classic), tr("Classic pieces"));

    auto* tables = new QButtonGroup(this);
    addStyle(tables, &Look::table, TableStyle::Picture, art::named("art/picture-table"), tr("Picture table"));
    addStyle(tables, &Look::table, TableStyle::Plain, art::named("art/plain-table"), tr("Plain table"));
    startGrid(5, {8, 8});
    auto* hats = new QButtonGroup(this);
    Player withHat = *family.findPlayer(playerId);
    for (const auto& [hat, word] : {std::pair{Hat::None, tr("No hat")}, std::pair{Hat::Party, tr("Party hat")},
                                    std::pair{Hat::Pirate, tr("Pirate hat")}, std::pair{Hat::Wizard, tr("Wizard hat")},
                                    std::pair{Hat::Crown, tr("Crown")}}) {
        withHat.look.hat = hat;
        addStyle(hats, &Look::hat, hat, art::named(Names::of(withHat).picture), word, stickerFor(hat));
    }
    introduceWithName(tr("Tap a board and the pieces that you like. Tap the cross when you are done."));
    open();
    setNextStep({closeButton()});
}

} // namespace rookling
