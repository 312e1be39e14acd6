#include "pages/castle/sticker_sheet.h"

#include "album/sticker_goals.h"
#include "board/board_painter.h"
#include "coach/names.h"
#include "coach/sticker_pictures.h"
#include "coach/words/sticker_remarks.h"
#include "content/text.h"
#include "family/family.h"
#include "widgets/label.h"
#include "widgets/layouts.h"

#include <QPainter>

namespace rookling {
namespace {

art::Picture exampleBoard(const StickerExample& example, Look look)
{
    BoardScene scene{.position = example.position, .look = {BoardStyle::Classic, look.pieces}, .coordinates = false};
    if (!example.aims.empty()) {
        scene.position = example.position.after(example.move); // Attacks are shown from where the piece has arrived.
    }
    scene.marks.arrows = {arrowFor(example.move)};
    scene.marks.threats = example.aims;
    return [scene](QPainter& painter, const QRectF& bounds) { paintBoard(painter, bounds.toRect(), scene); };
}

/// The sticker's clue over a row of stars, which fill as she gets nearer.
art::Picture clueWithSteps(const Sticker& sticker, int steps)
{
    const int count = sticker.goal.count;
    if (count == 1) {
        return art::scene(1, {{sticker.clue, {0, 0}, 0.75}});
    }
    const int stars = std::min(count, 5);
    QList<art::Figure> figures{{sticker.clue, {0, -0.12}, 0.66}};
    for (int star = 0; star < stars; ++star) {
        figures << art::Figure{star < steps * stars / count ? "art/star" : "art/star-empty",
                               {(star - (stars - 1) / 2.0) * 0.2, 0.36},
                               0.2};
    }
    return art::scene(1, figures);
}

} // namespace

StickerSheet::StickerSheet(QWidget* owner, Family& family, const QString& playerId, const Sticker& sticker)
    : Sheet(owner, translated(sticker.title))
{
    const Player& player = *family.findPlayer(playerId);
    const bool earned = player.album.has(sticker.id);
    QString words = StickerRemarks::earned(sticker);
    if (earned) {
        addPictures({{stickerPicture(sticker), 16}});
    } else {
        const int steps = stepsTowards(sticker.goal, player, family.progress(playerId));
        words = StickerRemarks::howToEarn(sticker, player, steps);
        addPictures(
            {{sticker.example ? exampleBoard(*sticker.example, player.look) : clueWithSteps(sticker, steps), 17},
             {art::named("icons/next"), 2.5},
             {stickerShadow(sticker), 11},
             {rewardPicture(sticker), 5}});
    }
    addText(words)->setAlignment(Qt::AlignCenter);
    Button* reward = earned ? offerReward(family, playerId, sticker) : nullptr;
    open(reward ? reward : closeButton());
}

void StickerSheet::addPictures(const QList<std::pair<art::Picture, qreal>>& picturesAndEms)
{
    auto* holder = new QWidget;
    QBoxLayout* row = layouts::fillWithRow(holder);
    for (const auto& [picture, ems] : picturesAndEms) {
        if (picture) {
            row->addWidget(new PictureView(picture, ems));
        }
    }
    addWidget(holder);
}

Button* StickerSheet::offerReward(Family& family, const QString& playerId, const Sticker& sticker)
{
    Player dressed = *family.findPlayer(playerId);
    const qsizetype hat = hatIds().indexOf(sticker.hat);
    const qsizetype board = boardStyleIds().indexOf(sticker.board);
    if (hat >= 0) {
        dressed.look.hat = static_cast<Hat>(hat);
    } else if (board >= 0) {
        dressed.look.board = static_cast<BoardStyle>(board);
    } else {
        return nullptr;
    }
    const auto use = [&family, playerId, look = dressed.look] {
        family.changePlayer(playerId, [look](Player& player) { player.look = look; });
    };
    startGrid(1, {12, 7});
    Button* tile = hat >= 0 ? addChoice(Names::of(dressed).picture, tr("Wear the hat"), use)
                            : addChoice(rewardPicture(sticker), tr("Use the board"), use);
    tile->setTint(theme::mintTint);
    return tile;
}

} // namespace rookling
