#include "pages/learn/play_or_watch_page.h"

#include "board/board_view.h"
#include "coach/coach_card.h"
#include "coach/names.h"
#include "content/variants.h"
#include "family/family.h"
#include "family/progress.h"
#include "games/game_formats.h"
#include "games/new_game.h"
#include "homework/homework_shelf.h"
#include "pages/learn/trail_card.h"
#include "pages/services.h"
#include "session/pace.h"

namespace rookling {

PlayOrWatchPage::PlayOrWatchPage(Services& services, const to::Lesson& lesson)
    : LessonBoardPage(services, lesson, lesson.exercise().task.child(), false)
{
    connect(addTool("icons/last", tr("Skip"), tr("Leave this one for later.")), &Button::clicked, this, [this] {
        this->services().family.changeProgress(player().id,
                                               [this](Progress& progress) { progress.noteSkipped(exercise().id); });
        goToNextStep();
    });
    const Task& task = exercise().task;
    board().setSnapshot(stillSnapshot(task.start, task.rules));
    board().setMarks({.drawings = exercise().drawingsAt(task.start)});
    trail().showTrail(exercise().id);

    Remark remark{exercise().title, exercise().prompt + u'\n'};
    if (task.goal == Goal::Read) {
        remark.text = exercise().prompt;
        Button* next = makeNextTile();
        connect(next, &Button::clicked, this, [this] {
            noteDone();
            goToNextStep();
        });
        showTile(next);
    } else if (task.goal == Goal::Watch) {
        remark.text += tr("Tap the green button to see the moves.");
        const auto watch = [this] { emit visit(to::Study{.record = recordFromPgn(game()), .isSaved = false}); };
        showTile(Button::make(Button::Shape::Tile, "icons/play", tr("Watch"), this, watch));
    } else {
        const int level = suggestedFriend(player());
        const Persona other = Names::ofFriend(level);
        remark.text += tr("Play it out with %1!").arg(other.name);
        auto* play = new Button(Button::Shape::Tile, other.picture, tr("Play it out"));
        play->setCornerPicture("art/go");
        connect(play, &Button::clicked, this, [this, level] { playOut(level); });
        showTile(play);
    }
    coachCard().showRemark(remark);
}

pgn::ImportedGame PlayOrWatchPage::game() const
{
    return services().homework.find(lesson().chapter.id)->find(exercise().id)->game().value();
}

void PlayOrWatchPage::playOut(int friendLevel)
{
    Variant variant = *findVariant(toQString(game().variantId));
    variant.start = exercise().task.start;
    const Seats seats{{player().seat(), Seat::ofFriend(friendLevel)}};
    const bool isWhite = exercise().task.child() == Color::White;
    emit visit(to::Board{newGame(services().family, variant, isWhite ? seats : swapped(seats),
                                 services().pace.chance.generate(),
                                 {Origin::Purpose::Homework, exercise().id, Origin::Start::SetUp})});
}

void PlayOrWatchPage::noteDone()
{
    services().family.changeProgress(player().id, [this](Progress& progress) {
        progress.noteFinished(exercise().id, ExerciseRecord::mostStars, false);
    });
}

/// A game that she has watched to its end is done.
void PlayOrWatchPage::resume(ActivityEnd end)
{
    if (end != ActivityEnd::Completed) {
        return;
    }
    noteDone();
    trail().showTrail(exercise().id);
    coachCard().showRemark({tr("Well done!"), tr("You watched the whole game."), Mood::Cheering});
    showNextTile();
}

} // namespace rookling
