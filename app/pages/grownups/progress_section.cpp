#include "pages/grownups/progress_section.h"

#include "coach/activity_pictures.h"
#include "content/stickers.h"
#include "homework/homework_shelf.h"
#include "learning/journey_progress.h"
#include "pages/shared/land_pictures.h"
#include "widgets/card.h"
#include "widgets/label.h"

#include <QBoxLayout>

namespace rookling {

ProgressSection::ProgressSection(Family& family, const Player& player, const HomeworkShelf& homework) : Section(family)
{
    const LessonsReport lessons(player, family.progress(player.id));
    const GamesReport games(player, locale());
    addCard(tr("Try next"));
    for (const LessonsReport::Suggestion& suggestion : lessons.suggestions()) {
        addLine("icons/next", suggestion.sentence);
    }
    addLine("icons/people", games.woodenBoard());
    addHard(player, games.mistakes(), lessons.hard());
    addCard(tr("Mastered"));
    const QStringList mastered = LessonsReport::namesOf(lessons.mastered());
    addLine(mastered.isEmpty() ? "art/crown-empty" : "art/crown",
            mastered.isEmpty() ? tr("Nothing yet. A topic is mastered once most of it is solved without help.")
                               : locale().createSeparatedList(mastered));
    addHomework(player, homework);
    addCard(tr("Games and time"));
    addLines(games.results() + games.firsts());
    addFigures(player, lessons);
}

void ProgressSection::addFigures(const Player& player, const LessonsReport& report)
{
    const Standing lessons = report.lessons();
    const Standing puzzles = report.puzzles();
    QBoxLayout* row = addRowBetweenCards();
    const auto add = [&](const QString& picture, const QString& what, qsizetype done, qsizetype all,
                         const theme::Tint& tint) {
        auto* card = new Card;
        card->setTint(tint);
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        auto* column = new QVBoxLayout(card);
        column->setSpacing(0);
        column->addWidget(new PictureView(art::named(picture), 2.8));
        const QString figure = tr("%L1 of %L2").arg(done).arg(all);
        for (Label* label : {new Label(what), new Label(figure, Label::Role::Strong)}) {
            label->setAlignment(Qt::AlignCenter);
            column->addWidget(label);
        }
        row->addWidget(card, 1);
    };
    const JourneyProgress onJourney = journeyOf(family(), player);
    const QList<const JourneyStop*> stops = onJourney.stops();
    const auto isFinished = [&onJourney](const JourneyStop* stop) { return onJourney.hasFinished(*stop); };
    add(landmarkOf(journey().landOf(onJourney.here())), tr("Journey stops"), std::ranges::count_if(stops, isFinished),
        stops.size(), theme::leafTint);
    add("art/star", tr("Exercises"), lessons.finished, lessons.total, theme::honeyTint);
    add("art/question", tr("Puzzles"), puzzles.finished, puzzles.total, theme::plumTint);
    add("art/badge", tr("Stickers"), player.album.earned.size(), static_cast<qsizetype>(allStickers().size()),
        theme::skyTint);
}

void ProgressSection::addHard(const Player& player, const QList<GamesReport::Line>& mistakes,
                              const QList<LessonsReport::Finding>& hard)
{
    addCard(tr("Still hard"));
    addLines(mistakes);
    if (hard.isEmpty() && mistakes.isEmpty()) {
        addLine("art/tick", tr("Nothing has been hard so far."));
    }
    for (const LessonsReport::Finding& topic : hard) {
        const Standing& standing = topic.standing;
        addLine(activityPicture(topic.chapter->picture, player.look.pieces),
                tr("%1: %L2 of %L3 tried took help or extra moves. Mistakes: %L4. Hints: %L5.")
                    .arg(topic.name())
                    .arg(standing.tried - standing.perfect)
                    .arg(standing.tried)
                    .arg(standing.mistakes)
                    .arg(standing.hints));
    }
}

void ProgressSection::addHomework(const Player& player, const HomeworkShelf& homework)
{
    const auto sets = homework.setsOf(player.id);
    if (!sets.isEmpty()) {
        addCard(tr("Homework"));
    }
    for (const HomeworkSet& set : sets) {
        const Standing here = standingAt(set.outline(), family().progress(player.id), {});
        //: The last is the title of a set of homework.
        addLine("art/homework", tr("%3: %L1 of %L2 solved.").arg(here.finished).arg(here.total).arg(set.title));
    }
}

void ProgressSection::addLines(const QList<GamesReport::Line>& lines)
{
    for (const GamesReport::Line& line : lines) {
        addLine(line.picture, line.words);
    }
}

} // namespace rookling
