#include "pages/grownups/week_section.h"

#include "coach/names.h"
#include "family/play_timer.h"
#include "pages/grownups/games_report.h"
#include "pages/page.h"
#include "pages/services.h"
#include "pages/shared/help_cards.h"
#include "pages/shared/home_tiles.h"
#include "pages/shared/limit_guard.h"
#include "widgets/label.h"

#include <QBoxLayout>

#include <optional>

namespace rookling {

namespace {

/// All have one width, so that the words beside them line up.
class PointTitle : public Label {
public:
    explicit PointTitle(const QString& words) : Label(words, Role::Strong) {}

    QSize sizeHint() const override { return {theme::em(this, 8.5), Label::minimumSizeHint().height()}; }
    QSize minimumSizeHint() const override { return sizeHint(); }
};

} // namespace

WeekSection::WeekSection(Services& services, Page* page) : Section(services.family), m_services(services), m_page(page)
{
    for (const Player& player : family().players()) {
        addChild(player);
    }
    if (family().players().size() < Family::mostPlayers) {
        const auto add = [this] {
            const auto begin = [](Player& added) {
                added.beginAt(Stage::New);
                added.tilesToCome = HomeTiles::forLater();
            };
            if (const std::optional<QString> id = family().addPlayer(begin)) {
                emit childChosen(*id, true);
            }
        };
        addRowBetweenCards()->addWidget(Button::pill("icons/add", tr("Add a player"), this, add));
    }
}

void WeekSection::addChild(const Player& player)
{
    const Progress progress = family().progress(player.id);
    const LessonsReport lessons(player, progress);
    const GamesReport games(player, locale());
    const RecentDays::Day week = m_services.playTimer.weekOf(player);
    QStringList played;
    if (week.seconds >= 60) {
        played << tr("Minutes played: %L1.").arg(week.seconds / 60);
    }
    if (week.exercises > 0) {
        played << tr("Exercises and puzzles solved: %L1.").arg(week.exercises);
    }
    played << games.weekUpTo(week.date);

    addHeading(player);
    const bool hasBegun = !progress.records().isEmpty() || !player.results.games().isEmpty();
    if (hasBegun || !played.isEmpty()) {
        addPoint("art/hourglass", tr("Last seven days"),
                 played.isEmpty() ? tr("It was a week off.") : played.join(u' '));
    } else {
        addLine("art/star",
                tr("%1 is ready to begin, and this card will tell you how it goes.").arg(Names::of(player).name));
    }
    if (hasBegun) {
        addAbilities(lessons, games);
    }
    addHelp(player);
    addNextThing(player, lessons.suggestions().constFirst());
}

void WeekSection::addHeading(const Player& player)
{
    const Persona persona = Names::of(player);
    Button* open = Button::pill("icons/edit", tr("Help and progress"), this,
                                [this, id = player.id] { emit childChosen(id, false); });
    //: The name of the button that opens a child's own page. It begins with her name and a comma.
    open->setAccessibleName(tr("%1, help and progress").arg(persona.name));
    open->setAccessibleDescription(HelpCards::nameOf(player.preset()));
    auto* preset = new Label(open->accessibleDescription(), Label::Role::Note);
    preset->setAlignment(Qt::AlignTrailing | Qt::AlignVCenter);
    QBoxLayout* heading = addCard(persona.name, {}, persona.picture);
    heading->setContentsMargins(6, 0, 6, 0);
    heading->addWidget(preset, 1);
    heading->addWidget(open);
}

void WeekSection::addAbilities(const LessonsReport& lessons, const GamesReport& games)
{
    constexpr qsizetype mostTopics = 3;
    const auto linesOf = [this](const QList<LessonsReport::Finding>& topics, const QString& fromGames) {
        QStringList lines{locale().createSeparatedList(LessonsReport::namesOf(topics.mid(0, mostTopics))), fromGames};
        lines.removeAll(QString());
        return lines.join(u'\n');
    };
    const QList<GamesReport::Line> firsts = games.firsts();
    const QString able = linesOf(lessons.mastered(), firsts.value(firsts.size() - 1).skill);
    const QString hard = linesOf(lessons.hard(), games.commonestMistake());
    //: Before a list of what a child has learnt lately.
    addPoint("art/crown", tr("Can now do"), able.isEmpty() ? tr("The first topic is under way.") : able);
    addPoint(hard.isEmpty() ? "art/tick" : "icons/warning", tr("Still hard"),
             hard.isEmpty() ? tr("Nothing has been hard so far.") : hard);
}

void WeekSection::addHelp(const Player& player)
{
    QStringList lines;
    for (const Crutch crutch : player.outgrown.putAwayByHer(player.help)) {
        //: %1 is the title of a switch.
        lines << tr("“%1” was no longer needed, and your child chose to switch it off.").arg(HelpCards::nameOf(crutch));
    }
    for (const Crutch crutch : player.outgrown.unneeded(player.help)) {
        //: %1 is the title of a switch.
        lines << tr("“%1” has not been needed for five games.").arg(HelpCards::nameOf(crutch));
    }
    if (!lines.isEmpty()) {
        addPoint("art/medal", tr("Less help"), lines.join(u'\n'));
    }
}

void WeekSection::addNextThing(const Player& player, const LessonsReport::Suggestion& next)
{
    auto* open = new Button(Button::Shape::Pill, "icons/play", tr("Open it"));
    open->setAccessibleName(tr("Open it for %1").arg(Names::of(player).name));
    open->setAccessibleDescription(next.sentence);
    open->setTint(theme::mintTint);
    connect(open, &Button::clicked, this, [this, id = player.id, next] {
        m_services.limits.letIn(id);
        // It takes this page's place, so the child cannot come back here without the gate.
        emit m_page->goOn(next.destination(m_services));
    });
    addPoint("icons/next", tr("Try next"), next.sentence)->addWidget(open);
}

QBoxLayout* WeekSection::addPoint(const QString& picture, const QString& title, const QString& words)
{
    QBoxLayout* row = addLine(picture, words);
    row->insertWidget(1, new PointTitle(title));
    return row;
}

} // namespace rookling
