#include "pages/home/home_page.h"

#include "coach/names.h"
#include "family/family.h"
#include "family/play_timer.h"
#include "learning/journey_progress.h"
#include "pages/home/castle_button.h"
#include "pages/home/journey_banner.h"
#include "pages/home/post_tiles.h"
#include "pages/home/time_left_button.h"
#include "pages/services.h"
#include "pages/shared/home_tiles.h"
#include "pages/shared/journey_way.h"
#include "pages/shared/limit_guard.h"
#include "pages/shared/look_sheet.h"
#include "voice/narrator.h"
#include "widgets/label.h"
#include "widgets/layouts.h"
#include "widgets/voice_button.h"

#include <QGridLayout>

namespace rookling {

namespace {

constexpr QLatin1StringView unfinishedGameId("unfinished-game");

} // namespace

HomePage::HomePage(Services& services) : Page(services)
{
    setAccessibleName(tr("Home"));
    QBoxLayout* column = addColumn();
    m_header = layouts::addRow(column);
    QBoxLayout* bubble = layouts::addRow(m_header, 1);
    QBoxLayout* header = layouts::addRow(m_header);
    const Persona persona = Names::of(player());
    m_greeting = addBubble(bubble, (recap().isEmpty() ? tr("Hello, %1!") : tr("Welcome back, %1!")).arg(persona.name));

    if (const QString& id = player().id; services.playTimer.timeLeft(id)) {
        header->addWidget(new TimeLeftButton(services.playTimer, id));
    }
    m_castle = new CastleButton(this, services);
    header->addWidget(m_castle);
    Button* who = Button::pill(persona.picture, persona.name, this, &HomePage::choosePlayer);
    who->setAccessibleDescription(tr("Choose who is playing."));
    header->addWidget(who);
    header->addWidget(Button::pill("icons/lock", tr("Grown-ups"), this, [this] { emit visit(to::GrownUps{}); }));

    suggest(addTiles(column));
}

HomePage::Tiles HomePage::addTiles(QBoxLayout* column)
{
    const QList<HomeTile> offered = HomeTiles::of(services().family, player());
    // A beginner's few tiles share one row.
    const bool areFew = offered.size() <= 4;
    QBoxLayout* top = layouts::addRow(column);
    m_games = layouts::addRow(column);
    QBoxLayout* bottom = layouts::addRow(column);
    Tiles tiles;
    for (const HomeTile& info : offered) {
        QBoxLayout* row = info.caption.isEmpty() && !areFew ? bottom : m_games;
        row = info.id == journeyTileId ? top : row;
        QAbstractButton* tile = info.id == journeyTileId ? addBanner(row, info.word) : addTile(row, info);
        connect(tile, &Button::clicked, this, [this, info] {
            emit visit(info.id == journeyTileId ? goOnWithJourney(services()) : info.destination);
        });
        column->setStretchFactor(row, row == top ? 13 : 6);
        tiles[info.id] = tile;
    }
    if (!player().waiting.games.isEmpty()) {
        tiles[unfinishedGameId] = addWaitingGames(top);
        column->setStretchFactor(top, 13);
    }
    auto* post = new PostTiles(this, services());
    top->addWidget(post, 1);
    connect(post, &PostTiles::appeared, this, [this, column, top](const QString& news) {
        column->setStretchFactor(top, 13);
        if (!news.isEmpty()) {
            setIntroduction(introduction() + u'\n' + news);
            tell(this, introduction());
        }
    });
    return tiles;
}

QAbstractButton* HomePage::addTile(QBoxLayout* row, const HomeTile& info)
{
    auto* tile = new Button(Button::Shape::Tile, info.picture, info.word);
    tile->setCaption(info.caption);
    tile->setTint(info.tint);
    tile->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    row->addWidget(tile, 1);
    return tile;
}

QAbstractButton* HomePage::addBanner(QBoxLayout* row, const QString& title)
{
    const JourneyProgress onJourney = journeyOf(services().family, player());
    auto* banner = new JourneyBanner(title, onJourney, player());
    banner->setAccessibleDescription(tr("Next stop: %1").arg(translated(onJourney.here().title)));
    Button* map = Button::pill("icons/map", tr("Map"), this, [this] { emit visit(to::Journey{}); });
    auto* corner = new QHBoxLayout;
    corner->setContentsMargins(10, 10, 10, 8);
    corner->addStretch();
    corner->addWidget(map, 0, Qt::AlignBottom);
    auto* pile = new QGridLayout;
    row->addLayout(pile, 4);
    pile->addWidget(banner, 0, 0);
    pile->addLayout(corner, 0, 0);
    return banner;
}

QAbstractButton* HomePage::addWaitingGames(QBoxLayout* row)
{
    const Family& family = services().family;
    const Player& player = family.activePlayer();
    QBoxLayout* column = layouts::addColumn(row, 1);
    QAbstractButton* suggested = nullptr;
    for (const WaitingGame& game : player.waiting.games) {
        const Persona other = Names::of(game.other, game.otherSide, family.players());
        services().narrator.learn(Names::spoken(game.other, game.otherSide));
        const art::Picture table = art::scene(1.1, {{Names::of(player).picture, {-0.27, -0.16}, 0.52},
                                                    {other.picture, {0.27, -0.16}, 0.52},
                                                    {"art/table", {0, 0.22}}});
        const QString partner = tr("Your game with %1").arg(other.name);
        const bool isLatest = &game == &player.waiting.games.constFirst();
        QAbstractButton* tile = addTile(
            column, {.word = isLatest ? tr("Keep playing") : partner, .picture = table, .tint = theme::leafTint});
        tile->setAccessibleDescription(isLatest ? partner : QString());
        connect(tile, &Button::clicked, this, [this, game] { emit visit(to::Waiting{game}); });

        // The hand does not lead to the gate, to a partner who is away or out of time, or to a computer that may be
        // off.
        if (isLatest && !game.other.isFarAway() && !services().limits.mayBeAway(game.other) &&
            !services().limits.asksToSeat({{player.seat(), game.other}}) &&
            services().playTimer.outOfTime({game.other.playerId}).isEmpty()) {
            suggested = tile;
        }
    }
    return suggested;
}

void HomePage::suggest(const Tiles& tiles)
{
    QStringList wanted{unfinishedGameId, journeyTileId};
    for (const HomeTile& tile : HomeTiles::all()) {
        wanted << tile.id;
    }
    const auto id =
        std::ranges::find_if(wanted, [&tiles](const QString& each) { return tiles.value(each) != nullptr; });
    if (id == wanted.end()) {
        return; // Only a file that was edited by hand hides every tile.
    }
    QString invitation = *id == unfinishedGameId ? tr("Your game is waiting.") : tr("Shall we play?");
    NextStep step{tiles[*id]};
    if (auto* banner = qobject_cast<JourneyBanner*>(tiles[*id])) {
        invitation = banner->accessibleDescription();
        step.words = {tr("Tap here to go on with your journey.")};
        step.places = [banner] { return QList{banner->playButton()}; };
    } else {
        qobject_cast<Button*>(tiles[*id])->setCornerPicture("art/go");
    }
    const QString lastTime = recap();
    m_greeting->setText(m_greeting->text() + u' ' + (lastTime.isEmpty() ? invitation : lastTime));
    setIntroduction(m_greeting->text());
    if (!lastTime.isEmpty() && player().hasParcel(services().playTimer.today())) {
        setIntroduction(introduction() + u'\n' + tr("Something is waiting in your castle!"));
        step = {m_castle, {tr("Something is waiting in your castle!")}};
    }
    leadTo(step);
}

QString HomePage::recap() const
{
    constexpr int firstMinute = 60;
    if (!player().recentDays.hasDayBefore(services().playTimer.today()) ||
        services().playTimer.playTime(player().id).secondsPlayed >= firstMinute) {
        return {};
    }
    const JourneyStep* last = nullptr;
    for (const QString& id : player().journey.done) {
        const JourneyStep* step = journey().findStep(id);
        last = step != nullptr && step->kind != JourneyStep::Kind::Story ? step : last;
    }
    if (last == nullptr) {
        return tr("I am glad to see you again.");
    }
    const JourneyStop& stop = journey().stopOf(*last);
    // A stop's own line tells of its end, so it is true only once she has got that far.
    const bool isTrue = !stop.recap.isEmpty() && last->exerciseCount != 1;
    return isTrue ? translated(stop.recap) : tr("We have got as far as “%1”.").arg(translated(stop.title));
}

void HomePage::resizeEvent(QResizeEvent* /*event*/)
{
    const bool portrait = height() > width();
    m_header->setDirection(portrait ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    m_header->setStretch(0, portrait ? 0 : 1);
    m_games->setDirection(portrait ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    static_cast<QBoxLayout*>(layout())->setStretchFactor(
        m_games, m_games->count() == 0 ? 0 : 7 * (portrait ? m_games->count() : 1));
}

void HomePage::choosePlayer()
{
    Family& family = services().family;
    auto* sheet = new Sheet(this, tr("Who is playing?"));
    sheet->startGrid(4, {8, 8});
    Button* active = nullptr;
    for (const Player& player : family.players()) {
        const Persona persona = Names::of(player);
        Button* tile = sheet->addChoice(persona.picture, persona.name, [this, id = player.id] {
            services().limits.switchTo(this, id, [this] { emit visit(to::Home{}); });
        });
        if (player.id == family.activePlayer().id) {
            active = tile;
            tile->makeCheckable(true);
        } else {
            tile->setCornerPicture(services().limits.lockOn(player));
        }
    }
    if (family.players().size() < Family::mostPlayers) {
        Button* tile = sheet->addChoice("icons/add", tr("Someone new"), [this] {
            services().limits.join(this, [this] { emit visit(to::Welcome{}); });
        });
        tile->setCornerPicture(services().limits.asksToJoin() ? "icons/lock" : "");
    }
    sheet->startGrid(2, {12, 5});
    sheet->addChoice("icons/look", tr("Board and pieces"),
                     [this, &family] { new LookSheet(this, family, family.activePlayer().id); });
    addVoiceChoice(*sheet, services().narrator);
    sheet->open(active);
}

} // namespace rookling
