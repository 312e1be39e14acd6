#include "pages/grownups/progress_section.h"

#include "coach/activity_pictures.h"
#include "coach/names.h"
#include "content/stickers.h"
#include "family/family.h"
#include "learning/journey_progress.h"
#include "pages/shared/land_pictures.h"
#include "widgets/card.h"
#include "widgets/label.h"

#include <QBoxLayout>

namespace rookling {

ProgressSection::ProgressSection(Family& family, const QString& playerId) : PlayerSection(family, playerId)
{
    const Progress progress = family.progress(playerId);
    QStringList mastered;
    QList<Finding> hard;
    const auto survey = [&](const std::vector<Chapter>& chapters) {
        Standing sum;
        for (const Chapter& chapter : chapters) {
            const Standing standing = standingAt(chapter, progress, player().switches);
            sum.finished += standing.finished;
            sum.total += standing.total;
            if (standing.isMastered()) {
                mastered << nameOf(chapter);
            } else if (standing.isHard()) {
                hard << Finding{&chapter, standing};
            }
        }
        return sum;
    };
    const Standing lessons = survey(lessonStops());
    const Standing puzzles = survey(puzzleSets());
    std::stable_sort(hard.begin(), hard.end(),
                     [](const Finding& a, const Finding& b) { return a.standing.setbacks() > b.standing.setbacks(); });

    const GamesReport games(player(), locale());
    addFigures(progress, lessons, puzzles);
    addCard(tr("Try next"));
    for (const QString& sentence : advice(player(), progress, hard)) {
        addLine("icons/next", sentence);
    }
    addLine("icons/people", games.woodenBoard());
    addHard(games.mistakes(), hard);
    addCard(tr("Mastered"));
    addLine(mastered.isEmpty() ? "art/crown-empty" : "art/crown",
            mastered.isEmpty() ? tr("Nothing yet. A topic is mastered once most of it is solved without help.")
                               : locale().createSeparatedList(mastered));
    addCard(tr("Games and time"));
    addLines(games.results() + games.firsts());
}

void ProgressSection::addFigures(const Progress& progress, const Standing& lessons, const Standing& puzzles)
{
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
    const JourneyProgress onJourney(player(), progress);
    const QList<const JourneyStop*> stops = onJourney.stops();
    const auto isFinished = [&onJourney](const JourneyStop* stop) { return onJourney.hasFinished(*stop); };
    add(landmarkOf(journey().landOf(onJourney.here())), tr("Journey stops"),
        std::count_if(stops.begin(), stops.end(), isFinished), stops.size(), theme::leafTint);
    add("art/star", tr("Exercises"), lessons.finished, lessons.total, theme::honeyTint);
    add("art/question", tr("Puzzles"), puzzles.finished, puzzles.total, theme::plumTint);
    add("art/badge", tr("Stickers"), player().album.earned.size(), static_cast<qsizetype>(allStickers().size()),
        theme::skyTint);
}

void ProgressSection::addHard(const QList<GamesReport::Line>& mistakes, const QList<Finding>& hard)
{
    addCard(tr("Still hard"));
    addLines(mistakes);
    if (hard.isEmpty() && mistakes.isEmpty()) {
        addLine("art/tick", tr("Nothing has been hard so far."));
    }
    for (const auto& [chapter, standing] : hard) {
        addLine(activityPicture(chapter->picture, player().look.pieces),
                tr("%1: %L2 of %L3 tried took help or extra moves. Mistakes: %L4. Hints: %L5.")
                    .arg(nameOf(*chapter))
                    .arg(standing.tried - standing.perfect)
                    .arg(standing.tried)
                    .arg(standing.mistakes)
                    .arg(standing.hints));
    }
}

QStringList ProgressSection::advice(const Player& player, const Progress& progress, const QList<Finding>& hard)
{
    QStringList sentences;
    if (!hard.isEmpty()) {
        sentences << tr("Go through “%1” together.").arg(nameOf(*hard.first().chapter));
    }
    if (const JourneyProgress onJourney(player, progress); !onJourney.hasFinished(onJourney.here())) {
        return sentences << tr("The next stop on the journey is “%1”.").arg(translated(onJourney.here().title));
    }
    sentences << tr("The path is finished. Play a whole game together.");
    if (const Chapter* set = firstUnfinished(puzzleSets(), progress, player.switches)) {
        sentences << tr("The next set in Puzzles is “%1”.").arg(translated(set->title));
    }
    return sentences;
}

QString ProgressSection::nameOf(const Chapter& chapter)
{
    const QString title = translated(chapter.title);
    return chapter.kind == Chapter::Kind::Puzzles ? tr("%1 (puzzles)").arg(title) : title;
}

void ProgressSection::addLines(const QList<GamesReport::Line>& lines)
{
    for (const auto& [picture, words] : lines) {
        addLine(picture, words);
    }
}

void ProgressSection::addLine(const QString& picture, const QString& words)
{
    auto* line = new QWidget;
    addWidget(line);
    auto* row = new QHBoxLayout(line);
    row->setContentsMargins(6, 0, 6, 0);
    row->addWidget(new PictureView(art::named(picture), 1.6));
    row->addWidget(new Label(words), 1);
}

} // namespace rookling
