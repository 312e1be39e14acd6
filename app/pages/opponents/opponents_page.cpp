#include "pages/opponents/opponents_page.h"

#include "coach/names.h"
#include "coach/words/link_remarks.h"
#include "content/friends.h"
#include "family/family.h"
#include "games/new_game.h"
#include "games/pairs.h"
#include "pages/opponents/help_offer.h"
#include "pages/opponents/pen_friend_sheet.h"
#include "pages/services.h"
#include "pages/shared/limit_guard.h"
#include "pages/shared/new_game_way.h"
#include "session/pace.h"
#include "voice/narrator.h"
#include "widgets/gate.h"
#include "widgets/layouts.h"
#include "widgets/tile_grid.h"

#include <QPainter>
#include <QTimer>

namespace rookling {

namespace {

/// A friend who is as tall as she is strong, over a dot for each level.
art::Picture onLadder(const Friend& who)
{
    return [who](QPainter& painter, const QRectF& bounds) {
        const auto levels = static_cast<qreal>(friends().size());
        const qreal dot = std::min(bounds.width() / levels, bounds.height() / 7);
        const qreal size = std::min(bounds.width(), bounds.height() - 1.5 * dot) * (0.55 + 0.45 * who.level / levels);
        art::draw(painter, who.picture,
                  {bounds.center().x() - size / 2, bounds.bottom() - 1.5 * dot - size, size, size});
        painter.save();
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::plum);
        for (int index = 0; index < who.level; ++index) {
            painter.drawEllipse(
                QPointF(bounds.center().x() + (index - (who.level - 1) / 2.0) * dot, bounds.bottom() - dot / 2),
                dot * 0.4, dot * 0.4);
        }
        painter.restore();
    };
}

} // namespace

OpponentsPage::OpponentsPage(Services& services, to::Opponents game)
    : Page(services), m_game(std::move(game)), m_choices(new QHBoxLayout)
{
    const QString question = tr("Who is playing with you?");
    setAccessibleName(question);
    QTimer::singleShot(0, this, [this, &services] { HelpOffer::makeIfDue(this, services.family); });
    QBoxLayout* column = addColumn();
    QBoxLayout* header = layouts::addRow(column);
    header->addWidget(makeHomeButton());
    addBubble(header, question);
    column->addLayout(m_choices, 3);

    const Player& player = services.family.activePlayer();
    const Friend& suggested = friendOfLevel(suggestedFriend(player));
    Button* first = makeFriendTile(suggested.level, art::named(suggested.picture));
    first->setCaption(translated(suggested.about));
    first->setTint(theme::honeyTint);
    first->setCornerPicture("art/go");
    m_choices->addWidget(first, 2);
    QString introduction =
        question + u'\n' +
        tr("Tap the big picture to play with %1, or pick a friend from the row below.").arg(first->accessibleName());

    // In mating practice, the bare king is always a computer friend's.
    if (!defenderIn(m_game.variant.start, m_game.variant.rules)) {
        const QString partner = seatsForTwo(services.family)[Color::Black].picture;
        const QString other =
            partner.isEmpty() ? playerPictures().at(player.picture == playerPictures().at(1) ? 0 : 1) : partner;
        auto* beside = new Button(Button::Shape::Tile,
                                  art::scene(1.1, {{Names::of(player).picture, {-0.27, -0.16}, 0.52},
                                                   {Names::ofPicture(other).picture, {0.27, -0.16}, 0.52},
                                                   {"art/table", {0, 0.22}}}),
                                  tr("Someone beside me"));
        beside->setTint(theme::mintTint);
        connect(beside, &Button::clicked, this, &OpponentsPage::choosePartner);
        QBoxLayout* people = layouts::addRow(m_choices, 3);
        people->addWidget(beside, 1);
        QBoxLayout* elsewhere = layouts::addColumn(people, 1);
        auto* across = new Button(Button::Shape::Tile,
                                  LinkRemarks::twoComputers(Names::of(player).picture, Names::ofPicture(other).picture),
                                  tr("On another computer"));
        across->setTint(theme::skyTint);
        across->setCornerPicture(services.family.settings().link.allowed ? "" : "icons/lock");
        connect(across, &Button::clicked, this, [this] { emit visit(to::Link{m_game.variant}); });
        elsewhere->addWidget(across, 3);
        Button* post =
            Button::make(Button::Shape::Tile, "art/envelope", tr("Far away"), this, &OpponentsPage::choosePenFriend);
        post->setAccessibleDescription(tr("Play by post, with a grown-up's help."));
        post->setCornerPicture("icons/lock");
        post->setTint(theme::roseTint);
        elsewhere->addWidget(post, 2);
        introduction += u'\n' + tr("If someone is sitting beside you, tap the table.");
        introduction += u'\n' + tr("If your friend has a computer too, tap the two screens.");
    }
    column->addLayout(makeLadder(), 1);
    setIntroduction(introduction);
    leadTo({first, {tr("Tap here to play with %1.").arg(first->accessibleName())}});
}

