#include "pages/learn/exercise_page.h"

#include "board/board_view.h"
#include "coach/activity_pictures.h"
#include "coach/coach_card.h"
#include "coach/game_sounds.h"
#include "coach/names.h"
#include "coach/words/exercise_remarks.h"
#include "family/family.h"
#include "learning/mistake_keeper.h"
#include "learning/mixed_puzzles.h"
#include "learning/progress_keeper.h"
#include "pages/learn/basket.h"
#include "pages/learn/score_card.h"
#include "pages/learn/trail_card.h"
#include "pages/services.h"
#include "tasks/quiz.h"
#include "widgets/confetti.h"
#include "widgets/label.h"

namespace rookling {

namespace {

/// On this many of a child's very first boards, the hand shows how a piece is moved.
constexpr int boardsWithShownMoves = 2;

bool namesSquares(Goal goal)
{
    return goal == Goal::TapNamed || goal == Goal::PlayWritten || goal == Goal::AskWritten;
}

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
    : LessonBoardPage(services, lesson, lesson.exercise().task.child(), namesSquares(lesson.exercise().task.goal)),
      m_session(services.pace),
      m_coach(m_session, exercise(),
              {.topic = hasPar() ? topicNamed(lesson.chapter.topic) : std::nullopt,
               .pieces = player().look.pieces,
               .returning =
                   lesson.chapter.isPuzzles() && services.family.progress(player().id).of(lesson.exerciseId).missed,
               .turn = services.family.progress(player().id).turn() + player().playground.points,
               .newSide = newSideIn(exercise(), services.family),
               .isRepeat = lesson.lastPrompt == exercise().translatedPrompt(),
               .isSameGoal = lesson.lastGoal == exercise().task.goal,
               .hasPar = hasPar()})
{
    if (hasPar()) {
        connect(addTool("icons/again", tr("Again"), tr("Start this one from the beginning.")), &Button::clicked,
                &m_session, &TaskSession::restart);
    }
    m_hint = addTool("icons/hint", tr("Hint"), tr("Show where to look, and then what to do."));
    connect(m_hint, &Button::clicked, &m_session, &TaskSession::requestHint);
    m_hint->setTint(isInALand() ? theme::honeyTint : theme::plainTint);
    m_skip = addTool("icons/last", tr("Skip"), tr("Leave this one for later."));
    connect(m_skip, &Button::clicked, this, [this] {
        m_session.skip();
        goToNextStep();
    });
    if (lesson.followsLevel) {
        addLevelTools();
    }
    if (exercise().task.goal == Goal::PlayWritten) {
        addWrittenMove();
    }
    setFocusProxy(&board());

    connectBoard();
    connectSounds(m_session, services.narrator, &board());
    connectPieceNames(board(), services.narrator, allPieceTypes);
    if (isInALand() && exercise().props != Props()) {
        addBasket();
    }
    if (lesson.marking != to::Lesson::Marking::None) {
        keepProgress(m_session, exercise(), services.family, services.playTimer);
    }
    services.mistakes.follow(m_session, lesson.exerciseId);
    connect(&m_coach, &TaskCoach::remarked, this, &ExercisePage::showRemark);
    connect(&m_session, &TaskSession::started, this, &ExercisePage::showStart);
    connect(&m_session, &TaskSession::hintGiven, this, &ExercisePage::showHint);
    connect(&m_session, &TaskSession::solved, this, &ExercisePage::celebrate);
    m_session.start(exercise().task, player().switches,
                    hasPar() ? TaskSession::Scoring::ByPar : TaskSession::Scoring::Gentle);
}

void ExercisePage::addLevelTools()
{
    const auto add = [this](Button* tool, int by) {
        connect(tool, &Button::clicked, this, [this, by] {
            Family& family = services().family;
            family.changePlayer(player().id, [by](Player& asker) { asker.puzzleLevel.shift(by); });
            if (m_session.isSolved()) {
                goToNextStep();
                return;
            }
            to::Lesson other = lesson();
            dealAtLevel(other, family.progress(player().id), player().puzzleLevel.difficulty, other.exerciseId);
            emit goOn(other);
        });
    };
    add(addTool("icons/easier", tr("Easier"), tr("Give me easier puzzles.")), -PuzzleLevel::askedStep);
    add(addTool("icons/harder", tr("Harder"), tr("Give me harder puzzles.")), PuzzleLevel::askedStep);
}

/// The voice does not read it, since reading it is the task.
void ExercisePage::addWrittenMove()
{
    const Task& task = exercise().task;
    const QString written = Names::written(task.start, std::get<Move>(solve(Attempt(task)).front()));
    auto* card = new PictureView(writtenPicture(written), 5);
    card->setAccessibleName(written);
    addExtra(card);
}

/// It holds what she has fetched earlier in the lesson.
void ExercisePage::addBasket()
{
    const int earlier = thingsFetched(exercise().props.picture, {lesson().chapter.exercises.data(), &exercise()},
                                      services().family.progress(player().id));
    auto* basket = new Basket(board(), earlier);
    addExtra(basket);
    connect(&m_session, &TaskSession::started, basket, [basket, earlier] { basket->setCount(earlier); });
    connect(&m_session, &TaskSession::starCollected, basket, &Basket::take);
}

void ExercisePage::connectBoard()
{
    connect(&board(), &BoardView::squareTouched, &m_session, &TaskSession::touch);
    connect(&board(), &BoardView::moveRequested, &m_session, &TaskSession::requestMove);
    connect(&board(), &BoardView::promotionChosen, &m_session, &TaskSession::choosePromotion);
    connect(&board(), &BoardView::moveWithdrawn, &m_session, &TaskSession::withdrawMove);
    connect(&m_session, &TaskSession::promotionNeeded, &board(), &BoardView::askPromotion);
    connect(&m_session.check(), &MoveCheck::runningChanged, &board(), &BoardView::setChecking);
    connect(&m_session, &TaskSession::boardChanged, this, [this](const TaskBoard& now) {
        m_remarkMarks = {};
        board().setSnapshot(now.snapshot);
        showBoard();
        if (exercise().task.activity() == Activity::Solo && hasPar()) {
            score().showMoves(m_session.movesMade(), exercise().task.par);
        }
        suggestStep();
    });
}

void ExercisePage::suggestStep()
{
    const bool mayAct = m_session.acceptsSteps();
    if (const std::optional<TaskHint>& help = m_session.help(); mayAct && help && help->step) {
        showStep(*help->step, true);
        return;
    }
    const bool showsMoves =
        mayAct && exercise().task.activity() == Activity::Solo &&
        services().family.progress(player().id).turn() + player().playground.points < boardsWithShownMoves;
    if (const std::vector<Step> way = showsMoves ? m_session.solution() : std::vector<Step>(); !way.empty()) {
        showStep(way.front(), false);
    } else {
        setNextStep({m_hint, {tr("If you are stuck, tap the light bulb.")}, true});
    }
}

void ExercisePage::showBoard()
{
    const TaskBoard& now = m_session.board();
    BoardMarks marks{
        .framed = now.marked, .crossed = now.guarded, .prizes = now.found, .stars = now.stars, .walls = now.walls};
    if (now.asked) {
        marks.arrows = {*now.asked};
    }
    marks.drawings = exercise().drawingsAt(now.snapshot.position);
    marks += m_remarkMarks;
    if (const std::optional<TaskHint>& help = m_session.help(); help && m_session.acceptsSteps()) {
        (exercise().task.activity() <= Activity::Duel ? marks.lit : marks.framed) |= help->squares;
        marks.framed -= marks.lit;
        if (const Move* move = help->step ? std::get_if<Move>(&*help->step) : nullptr) {
            marks.arrows = {arrowFor(*move)};
        }
    }
    marks.framed |= marks.shape & now.stars; // A diamond would hide the thing to fetch.
    marks.shape = marks.shape - now.stars - now.walls;
    board().setMarks(marks);
}

void ExercisePage::showStart()
{
    m_hint->setEnabled(true);
    m_skip->setEnabled(true);
    if (!m_session.choices().empty() || !hasPar() || exercise().task.goal == Goal::PlayWritten ||
        (isInALand() && exercise().task.activity() != Activity::Solo)) {
        score().hide();
    } else if (exercise().task.activity() != Activity::Solo) {
        score().showStars(0);
    }
    if (lesson().chapter.isPuzzles()) {
        trail().showSide(exercise().task.child());
    }
    trail().showTrail(exercise().id);

    m_answers.clear();
    for (const Answer answer : m_session.choices()) {
        const Task& task = exercise().task;
        const QString written =
            task.goal == Goal::AskWritten ? Names::written(task.start, quiz::moveFor(task, answer)) : QString();
        auto* tile = written.isEmpty()
                         ? new Button(Button::Shape::Tile, answerPicture(answer, task.child(), player().look.pieces),
                                      ExerciseRemarks::answerWord(answer))
                         : new Button(Button::Shape::Tile, writtenPicture(written), QString());
        if (!written.isEmpty()) {
            tile->setAccessibleName(written);
        }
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
    if (m_session.help()) {
        suggestStep();
    }
}

void ExercisePage::showHint(const TaskHint& hint)
{
    if (!hint.step) {
        emit nextStepChanged(); // The hand may show the way to the second hint too.
        return;
    }
    showStep(*hint.step, false);
}

void ExercisePage::showStep(const Step& step, bool isUrgent)
{
    NextStep next;
    if (const Move* move = std::get_if<Move>(&step)) {
        next = board().stepFor(move->from(), move->to());
    } else if (const Square* square = std::get_if<Square>(&step)) {
        next = board().stepFor(*square, *square);
    } else {
        Button* answer = m_answers[std::get<Answer>(step)];
        answer->setTint(theme::honeyTint);
        answer->setCornerPicture("art/star");
        answer->setFocus();
        next = {answer};
    }
    next.isUrgent = isUrgent;
    setNextStep(next);
    if (isUrgent) {
        emit nextStepChanged(); // The hand shows it after each miss.
    }
}

void ExercisePage::celebrate(int stars)
{
    trail().showTrail(exercise().id, true);
    if (hasPar()) {
        score().showStars(stars);
    }
    offerNext();
    if (services().family.settings().motion) {
        new Confetti(this);
    }
}

void ExercisePage::offerNext()
{
    Button* next = makeNextTile();
    connect(next, &Button::clicked, this, [this] { goToNextStep(); });
    m_answers.clear();
    setTiles({next});
    setFocusProxy(next);
    setFocus();
    setNextStep({next});
    m_hint->setEnabled(false);
    m_skip->setEnabled(false);
}

} // namespace rookling
