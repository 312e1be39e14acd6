#include "pages/learn/rest_page.h"

#include "album/album_keeper.h"
#include "coach/activity_pictures.h"
#include "coach/coach_card.h"
#include "coach/names.h"
#include "coach/sticker_pictures.h"
#include "content/castle.h"
#include "content/stickers.h"
#include "family/family.h"
#include "learning/journey_progress.h"
#include "learning/sitting_clock.h"
#include "pages/services.h"
#include "pages/shared/journey_way.h"
#include "voice/narrator.h"
#include "widgets/character.h"
#include "widgets/layouts.h"

#include <QPainter>

namespace rookling {

RestPage::RestPage(Services& services, const to::Rest& rest)
    : Page(services), m_land(landOf(services.family, services.family.activePlayer())),
      m_card(new CoachCard(services.narrator)), m_pictures(new QHBoxLayout), m_choices(new QHBoxLayout)
{
    setAccessibleName(tr("Time for a rest"));
    introduceBy(m_card);
    QBoxLayout* column = addColumn();
    QBoxLayout* top = layouts::addRow(column, 4);
    column->addLayout(m_pictures, 4);
    column->addLayout(m_choices, 3);
    top->addWidget(makeHomeButton(), 0, Qt::AlignTop);
    top->addWidget(m_card, 1);

    QStringList lines{showWinnings(), showWhatComesNext(rest), showWoodenBoardIdea(), tr("Shall we stop for now?")};
    lines.removeAll(QString());
    m_card->showRemark({tr("Well done, %1!").arg(Names::of(player()).name), lines.join(u'\n'), Mood::Cheering});

    Button* stop = addChoice("art/moon", tr("Stop for now"));
    stop->setTint(theme::plumTint);
    connect(stop, &Button::clicked, this, &RestPage::sayGoodbye);
    connect(addChoice("art/go", tr("Keep going")), &Button::clicked, this, [this, &services, sitting = rest.sitting] {
        emit goOn(sitting ? takeUp(services, *sitting) : to::Playground{});
    });
    leadTo({stop, {}, true});
    rejoice(this);
}

QString RestPage::showWinnings()
{
    constexpr qsizetype mostStickersShown = 4;
    Family& family = services().family;
    services().albums.collect(family.activePlayer().id);
    const SittingClock::Tally won = services().sittingClock.rest();
    family.changePlayer(family.activePlayer().id, [](Player& player) {
        ++player.castle.sittings;
        player.album.untold.clear();
    });
    QStringList lines;
    if (won.stars > 0 || won.tasks > 0) {
        lines << (won.stars > 0 ? tr("You won %n star(s).", nullptr, won.stars)
                                : tr("You solved %n task(s).", nullptr, won.tasks));
        addPicture(won.stars > 0 ? starsPicture(3) : art::named("art/medal"), lines.last());
    }
    const QStringList& earned = family.activePlayer().album.earned;
    for (const QString& id : earned.last(std::clamp(won.stickers, qsizetype{0}, mostStickersShown))) {
        if (const Sticker* sticker = findSticker(id)) {
            addPicture(stickerPicture(*sticker), translated(sticker->title));
        }
    }
    if (won.stickers > 0) {
        lines << tr("You have %n new sticker(s) for your castle.", nullptr, static_cast<int>(won.stickers));
    }
    return lines.join(u' ');
}

QString RestPage::showWhatComesNext(const to::Rest& rest)
{
    const JourneyProgress onJourney = journeyOf(services().family, player());
    const JourneyStop& stop =
        rest.sitting && !rest.sitting->stepsLeft.isEmpty() ? *rest.sitting->stop : onJourney.here();
    const bool isUnmet = !stop.teaser.isEmpty() && onJourney.stepsDoneAt(stop) == 0;
    QString words = isUnmet ? translated(stop.teaser) : tr("Next time, we go on to “%1”.").arg(translated(stop.title));
    const QString picture =
        isUnmet && m_land.isGentle ? "tale/bush" : activityPicture(stop.picture, player().look.pieces);
    addPicture(art::scene(1, {{picture, {-0.08, 0.08}, 0.84}, {"art/question", {0.3, -0.28}, 0.42}}), words);
    return words;
}

/// After every third sitting, the furthest that she is ready for.
QString RestPage::showWoodenBoardIdea()
{
    const JourneyProgress onJourney = journeyOf(services().family, player());
    QString words;
    for (const Castle::Idea& idea : castle().ideas) {
        words = player().castle.sittings % 3 == 2 && onJourney.hasPassed(idea.after) ? translated(idea.text) : words;
    }
    if (!words.isEmpty()) {
        addPicture(art::scene(1, {{Names::of(player()).picture, {-0.24, -0.14}, 0.46},
                                  {"icons/person", {0.24, -0.2}, 0.54},
                                  {"art/table", {0, 0.16}}}),
                   words);
    }
    return words;
}

void RestPage::addPicture(const art::Picture& picture, const QString& name)
{
    auto* shown = new Character(picture, name, services().family.settings().motion);
    shown->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(shown, &Character::clicked, this, [this, name] { services().narrator.repeat(name); });
    m_pictures->addWidget(shown, 1);
}

Button* RestPage::addChoice(const QString& picture, const QString& word)
{
    auto* tile = new Button(Button::Shape::Tile, picture, word);
    tile->setTileEms({14, 9});
    tile->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_choices->addWidget(tile);
    m_choices->setAlignment(Qt::AlignHCenter);
    return tile;
}

void RestPage::sayGoodbye()
{
    setFocusProxy(nullptr);
    setFocus();
    clearLayout(m_choices);
    clearLayout(m_pictures);
    addPicture(art::named("art/coach-sleeping"), tr("See you next time!"));
    m_card->showRemark({.title = tr("See you next time!"),
                        .text = tr("Everything will wait for you."),
                        .picture = Names::of(player()).picture});
    Button* home = addChoice("icons/home", tr("Go home"));
    connect(home, &Button::clicked, this, [this] { emit goOn(to::Home{}); });
    setFocusProxy(home);
    setFocus();
    setNextStep({home, {}, true});
}

void RestPage::paintEvent(QPaintEvent* /*event*/)
{
    paintLand(player().look.board, &m_land);
}

} // namespace rookling
