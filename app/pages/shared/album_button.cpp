#include "pages/shared/album_button.h"

#include "album/album_keeper.h"
#include "content/stickers.h"
#include "family/family.h"
#include "pages/page.h"
#include "pages/services.h"

namespace rookling {

AlbumButton::AlbumButton(Page* page, Services& services) : Button(Shape::Pill, "art/badge", {}), m_services(services)
{
    const QString playerId = services.family.activePlayer().id;
    showCount();
    connect(&services.albums, &AlbumKeeper::stickersEarned, this, &AlbumButton::showCount);
    connect(this, &Button::clicked, page, [page, playerId] { emit page->visit(to::Album{playerId}); });
}

void AlbumButton::showCount()
{
    const Album& album = m_services.family.activePlayer().album;
    const QString earned = locale().toString(album.earned.size());
    const QString all = locale().toString(allStickers().size());
    setWord(earned + " / " + all);
    setAccessibleName(tr("My album"));
    //: Such as "7 of 48 stickers."
    setAccessibleDescription(tr("%1 of %2 stickers.").arg(earned, all));
    setTint(album.unseen.isEmpty() ? theme::plainTint : theme::honeyTint);
    setCornerPicture(album.unseen.isEmpty() ? "" : "art/star");
}

} // namespace rookling
