#include "coach/words/sticker_remarks.h"

#include "album/sticker_goals.h"
#include "coach/names.h"
#include "content/text.h"

#include <QLocale>

namespace rookling {

QString StickerRemarks::news(const Player& player)
{
    return (player.album.untold.size() == 1 ? tr("A new sticker for %1!") : tr("New stickers for %1!"))
        .arg(Names::of(player).name);
}

QString StickerRemarks::newsInDetail(const Player& player)
{
    const QStringList& ids = player.album.untold;
    const Sticker* only = ids.size() == 1 ? findSticker(ids.first()) : nullptr;
    return only ? (translated(only->title) + u'\n' + reward(*only)).trimmed() : tr("They are in your castle.");
}

QString StickerRemarks::earned(const Sticker& sticker)
{
    return (tr("You earned this sticker!") + u'\n' + reward(sticker)).trimmed();
}

QString StickerRemarks::howToEarn(const Sticker& sticker, const Player& player, int steps)
{
    QStringList lines{translated(sticker.howToEarn)};
    if (steps > 0) {
        //: Such as "You have 7 of 25."
        lines << tr("You have %1 of %2.").arg(QLocale().toString(steps), QLocale().toString(sticker.goal.count));
    }
    if (sticker.goal.kind == StickerGoal::Kind::Deed) {
        lines << tr("A game that you set up does not count.");
    } else if (sticker.goal.kind == StickerGoal::Kind::Friend) {
        lines << tr("Chasing a lone king or setting up your own chess game does not count.");
    }
    if (isSwitchedOff(sticker.goal, player.switches)) {
        lines << tr("Ask a grown-up to switch this move on first.");
    }
    lines << reward(sticker);
    return lines.join(u'\n').trimmed();
}

QString StickerRemarks::reward(const Sticker& sticker)
{
    if (!sticker.hat.isEmpty()) {
        return tr("This sticker comes with a hat for your picture.");
    }
    return sticker.board.isEmpty() ? QString() : tr("This sticker comes with a new board to play on.");
}

} // namespace rookling