void OpponentsPage::resizeEvent(QResizeEvent* /*event*/)
{
    const bool upright = height() > width();
    m_choices->setDirection(upright ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    m_choices->setStretch(0, upright ? 3 : 2);
    static_cast<QBoxLayout*>(layout())->setStretchFactor(m_choices, upright ? 2 : 3);
}

Button* OpponentsPage::makeFriendTile(int level, const art::Picture& picture)
{
    auto* tile = new Button(Button::Shape::Tile, picture, Names::ofFriend(level).name);
    connect(tile, &Button::clicked, this,
            [this, level] { start(seatsAgainst(services().family, level, m_game.variant)); });
    return tile;
}

QLayout* OpponentsPage::makeLadder()
{
    auto* row = new TileGrid({strongestLevel(), (strongestLevel() + 1) / 2});
    for (const Friend& each : friends()) {
        Button* tile = makeFriendTile(each.level, onLadder(each));
        tile->setAccessibleDescription(translated(each.about));
        if (player().results.hasBeaten(each.level)) {
            tile->setCornerPicture("art/badge");
            tile->setAccessibleDescription(translated(each.about) + u' ' + tr("You have won this friend's badge."));
        }
        row->addWidget(tile);
    }
    return row;
}

void OpponentsPage::choosePartner()
{
    const Family& family = services().family;
    const Seat own = family.activePlayer().seat();
    auto* sheet = new Sheet(this, tr("Who is beside you?"));
    const auto sitDown = [this, own](const Seat& partner) {
        return [this, seats = Seats{{own, partner}}] {
            services().limits.seat(this, seats, [this, seats] { start(seats); });
        };
    };
    const auto offer = [&](const Persona& persona, const Seat& seat) {
        Button* tile = sheet->addChoice(persona.picture, persona.name, sitDown(seat));
        tile->setCornerPicture(services().limits.asksToSeat({{own, seat}}) ? "icons/lock" : "");
        return tile;
    };
    QStringList guestPictures = playerPictures();
    sheet->startGrid(Family::mostPlayers - 1, {7, 7});
    for (const Player& player : family.players()) {
        guestPictures.removeAll(player.picture);
        if (player.id != own.playerId) {
            offer(Names::of(player), player.seat())->setTint(theme::honeyTint);
        }
    }
    sheet->addText(tr("A guest can pick any picture."));
    sheet->startGrid(6, {5.5, 5.5});
    for (const QString& picture : std::as_const(guestPictures)) {
        offer(Names::ofPicture(picture), {.picture = picture});
    }
    sheet->addGreenPill("icons/play", tr("Just play"), sitDown(Seat()));
    sheet->introduceWithName(tr("Tap their picture, or tap the green button to just play."));
    sheet->open();
}

void OpponentsPage::choosePenFriend()
{
    const auto ask = [this] {
        connect(new PenFriendSheet(this, services().family), &PenFriendSheet::settled, this, &OpponentsPage::start);
    };
    services().gate.ask(this, ask, tr("A grown-up sets up a game by post."));
    services().narrator.say(tr("Please fetch a grown-up."));
}

void OpponentsPage::start(const Seats& seats)
{
    rememberSeats(services().family, seats);
    GameRecord record =
        newGame(services().family, m_game.variant, seats, services().pace.chance.generate(), m_game.origin);
    if (!m_game.replacedId.isEmpty() && !record.isByPost()) {
        record.id = m_game.replacedId;
    }
    Destination way = wayToNewGame(services().family, record);
    if (auto* sheet = std::get_if<to::BeforeGame>(&way);
        sheet != nullptr && inUsualColours(services().family, seats) != seats) {
        sheet->record = withTerms(record, swapped(record.seats), record.terms.seenBy(Color::Black));
    }
    emit visit(way);
}

} // namespace rookling
