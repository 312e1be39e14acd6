#include "pages/play/play_menus.h"

#include "coach/names.h"
#include "pages/games/sharing.h"
#include "pages/look_sheet.h"
#include "pages/play/hands_sheet.h"
#include "pages/play/seat_sheet.h"
#include "pages/services.h"

#include <QShortcut>

namespace rookling {

PlayMenus::PlayMenus(QWidget* page, Services& services) : QObject(page), m_page(page), m_services(services)
{
    new QShortcut(QKeySequence::Copy, page, this,
                  [&services] { Sharing::copyGame(services.family, services.session.record()); });
}

void PlayMenus::showMore()
{
    GameSession& session = m_services.session;
    Family& family = m_services.family;
    auto* sheet = new Sheet(m_page, tr("What would you like to do?"));
    sheet->startGrid(3, {8, 6.5});
    sheet->addChoice(art::named("icons/again"), tr("New game"),
                     [this, &session] { emit rematchRequested(session.record().seats); });
    if (!session.game().isOver()) {
        sheet->addChoice(art::named("icons/draw"), tr("Draw"), [this] { askForDraw(); });
        sheet->addChoice(art::named("icons/flag"), tr("Give up"), [this] { askToGiveUp(); });
    }
    if (session.isClockRunning()) {
        sheet->addChoice(art::named("icons/pause"), tr("Pause"), [&session] { session.setPaused(true); });
    }
    sheet->addChoice(art::named("icons/look"), tr("Board and pieces"), [this, &session, &family] {
        new LookSheet(m_page, family, hostOf(family, session.record().seats));
    });
    sheet->addChoice(art::named("icons/export"), tr("Share"), [this, &session, &family] {
        Sharing::offer(m_page, family, session.record(), session.viewedPly());
    });
    const bool muted = family.settings().muted;
    sheet->addChoice(
        art::named(muted ? "icons/speaker" : "icons/speaker-off"), muted ? tr("Sounds on") : tr("Sounds off"),
        [&family, muted] { family.changeSettings([muted](Settings& settings) { settings.muted = !muted; }); });
    sheet->open();
}

void PlayMenus::askToGiveUp()
{
    GameSession& session = m_services.session;
    auto* sheet = new Sheet(m_page, tr("Who wants to give up this game?"));
    sheet->startGrid(3, {8, 8});
    sheet->addChoice(art::named("icons/play"), tr("Keep playing"))->setTint(theme::mintTint);
    for (const Color color : {session.sideToMove(), opposite(session.sideToMove())}) {
        if (const Seat& seat = session.record().seats[color]; !seat.isComputer()) {
            const Persona persona = Names::of(seat, color, m_services.family);
            sheet
                ->addChoice(art::named(persona.picture), tr("%1 gives up").arg(persona.name),
                            [&session, color] { session.resign(color); })
                ->setCornerPicture("icons/flag");
        }
    }
    sheet->open();
    readAloud(sheet);
}

void PlayMenus::askForDraw()
{
    GameSession& session = m_services.session;
    if (!session.game().claims().empty()) {
        session.claimDraw();
        return;
    }
    const int level = session.record().seats[opposite(session.personAtTheBoard())].friendLevel;
    auto* sheet = new Sheet(m_page, level > 0 ? tr("Shall we ask %1 for a draw?").arg(Names::ofFriend(level).name)
                                              : tr("Do you both agree to a draw?"));
    sheet->addText(tr("In a draw, nobody wins and nobody loses."));
    sheet->startGrid(2, {10, 7});
    sheet->addChoice(art::named("icons/play"), tr("Keep playing"))->setTint(theme::mintTint);
    sheet->addChoice(art::named("icons/draw"), tr("Yes, a draw"), [&session] { session.offerDraw(); });
    sheet->open();
    readAloud(sheet);
}

void PlayMenus::showSeats(Color color)
{
    auto* sheet = new SeatSheet(m_page, m_services.family, m_services.session.record().seats, color);
    connect(sheet, &SeatSheet::chosen, this, &PlayMenus::reseat);
    readAloud(sheet);
}

void PlayMenus::showHands()
{
    const Family& family = m_services.family;
    const Seats seats = m_services.session.record().seats;
    const QString host = hostOf(family, seats);
    const Color chooser =
        seats[Color::Black].playerId == host || seats[Color::White].isComputer() ? Color::Black : Color::White;
    // A guest is named after a colour, which is just what is still to be drawn.
    const QString name = family.findPlayer(seats[chooser].playerId) ? Names::of(seats[chooser], chooser, family).name
                                                                    : SeatSheet::tr("Guest");
    auto* sheet = new HandsSheet(m_page, name, family.findPlayer(host)->look.pieces);
    connect(sheet, &HandsSheet::drawn, this, [this, sheet, seats, chooser](Color color) {
        reseat(color == chooser ? seats : swapped(seats));
        readAloud(sheet);
    });
    readAloud(sheet);
}

void PlayMenus::reseat(const Seats& seats)
{
    if (m_services.session.record().isUntouched()) {
        rememberSeats(m_services.family, seats);
        m_services.keeper.open(reseated(m_services.family, m_services.session.record(), seats));
    }
}

void PlayMenus::readAloud(const Sheet* sheet)
{
    if (m_services.session.help(Color::White).readAloud || m_services.session.help(Color::Black).readAloud) {
        m_services.audio.say(sheet->accessibleName());
    }
}

} // namespace rookling
