#include "pages/learn/first_try_page.h"

#include "board/board_view.h"
#include "coach/coach_card.h"
#include "content/catalogue.h"
#include "family/family.h"
#include "learning/journey_progress.h"
#include "pages/services.h"
#include "pages/shared/home_tiles.h"
#include "widgets/tool_row.h"

namespace rookling {
namespace {

to::Lesson lessonOfTry(std::size_t index)
{
    return {.chapter = welcomeTasks(),
            .exerciseId = welcomeTasks().exercises.at(index).id,
            .marking = to::Lesson::Marking::None};
}

} // namespace

FirstTryPage::FirstTryPage(Services& services, std::size_t index)
    : ExercisePage(services, lessonOfTry(index)), m_index(index),
      m_wayOut(new Button(Button::Shape::Tile,
                          art::scene(1.1, {{art::pieceName({Color::White, PieceType::Pawn}), {-0.16, 0.04}, 0.9},
                                           {"art/question", {0.3, -0.2}, 0.5}}),
                          index == 0 ? tr("I am new to chess") : tr("Not yet")))
{
    BoardOptions options = board().options();
    options.showsTargets = false;
    board().setOptions(options);
    tools().hide();
    m_wayOut->setTint(theme::honeyTint);
    connect(m_wayOut, &Button::clicked, this, [this] { goToNextStep(); });
    setTiles({m_wayOut});

    connect(&session(), &TaskSession::boardChanged, this, &FirstTryPage::watchTries);
    connect(&session(), &TaskSession::moveRefused, this, &FirstTryPage::watchTries);
    connect(&session(), &TaskSession::mistakeMade, this, &FirstTryPage::watchTries);
    connect(&session(), &TaskSession::pieceNeeded, this, &FirstTryPage::watchTries);
    connect(&session(), &TaskSession::solved, this, [this, &services] {
        services.family.changePlayer(player().id, [this, &services](Player& able) {
            startAt(able, journey().starts.at(static_cast<qsizetype>(m_index) + 1));
            // These stay, even if she takes the way back.
            for (const HomeTile& tile : HomeTiles::of(services.family, able)) {
                able.tilesToCome.removeAll(tile.id);
            }
        });
    });
    watchTries();
}

QString FirstTryPage::introduction() const
{
    return ExercisePage::introduction() + u'\n' + tr("If you do not know how, tap the little pawn.");
}

/// One slip is allowed, and one way round. Any more, and a child who taps anything could get there.
void FirstTryPage::watchTries()
{
    if (session().isSolved() || !board().isEnabled()) {
        return;
    }
    if (session().misses() < 2 && session().movesMade() < exercise().task.par + 2) {
        setNextStep({m_wayOut, {tr("If you do not know how, tap the little pawn.")}, m_index > 0});
        return;
    }
    offerNext();
    board().setEnabled(false);
    session().disconnect(); // Nothing more is said about her try.
    board().setMarks({.stars = session().board().stars});
    coachCard().showRemark({tr("Good try!"), tr("We will learn that together."), Mood::Cheering});
}

void FirstTryPage::goToNextStep()
{
    const bool goesOn = session().isSolved() && m_index + 1 < welcomeTasks().exercises.size();
    emit goOn(goesOn ? Destination(to::FirstTry{m_index + 1}) : to::Home{});
}

} // namespace rookling
