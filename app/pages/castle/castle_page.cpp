#include "pages/castle/castle_page.h"

#include "album/album_keeper.h"
#include "album/sticker_goals.h"
#include "content/text.h"
#include "family/family.h"
#include "family/play_timer.h"
#include "pages/castle/castle_view.h"
#include "pages/castle/sticker_place.h"
#include "pages/castle/sticker_sheet.h"
#include "pages/services.h"
#include "print/album_printout.h"
#include "print/print_buttons.h"
#include "voice/narrator.h"
#include "widgets/character.h"
#include "widgets/gate.h"
#include "widgets/layouts.h"

#include <QTimer>

namespace rookling {

CastlePage::CastlePage(Services& services, QString playerId)
    : Page(services), m_playerId(std::move(playerId)), m_view(new CastleView(services.family.settings().motion)),
      m_tray(new QHBoxLayout)
{
    services.albums.collect(m_playerId);
    QBoxLayout* column = addColumn();
    QBoxLayout* header = addHeader(column, tr("My castle"));
    m_home = header->itemAt(0)->widget();
    header->addWidget(Button::pill("icons/print", tr("Print"), this,
                                   [this, &services] { services.gate.ask(this, [this] { offerPrinting(); }); }));
    column->addWidget(m_view, 5);
    addTray(column);

    for (const CastleFigure& figure : figuresIn(resident(), services.family.progress(m_playerId))) {
        m_view->add(figure);
    }
    connect(m_view, &CastleView::poked, this, &CastlePage::answerPoke);
    connect(m_view, &CastleView::placed, this, &CastlePage::put);
    connect(m_view, &CastleView::carriedOut, this, [this, &services](const QString& id) {
        if (findSticker(id) != nullptr) { // A present has no place in the tray.
            services.family.changePlayer(m_playerId, [&id](Player& changed) { changed.castle.takeDown(id); });
            m_view->remove(id);
            suggestStep();
        }
    });
    setIntroduction(tr("This is your castle! Tap your friends, and put up your stickers."));
    if (m_playerId == player().id && resident().hasParcel(services.playTimer.today())) {
        addParcel();
    }

    m_stickers = {allStickers().begin(), allStickers().end()};
    std::ranges::stable_sort(m_stickers, std::greater(), [&own = resident()](const Sticker* each) {
        return std::pair(own.album.has(each->id) && !own.castle.has(each->id), own.album.earned.indexOf(each->id));
    });
    turnTo(0);
}

const Player& CastlePage::resident() const
{
    return *services().family.findPlayer(m_playerId);
}

void CastlePage::addTray(QBoxLayout* column)
{
    QBoxLayout* row = layouts::addRow(column, 1);
    row->setSpacing(2);
    m_tray->setSpacing(2);
    for (const int step : {-1, 1}) {
        auto* turn = new Button(Button::Shape::Round, step < 0 ? "icons/back" : "icons/next",
                                step < 0 ? tr("Earlier stickers") : tr("More stickers"));
        connect(turn, &Button::clicked, this, [this, step] { turnTo(m_page + step); });
        row->addWidget(turn, 0, Qt::AlignVCenter);
    }
    row->insertLayout(1, m_tray, 1);
}

void CastlePage::addParcel()
{
    m_parcelPlace = freePlaceAmong(m_view->figures(), true);
    CastleFigure parcel = *castleThing(presentId(resident().castle.parcels), m_parcelPlace);
    Character* shown =
        m_view->add({{}, art::named("tale/parcel"), tr("A parcel"), parcel.place + QMarginsF(3, 6, 3, 0)});
    connect(shown, &Character::clicked, this, [this] {
        resident().castle.parcelEarned ? openParcel() : emit visit(to::Playground{.opensParcel = true});
    });
    m_parcel = shown;
    setIntroduction(resident().castle.parcelEarned ? tr("Your parcel is ready. Tap it!")
                                                   : tr("A parcel has come! Tap it, and solve one task to open it."));
}

void CastlePage::resume(ActivityEnd /*end*/)
{
    if (m_parcel && resident().castle.parcelEarned) {
        openParcel();
    }
}

void CastlePage::openParcel()
{
    std::exchange(m_parcel, nullptr)->hide();
    const CastleFigure present = *castleThing(presentId(resident().castle.parcels), m_parcelPlace);
    services().family.changePlayer(m_playerId, [this](Player& changed) {
        ++changed.castle.parcels;
        changed.castle.parcelEarned = false;
        changed.castle.parcelDay = services().playTimer.today();
    });
    m_view->add(present);
    put(present.id, m_parcelPlace);
    setIntroduction(tr("This is your castle! Tap your friends, and put up your stickers."));
    QTimer::singleShot(0, this, [this, present] { showPresent(present); }); // A page that comes back closes all sheets.
}

void CastlePage::showPresent(const CastleFigure& present)
{
    auto* sheet = new Sheet(this, tr("Look what was in it!"));
    sheet->startGrid(1, {18, 18});
    sheet->addChoice(present.picture, present.name, [this, present] { m_view->add(present)->wiggle(); })
        ->setTint(theme::honeyTint);
    sheet->open();
    rejoice(sheet);
}

void CastlePage::turnTo(qsizetype index)
{
    constexpr qsizetype placesInTray = 8;
    const qsizetype count = (m_stickers.size() + placesInTray - 1) / placesInTray;
    m_page = (index + count) % count;
    const QList<const Sticker*> page = m_stickers.mid(m_page * placesInTray, placesInTray);
    clearLayout(m_tray);
    const Progress progress = services().family.progress(m_playerId);
    for (const Sticker* each : page) {
        const Sticker& sticker = *each;
        auto* place = new StickerPlace(sticker, resident(), stepsTowards(sticker.goal, resident(), progress), this);
        connect(place, &Pressable::clicked, this, [this, &sticker] { answerTap(sticker); });
        if (resident().album.has(sticker.id)) {
            m_view->letCarry(place, sticker.id);
        }
        m_tray->addWidget(place, 1);
    }
    m_tray->addStretch(static_cast<int>(placesInTray - page.size()));
    services().family.changePlayer(m_playerId, [&page](Player& changed) {
        changed.album.untold.clear();
        for (const Sticker* sticker : page) {
            changed.album.unseen.removeAll(sticker->id);
        }
    });
    suggestStep();
}

void CastlePage::answerPoke(const CastleFigure& figure)
{
    if (const Sticker* sticker = findSticker(figure.id)) {
        new StickerSheet(this, services().family, m_playerId, *sticker);
    } else if (!figure.lines.isEmpty()) {
        services().narrator.hush();
        services().narrator.play(Sound::Pleased);
        services().narrator.chat(figure.lines.first(), figure.pitch, figure.role);
    }
}

/// One that she has earned goes up, and any other shows what it is for.
void CastlePage::answerTap(const Sticker& sticker)
{
    if (!resident().album.has(sticker.id) || resident().castle.has(sticker.id)) {
        new StickerSheet(this, services().family, m_playerId, sticker);
        return;
    }
    const QPoint place = freePlaceAmong(m_view->figures(), false);
    m_view->add(*castleThing(sticker.id, place))->wiggle();
    put(sticker.id, place);
    emit told(translated(sticker.title));
}

void CastlePage::put(const QString& id, QPoint place)
{
    services().family.changePlayer(m_playerId, [&](Player& changed) { changed.castle.put(id, place); });
    suggestStep();
}

/// The hand shows the parcel, then a sticker to put up, and at last the way home.
void CastlePage::suggestStep()
{
    QWidget* next = m_parcel;
    for (int index = 0; index + 1 < m_tray->count(); ++index) {
        auto* place = static_cast<StickerPlace*>(m_tray->itemAt(index)->widget());
        const QString& id = place->sticker().id;
        place->setUp(resident().castle.has(id));
        next = next == nullptr && resident().album.has(id) && !resident().castle.has(id) ? place : next;
    }
    setNextStep(next != nullptr ? NextStep{next} : NextStep{m_home, {}, true});
}

void CastlePage::offerPrinting()
{
    const Printout printout = AlbumPrintout::of(resident(), services().family.progress(m_playerId));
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
