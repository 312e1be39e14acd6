#include "print/album_printout.h"

#include "coach/castle_figures.h"
#include "coach/names.h"
#include "coach/sticker_pictures.h"
#include "content/stickers.h"
#include "content/text.h"
#include "family/player.h"
#include "print/paper.h"

#include <QLocale>

namespace rookling {
namespace {

constexpr std::size_t albumPagesOnOneSheet = 2;

void drawStickerPlace(Paper& paper, const QRect& place, const Sticker& sticker, bool earned)
{
    const int side = std::min(place.height() - 44, place.width() - 6);
    const QRect picture(place.center().x() - side / 2, place.top(), side, side);
    if (earned) {
        paper.picture(picture, stickerPicture(sticker));
    } else {
        paper.border(picture.adjusted(4, 4, -4, -4), 1);
        paper.picture({picture.center().x() - 26, picture.top() + 12, 52, 52}, sticker.clue);
        paper.write(picture.adjusted(10, 66, -10, -8), translated(sticker.howToEarn), Paper::smallType,
                    Qt::AlignCenter);
    }
    paper.write(place.adjusted(4, side + 2, -4, -4), translated(sticker.title), Paper::headingType, Qt::AlignHCenter);
}

void drawAlbumPage(Paper& paper, const QRect& area, const StickerPage& page, const Album& album)
{
    constexpr int heading = 36;
    paper.write({area.topLeft(), QSize(area.width(), heading)}, translated(page.title), {20, QFont::Bold});
    constexpr int rows = 2;
    const int stickersAcross = (static_cast<int>(page.stickers.size()) + 1) / rows;
    const QSize size(area.width() / stickersAcross, (area.height() - heading) / rows);
    for (int index = 0; const Sticker& sticker : page.stickers) {
        const QPoint corner(index % stickersAcross * size.width(), heading + index / stickersAcross * size.height());
        drawStickerPlace(paper, {area.topLeft() + corner, size}, sticker, album.has(sticker.id));
        ++index;
    }
}

} // namespace

Printout AlbumPrintout::of(const Player& player, const Progress& progress)
{
    //: %1 is a child's name.
    Printout printout{tr("%1's castle").arg(Names::of(player).name), {}};
    printout.pages << [title = printout.title, picture = castleWith(figuresIn(player, progress))](Paper& paper) {
        paper.picture({0, paper.header(title) + 40, Paper::width, Paper::width / 2}, picture);
        paper.footer(QLocale().toString(QDate::currentDate(), QLocale::LongFormat));
    };
    for (std::size_t first = 0; first < stickerPages().size(); first += albumPagesOnOneSheet) {
        printout.pages << [first, title = printout.title, album = player.album](Paper& paper) {
            int top = paper.header(title);
            const int height = (Paper::height - Paper::footerHeight - top) / static_cast<int>(albumPagesOnOneSheet);
            for (std::size_t index = first; index < std::min(first + albumPagesOnOneSheet, stickerPages().size());
                 ++index) {
                drawAlbumPage(paper, {0, top, Paper::width, height}, stickerPages().at(index), album);
                top += height;
            }
            paper.footer(QLocale().toString(QDate::currentDate(), QLocale::LongFormat));
        };
    }
    return printout;
}

} // namespace rookling
