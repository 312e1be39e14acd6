#include "pages/album/album_page.h"

#include "album/album_keeper.h"
#include "album/sticker_goals.h"
#include "content/text.h"
#include "family/family.h"
#include "pages/album/sticker_place.h"
#include "pages/album/sticker_sheet.h"
#include "pages/services.h"
#include "print/album_printout.h"
#include "print/print_buttons.h"
#include "widgets/gate.h"
#include "widgets/tile_grid.h"

#include <QBoxLayout>
#include <QButtonGroup>

namespace rookling {
namespace {

constexpr std::array albumTints{theme::leafTint, theme::skyTint,  theme::roseTint,
                                theme::plumTint, theme::mintTint, theme::honeyTint};

int countAmong(const StickerPage& page, const QStringList& ids)
{
    return static_cast<int>(std::count_if(page.stickers.begin(), page.stickers.end(),
                                          [&ids](const Sticker& each) { return ids.contains(each.id); }));
}

} // namespace

AlbumPage::AlbumPage(Services& services, QString playerId)
    : Page(services), m_playerId(std::move(playerId)), m_grid(new TileGrid({4, 3})), m_tabs(new QButtonGroup(this))
{
    services.albums.collect(m_playerId);
    QBoxLayout* column = addColumn();
    QBoxLayout* header = addHeader(column, tr("My album"));
    m_home = header->itemAt(0)->widget();
    auto* print = new Button(Button::Shape::Pill, "icons/print", tr("Print"));
    connect(print, &Button::clicked, this, [this, &services] { services.gate.ask(this, [this] { offerPrinting(); }); });
    header->addWidget(print);
    column->addLayout(m_grid, 1);
    addTabs(column);
    setIntroduction(tr("This is your album. Tap an empty place to hear how to fill it."));

    // It opens at the newest sticker.
    const QStringList newest{player().album.earned.value(player().album.earned.size() - 1)};
    const auto page = std::find_if(stickerPages().begin(), stickerPages().end(),
                                   [&newest](const StickerPage& each) { return countAmong(each, newest) > 0; });
    m_tabs->button(page == stickerPages().end() ? 0 : static_cast<int>(page - stickerPages().begin()))
        ->setChecked(true);
}

const Player& AlbumPage::player() const
{
    return *services().family.findPlayer(m_playerId);
}

void AlbumPage::addTabs(QBoxLayout* column)
{
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    for (int index = 0; const StickerPage& page : stickerPages()) {
        auto* tab = new Button(Button::Shape::Tile, page.picture, translated(page.title));
        tab->setTileEms({6, 5.6});
        tab->setCheckable(true);
        tab->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        tab->setCornerPicture(countAmong(page, player().album.unseen) > 0 ? "art/star" : "");
        row->addWidget(tab, 1);
        m_tabs->addButton(tab, index++);
    }
    connect(m_tabs, &QButtonGroup::idToggled, this, [this](int index, bool checked) {
        if (checked) {
            turnTo(index);
        }
    });
}

void AlbumPage::turnTo(int index)
{
    const StickerPage& page = stickerPages().at(index);
    clearLayout(m_grid);
    // The hand shows a new sticker, then the way through the album, and at last the way home.
    QWidget* onward = m_tabs->button(index + 1) ? m_tabs->button(index + 1) : m_home;
    const Progress progress = services().family.progress(m_playerId);
    QWidget* firstNew = nullptr;
    for (const Sticker& sticker : page.stickers) {
        auto* place = new StickerPlace(sticker, player(), stepsTowards(sticker.goal, player(), progress),
                                       albumTints.at(index % albumTints.size()), this);
        connect(place, &Pressable::clicked, this,
                [this, &sticker] { new StickerSheet(this, services().family, m_playerId, sticker); });
        m_grid->addWidget(place);
        if (!firstNew && place->isNew()) {
            firstNew = place;
            connect(place, &Pressable::clicked, this, [this, onward] { setNextStep({onward}); });
        }
    }
    static_cast<Button*>(m_tabs->button(index))->setCornerPicture({});
    services().family.changePlayer(m_playerId, [&page](Player& changed) {
        changed.album.untold.clear();
        for (const Sticker& sticker : page.stickers) {
            changed.album.unseen.removeAll(sticker.id);
        }
    });

    setNextStep({firstNew ? firstNew : onward});
    if (isVisible()) {
        emit told(translated(page.title));
    }
}

void AlbumPage::offerPrinting()
{
    const Printout printout = AlbumPrintout::of(player());
    auto* sheet = new Sheet(this, printout.title);
    sheet->addText(tr("The stickers print in colour. Each empty place says how to earn its sticker."));
    auto* buttons = new PrintButtons(printout.title, [printout] {
        return PrintButtons::Job{printout, usualPaper(QLocale::system())};
    });
    sheet->addWidget(buttons);
    sheet->setForGrownUps();
    sheet->open(buttons->findChild<Button*>());
}

} // namespace rookling
