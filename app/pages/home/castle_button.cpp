#include "pages/home/castle_button.h"

#include "album/album_keeper.h"
#include "content/stickers.h"
#include "family/family.h"
#include "family/play_timer.h"
#include "pages/page.h"
#include "pages/services.h"

namespace rookling {

CastleButton::CastleButton(Page* page, Services& services) : Button(Shape::Pill, "art/castle", tr("My castle"))
{
    const auto showNews = [this, &services] {
        const Player& player = services.family.activePlayer();
        const bool hasParcel = player.hasParcel(services.playTimer.today());
        const bool hasStickers = !player.album.unseen.isEmpty();
        //: Such as "7 of 48 stickers."
        setAccessibleDescription(
            tr("%1 of %2 stickers.")
                .arg(locale().toString(player.album.earned.size()), locale().toString(allStickers().size())));
        setTint(hasParcel || hasStickers ? theme::honeyTint : theme::plainTint);
        setPicture(art::named(hasParcel ? "tale/parcel" : "art/castle"));
        setCornerPicture(hasParcel || hasStickers ? "art/star" : "");
    };
    const QString playerId = services.family.activePlayer().id;
    showNews();
    connect(&services.albums, &AlbumKeeper::stickersEarned, this, showNews);
    connect(this, &Button::clicked, page, [page, playerId] { emit page->visit(to::MyCastle{playerId}); });
}

} // namespace rookling
