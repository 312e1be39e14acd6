#include "pages/learn/exercise_page.h"

#include "board/board_view.h"
#include "coach/activity_pictures.h"
#include "coach/coach_card.h"
#include "coach/game_sounds.h"
#include "coach/names.h"
#include "coach/words/exercise_remarks.h"
#include "family/family.h"
#include "learning/mistake_keeper.h"
#include "learning/playground_keeper.h"
#include "learning/progress_keeper.h"
#include "pages/learn/score_card.h"
#include "pages/learn/trail_card.h"
#include "pages/services.h"
#include "widgets/confetti.h"

namespace rookling {

namespace {

/// On this many of a child's very first boards, the hand shows how a piece is moved.
constexpr int boardsWithShownMoves = 2;

QString newSideIn(const Exercise& exercise, Family& family)
{
    const Player& player = family.activePlayer();
    const Color side = exercise.task.child();
    return family.sides().noteSide(player.id, exercise.id, side)
               ? Names::playsFor(Names::of(player).name, side, player.look.pieces)
               : QString();
}

} // namespace

ExercisePage::ExercisePage(Services& services, const to::Lesson& lesson)
    : LessonBoardPage(services, lesson, lesson.chapter.find(lesson.exerciseId)->task.child(),
                      lesson.chapter.find(lesson.exerciseId)->task.goal == Goal::TapNamed),
      m_session(services.pace),
      m_coach(m_session, exercise(),
              {topicNamed(lesson.chapter.topic), player().look.pieces,
               lesson.chapter.isPuzzles() && services.family.progress(player().id).of(lesson.exerciseId).missed,
               services.family.progress(player().id).turn() + player().playground.points,
               newSideIn(exercise(), services.family)})
{
    connect(addTool("icons/again", tr("Again"), tr("Start this one from the beginning.")), &Button::clicked, &m_session,
            &TaskSession::restart);
    m_hint = addTool("icons/hint", tr("Hint"), tr("Show where to look, and then what to do."));
    connect(m_hint, &Button::clicked, &m_session, &TaskSession::requestHint);
    m_skip = addTool("icons/last", tr("Skip"), tr("Leave this one for later."));
    connect(m_skip, &Button::clicked, this, [this] {
        m_session.skip();
        goToNextStep();
    });
    setFocusProxy(&board());

    connectBoard();
    connectSounds(m_session, services.narrator, &board());
    connectPieceNames(board(), services.narrator);
    if (lesson.isPlayground) {
        keepPlaygroundLevel(m_session, services.family, services.playTimer);
    } else {
        keepProgress(m_session, lesson.exerciseId, services.family, services.playTimer);
    }
    services.mistakes.follow(m_session, lesson.exerciseId);
    connect(&m_coach, &TaskCoach::remarked, this, &ExercisePage::showRemark);
    connect(&m_session, &TaskSession::started, this, &ExercisePage::showStart);
    connect(&m_session, &TaskSession::hintGiven, this, &ExercisePage::showHint);
    connect(&m_session, &TaskSession::solved, this, &ExercisePage::celebrate);
    m_session.start(exercise().task, player().switches);
}

void ExercisePage::connectBoard()
{
    connect(&board(), &BoardView::squareTouched, &m_session, &TaskSession::touch);
    connect(&board(), &BoardView::moveRequested, &m_session, &TaskSession::requestMove);
    connect(&board(), &BoardView::promotionChosen, &m_session, &TaskSession::choosePromotion);
    connect(&board(), &BoardView::moveWithdrawn, &m_session, &TaskSession::withdrawMove);
    connect(&m_session, &TaskSession::promotionNeeded, &board(), &BoardView::askPromotion);
    connect(&m_session, &TaskSession::boardChanged, this, [this](const TaskBoard& now) {
        m_remarkMarks = {};
        board().setSnapshot(now.snapshot);
        showBoard();
        const bool solo = exercise().task.activity() == Activity::Solo;
        if (solo && !lesson().isPlayground) {
            score().showMoves(m_session.movesMade(), exercise().task.par);
        }
        const bool showsMoves =
            solo && now.snapshot.movable.any() &&
            services().family.progress(player().id).turn() + player().playground.points < boardsWithShownMoves;
        if (const std::vector<Step> way = showsMoves ? m_session.solution() : std::vector<Step>(); !way.empty()) {
            setNextStep(stepFor(way.front()));
        } else {
            setNextStep({m_hint, {tr("If you are stuck, tap the light bulb.")}, true});
        }
    });
}

void ExercisePage::showBoard()
{
    const TaskBoard& now = m_session.board();
    BoardMarks marks{
        .framed = now.marked, .crossed = now.guarded, .prizes = now.found, .stars = now.stars, .walls = now.walls};
    if (now.asked) {
        marks.arrows = {*now.asked};
    }
    marks += m_remarkMarks;
    marks.shape = marks.shape - now.stars - now.walls;
    board().setMarks(marks);
}

void ExercisePage::showStart()
{
    m_hint->setEnabled(true);
    m_skip->setEnabled(true);
    if (!m_session.choices().empty() || lesson().isPlayground) {
        score().hide();
    } else if (exercise().task.activity() != Activity::Solo) {
        score().showStars(0);
    }
    trail().showTrail(exercise().id);

    m_answers.clear();
    for (const Answer answer : m_session.choices()) {
        auto* tile =
            new Button(Button::Shape::Tile, answerPicture(answer, exercise().task.child(), player().look.pieces),
                       ExerciseRemarks::answerWord(answer));
        tile->setTint(theme::skyTint);
        connect(tile, &Button::clicked, this, [this, answer] {
            m_session.skipWait();
            m_session.answer(answer);
        });
        m_answers[answer] = tile;
    }
    setTiles(m_answers.values());
    setFocusProxy(m_answers.isEmpty() ? static_cast<QWidget*>(&board()) : m_answers.first());
    setFocus();
}

void ExercisePage::showRemark(const Remark& remark)
{
    m_remarkMarks = remark.marks;
    showBoard();
    coachCard().showRemark(remark);
}

void ExercisePage::showHint(const TaskHint& hint)
{
    if (!hint.step) {
        emit nextStepChanged(); // The hand may show the way to the second hint too.
        return;
    }
    if (const Answer* answer = std::get_if<Answer>(&*hint.step)) {
        m_answers[*answer]->setTint(theme::honeyTint);
        m_answers[*answer]->setCornerPicture("art/star");
        m_answers[*answer]->setFocus();
    }
    setNextStep(stepFor(*hint.step));
}

NextStep ExercisePage::stepFor(const Step& step) const
{
    if (const Move* move = std::get_if<Move>(&step)) {
        return board().stepFor(move->from(), move->to());
    }
    const Square* square = std::get_if<Square>(&step);
    return square ? board().stepFor(*square, *square) : NextStep{m_answers[std::get<Answer>(step)]};
}

void ExercisePage::celebrate(int stars)
{
    trail().showTrail(exercise().id, true);
    if (!lesson().isPlayground) {
        score().showStars(stars);
    }
    Button* next = makeNextTile();
    connect(next, &Button::clicked, this, [this] { goToNextStep(); });
    m_answers.clear();
    setTiles({next});
    setFocusProxy(next);
    setFocus();
    setNextStep({next});
    m_hint->setEnabled(false);
    m_skip->setEnabled(false);
    if (services().family.settings().motion) {
        new Confetti(this);
    }
}

} // namespace rookling
