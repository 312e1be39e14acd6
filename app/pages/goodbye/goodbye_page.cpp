#include "pages/goodbye/goodbye_page.h"

#include "coach/names.h"
#include "family/family.h"
#include "family/play_timer.h"
#include "games/game_keeper.h"
#include "pages/services.h"
#include "pages/shared/limit_guard.h"
#include "session/game_session.h"
#include "widgets/button.h"
#include "widgets/gate.h"
#include "widgets/label.h"
#include "widgets/layouts.h"

#include <QPainter>

namespace rookling {
namespace {

/// The little rook asleep under the moon, with `players` beside him.
art::Picture bedtime(const QStringList& players)
{
    QList<art::Figure> figures{{"art/moon", {0.56, -0.24}, 0.38},  {"art/star", {-0.66, -0.3}, 0.12},
                               {"art/star", {-0.38, -0.37}, 0.08}, {"art/star", {0.26, -0.38}, 0.07},
                               {"art/star", {0.78, 0.02}, 0.08},   {"art/coach-sleeping", {0, 0.1}, 0.72}};
    for (qsizetype index = 0; index < players.size(); ++index) {
        figures << art::Figure{players[index], {index == 0 ? -0.52 : 0.52, 0.25}, 0.38};
    }
    return [scene = art::scene(1.8, figures)](QPainter& painter, const QRectF& bounds) {
        constexpr theme::Tint night{QColor(0x6a, 0x5f, 0xb0), QColor(0x4d, 0x42, 0x8c)};
        theme::paintCard(painter, bounds, night, bounds.height() / 14);
        scene(painter, bounds);
    };
}

} // namespace

GoodbyePage::GoodbyePage(Services& services, QStringList playerIds)
    : Page(services), m_playerIds(std::move(playerIds)), m_tiles(new QHBoxLayout)
{
    QStringList names;
    QStringList pictures;
    for (const QString& id : std::as_const(m_playerIds)) {
        const Persona persona = Names::of(*services.family.findPlayer(id));
        names << persona.name;
        pictures << persona.picture;
    }
    //: %1 is a child's name, or two.
    QString words =
        tr("That is all the chess for today, %1. See you tomorrow!").arg(locale().createSeparatedList(names));
    if (services.keeper.hasUnfinishedGame() && !services.session.record().isUntouched()) {
        words += u' ' + tr("The game is saved.");
    }
    setAccessibleName(tr("See you tomorrow"));
    QBoxLayout* column = addColumn();
    QBoxLayout* header = layouts::addRow(column);
    addBubble(header, words);
    header->addWidget(Button::pill("icons/lock", tr("Grown-ups"), this, [this] { emit visit(to::GrownUps{}); }));
    column->addWidget(new PictureView(bedtime(pictures), 6), 5);
    column->addLayout(m_tiles, 2);

    // The active player may have time of her own left, when her partner has none.
    const bool ends = m_playerIds.contains(player().id);
    Button* first = ends ? addTile("art/wave", tr("Bye-bye"), [this] { window()->close(); })
                         : addTile("icons/home", tr("Home"), [this] { emit visit(to::Home{}); });
    first->setTint(theme::mintTint);
    m_tiles->setStretchFactor(first, 2);
    if (ends) {
        addSiblings();
    }
    addTile("art/hourglass", tr("More time"), [this] {
        this->services().gate.ask(this, [this] { chooseMoreTime(); });
    })->setCornerPicture("icons/lock");

    const QString advice = ends ? tr("Tap the waving hand to say bye-bye.")
                                : tr("%1, you still have time. Tap the house.").arg(Names::of(player()).name);
    setIntroduction(words + u'\n' + advice);
    leadTo({first, {advice}});
}

QStringList GoodbyePage::listeners() const
{
    return m_playerIds + QStringList{player().id};
}

Button* GoodbyePage::addTile(const QString& picture, const QString& word, const std::function<void()>& action)
{
    Button* tile = Button::make(Button::Shape::Tile, picture, word, this, action);
    m_tiles->addWidget(tile, 1);
    return tile;
}

void GoodbyePage::addSiblings()
{
    for (const Player& player : services().family.players()) {
        if (services().playTimer.outOfTime({player.id}).isEmpty()) {
            const Persona persona = Names::of(player);
            addTile(persona.picture, persona.name, [this, id = player.id] {
                services().limits.switchTo(this, id, [this] { emit visit(to::Home{}); });
            })->setCornerPicture(services().limits.lockOn(player));
        }
    }
}

void GoodbyePage::chooseMoreTime()
{
    auto* sheet = new Sheet(this, tr("How much more time today?"));
    sheet->setForGrownUps();
    sheet->startGrid(3, {8, 7});
    for (const auto& [word, minutes] :
         {std::pair(tr("5 minutes"), 5), std::pair(tr("15 minutes"), 15), std::pair(tr("30 minutes"), 30)}) {
        sheet->addChoice("art/hourglass", word, [this, more = std::chrono::minutes(minutes)] {
            for (const QString& id : std::as_const(m_playerIds)) {
                services().playTimer.giveMore(id, more);
            }
            emit goBack();
        });
    }
    sheet->open();
}

} // namespace rookling
