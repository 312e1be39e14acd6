#include "pages/play/play_menus.h"

#include "coach/names.h"
#include "family/family.h"
#include "games/new_game.h"
#include "pages/page.h"
#include "pages/play/other_side.h"
#include "pages/services.h"
#include "pages/shared/help_sheet.h"
#include "pages/shared/look_sheet.h"
#include "pages/shared/sharing.h"
#include "session/game_session.h"
#include "widgets/voice_button.h"

#include <QShortcut>

namespace rookling {

PlayMenus::PlayMenus(Page* page, Services& services, GameSession& session)
    : QObject(page), m_page(page), m_services(services), m_session(session)
{
    new QShortcut(QKeySequence::Copy, page, this, [this] { Sharing::copyGame(m_services.family, m_session.record()); });
}

void PlayMenus::showMore(OtherSide& otherSide)
{
    GameSession& session = m_session;
    Family& family = m_services.family;
    auto* sheet = new Sheet(m_page, tr("What would you like to do?"));
    const bool isPictured = isAtPictureTable(family, session.record().seats);
    sheet->startGrid(isPictured ? 5 : 4, {isPictured ? 7.0 : 8.0, 6.5});
    sheet->addGreenChoice("icons/play", tr("Keep playing"));
    const Color person = session.personAtTheBoard();
    const bool mayAsk = session.canOffer() && session.otherSide().canBeAsked();
    if (mayAsk) {
        sheet->addChoice("icons/again", tr("New game"), [&session, person] {
            session.offer({Offer::Kind::NewGame, person});
        });
    }
    if (mayAsk && !session.game().isOver()) {
        sheet->addChoice("icons/draw", tr("Draw"), [this] { offerDraw(); });
    }
    // Between two people at the plain table, each has a flag on their own card.
    if ((session.record().otherSeat().isComputer() || (isPictured && !session.isLinkDown())) &&
        !session.game().isOver()) {
        sheet->addChoice("icons/flag", tr("Give up"), [this] { emit givingUpRequested(); });
    }
    otherSide.addChoices(*sheet);
    if (isPictured) {
        addTableChoices(*sheet);
    }
    if (session.isClockRunning()) {
        sheet->addChoice("icons/pause", tr("Pause"), [&session] { session.setPaused(true); });
    }
    sheet->addChoice("icons/look", tr("Board and pieces"), [this, &session, &family] {
        new LookSheet(m_page, family, leadPlayerOf(family, session.record().seats).id);
    });
    sheet->addChoice("icons/export", tr("Share"), [this, &session] {
        Sharing::showWays(m_page, m_services, session.record(), session.game().upTo(session.viewedPly()));
    });
    const bool muted = family.settings().muted;
    sheet->addChoice(
        muted ? "icons/speaker" : "icons/speaker-off", muted ? tr("Sounds on") : tr("Sounds off"),
        [&family, muted] { family.changeSettings([muted](Settings& settings) { settings.muted = !muted; }); });
    addVoiceChoice(*sheet, m_services.narrator);
    for (const Player* player : playersIn(family, session.record().seats)) {
        const auto showHelp = [this, id = player->id] {
            if (m_session.isClockRunning()) {
                m_session.setPaused(true);
            }
            HelpSheet::ask(m_page, m_services, id, m_session.game());
        };
        sheet->addChoice(Names::of(*player).picture, HelpSheet::titleFor(*player), showHelp)
            ->setCornerPicture("icons/lock");
    }
    sheet->introduceWithName(tr("You can play on, start again, end the game, or change how it looks and sounds."));
    sheet->open();
}

void PlayMenus::addTableChoices(Sheet& sheet)
{
    if (maySeatsChange()) {
        sheet.addChoice("icons/swap", tr("Change seats"), [this] { showSeats(); });
    }
    if (m_session.canRedo() && !m_session.openOffer()) {
        sheet.addChoice("icons/redo", tr("Redo"), [this] { m_session.redo(); });
    }
    sheet.addChoice("icons/flip", tr("Flip"), [this] { emit flipRequested(); });
    if (m_session.game().plyCount() > 0) {
        sheet.addChoice("icons/look-back", tr("Moves"), [this] { m_session.view(m_session.game().plyCount() - 1); });
    }
}

bool PlayMenus::maySeatsChange() const
{
    const GameRecord& record = m_session.record();
    return record.isAtStart() && !record.otherSeat().isFarAway();
}

void PlayMenus::askWhoTakesBack()
{
    auto* sheet = new Sheet(m_page, tr("Who wants to take a move back?"));
    sheet->startGrid(2, {10, 9});
    Button* first = nullptr;
    for (const Color color : {opposite(m_session.sideToMove()), m_session.sideToMove()}) {
        const Persona persona = Names::of(m_session.record().seats[color], color, m_services.family.players());
        Button* tile = sheet->addChoice(persona.picture, persona.name, [this, color] { m_session.undoFor(color); });
        tile->setCornerCount(m_session.takeBacksLeft(color));
        tile->setEnabled(m_session.canUndoFor(color));
        first = first == nullptr && tile->isEnabled() ? tile : first;
    }
    sheet->open(first);
}

void PlayMenus::askToTurnBoard()
{
    auto* sheet = new Sheet(m_page, tr("Shall we turn the board?"));
    sheet->startGrid(2, {10, 8});
    sheet->addGreenChoice("art/token", tr("Spend a token"), [this] { m_session.turnBoard(); });
    sheet->addChoice("icons/no", tr("Not now"));
    sheet->open();
}

void PlayMenus::offerDraw()
{
    const Offer draw{Offer::Kind::Draw, m_session.personAtTheBoard()};
    const Seat& other = m_session.record().seats[draw.to()];
    if (!m_session.game().claims().empty()) {
        m_session.claimDraw();
    } else if (!other.isComputer()) {
        m_session.offer(draw);
    } else {
        // A computer friend answers at once, so a stray tap could end the game.
        auto* sheet = new Sheet(m_page, tr("Shall we ask %1 for a draw?").arg(Names::ofFriend(other.friendLevel).name));
        sheet->addText(tr("In a draw, nobody wins and nobody loses."));
        sheet->startGrid(2, {10, 7});
        sheet->addGreenChoice("icons/play", tr("Keep playing"));
        sheet->addChoice("icons/draw", tr("Yes, a draw"), [this, draw] { m_session.offer(draw); });
        sheet->open();
    }
}

void PlayMenus::showSeats()
{
    const GameRecord& record = m_session.record();
    GameRecord fresh = rematch(m_services.family, record, hasOwnTerms(record) ? record.seats : swapped(record.seats));
    // Moves that were taken back stay in My games, under the old id.
    const QString replacedId = record.isUntouched() && !record.favourite ? record.id : QString();
    fresh.id = replacedId.isEmpty() ? fresh.id : replacedId;
    auto* sheet = new Sheet(m_page, tr("Shall we change seats?"));
    sheet->startGrid(2, {12, 9});
    const art::Picture kings = art::scene(2.2, {{art::pieceName({Color::White, PieceType::King}), {-0.65, 0}},
                                                {"icons/swap", {0, 0.1}, 0.45},
                                                {art::pieceName({Color::Black, PieceType::King}), {0.65, 0}}});
    if (hasOwnTerms(record)) {
        sheet->addChoice(kings, tr("Colours, clock and fair game"),
                         [this, fresh] { emit m_page->visit(to::BeforeGame{fresh}); });
    } else if (fresh.seats != record.seats) {
        sheet->addChoice(kings, tr("Swap sides"), [this, fresh] { emit m_page->visit(to::Board{fresh}); });
    }
    sheet->addChoice(
        art::scene(2, {{Names::ofFriend(1).picture, {-0.5, 0}}, {"icons/people", {0.5, 0}, 0.8}}),
        tr("Play someone else"),
        [this, others = to::Opponents{variantOf(record), replacedId, record.origin}] { emit m_page->visit(others); });
    sheet->open();
}

} // namespace rookling
