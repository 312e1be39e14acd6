#include "pages/learn/lesson_board_page.h"

#include "board/board_view.h"
#include "coach/coach_card.h"
#include "family/family.h"
#include "learning/journey_progress.h"
#include "pages/learn/score_card.h"
#include "pages/learn/trail_card.h"
#include "pages/services.h"
#include "pages/shared/land_pictures.h"
#include "table/table_layout.h"
#include "widgets/layouts.h"
#include "widgets/tool_row.h"

#include <QEvent>
#include <QPainter>

namespace rookling {
namespace {

const Land* landFor(const to::Lesson& lesson, const Family& family)
{
    if (lesson.sitting) {
        return &journey().landOf(*lesson.sitting->stop);
    }
    const bool isPictured = lesson.marking == to::Lesson::Marking::None || family.activePlayer().hasPictureTable();
    return isPictured ? &landOf(family, family.activePlayer()) : nullptr;
}

} // namespace

LessonBoardPage::LessonBoardPage(Services& services, const to::Lesson& lesson, Color bottom, bool needsCoordinates)
    : LessonPage(services, lesson), m_land(landFor(lesson, services.family)), m_board(new BoardView(this)),
      m_trail(new TrailCard(services.family, lesson.chapter, isInALand(), this)), m_extras(new QWidget(this)),
      m_score(new ScoreCard), m_tileRoom(new QWidget), m_tiles(layouts::fillWithRow(m_tileRoom)),
      m_tools(new ToolRow(this))
{
    const Settings& settings = services.family.settings();
    const bool isExercise = lesson.part == to::Lesson::Part::Exercise;
    const bool isPictured = isInALand() && player().hasPictureTable();
    m_board->setOptions({.look = player().look,
                         .bottom = bottom,
                         .coordinates = needsCoordinates || (settings.coordinates && !isPictured),
                         .motion = settings.motion,
                         .showsTargets = player().help.legalMoves,
                         .showsHomes = lesson.chapter.id == u"setup",
                         .land = m_land,
                         .size = isExercise ? lesson.exercise().task.size : BoardOptions().size,
                         .props = isExercise ? lesson.exercise().props : Props()});
    QBoxLayout* extras = layouts::fillWithColumn(m_extras);
    extras->setSpacing(6);
    m_tiles->setSpacing(3); // Three answers need all the width that there is.
    extras->addWidget(m_score, isInALand() ? 0 : 1);
    extras->addWidget(m_tileRoom, 1);
    m_score->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_score->hide();
    m_tileRoom->setVisible(isInALand());

    Button* overview = makeOverviewButton(isInALand() ? Button::Shape::Round : Button::Shape::Tool);
    auto* layout = new TableLayout(this, {.board = m_board,
                                          .farCard = m_trail,
                                          .coach = &coachCard(),
                                          .panel = m_extras,
                                          .tools = m_tools,
                                          .home = isInALand() ? overview : nullptr});
    if (isInALand()) {
        layout->setArrangement(TableLayout::Arrangement::ForLesson);
        m_tileRoom->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        coachCard().setStandsIfTall();
        coachCard().setBubble(true);
        setAttribute(Qt::WA_OpaquePaintEvent);
    } else {
        m_tools->append(overview);
    }
    m_trail->setVisible(lesson.marking != to::Lesson::Marking::None);
    if (lesson.chapter.demonstration && isExercise) {
        connect(addTool("icons/play", tr("Watch"), tr("Watch how it is done again.")), &Button::clicked, this,
                [this, again = lesson]() mutable {
                    again.part = to::Lesson::Part::Demonstration;
                    emit goOn(again);
                });
    }
}

Button* LessonBoardPage::addTool(const QString& picture, const QString& word, const QString& description)
{
    auto* button = m_tools->add(picture, word);
    button->setAccessibleDescription(description);
    button->setShape(isInALand() ? Button::Shape::Round : Button::Shape::Tool);
    return button;
}

void LessonBoardPage::setTiles(const QList<Button*>& tiles)
{
    if (m_tileRoom->isAncestorOf(focusWidget())) {
        m_board->setFocus(); // Qt would pass it on as if by Tab, and have each button on the way named.
    }
    clearLayout(m_tiles);
    for (Button* tile : tiles) {
        tile->setTileEms({8, 8});
        if (isInALand()) {
            tile->setMaximumSize(theme::em(this, 14), theme::em(this, 11));
        }
        m_tiles->addWidget(tile, 1);
        tile->show();
    }
    m_tileRoom->setVisible(isInALand() || !tiles.isEmpty());
    update();
}

void LessonBoardPage::showTile(Button* tile)
{
    tile->setTint(theme::mintTint);
    setTiles({tile});
    leadTo({tile});
}

void LessonBoardPage::showNextTile()
{
    Button* next = makeNextTile();
    connect(next, &Button::clicked, this, [this] { goToNextStep(); });
    showTile(next);
}

void LessonBoardPage::addExtra(QWidget* widget)
{
    widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    static_cast<QBoxLayout*>(m_extras->layout())->addWidget(widget, 1);
}

void LessonBoardPage::paintEvent(QPaintEvent* /*event*/)
{
    if (!isInALand()) {
        return;
    }
    paintLand(player().look.board, m_land);
    // Where a wide window has room for them, the land's landmark and its first prop stand beside the board.
    if (const QRect words = coachCard().geometry(); words.height() > m_board->height() / 2) {
        QPainter painter(this);
        const int side = std::min(m_extras->width(), height() / 3);
        const int horizon = height() * 55 / 100;
        if (m_tiles->isEmpty() && m_score->isHidden()) {
            art::draw(painter, landmarkOf(*m_land),
                      QRect(m_extras->geometry().center().x() - side / 2, horizon - side, side, side));
        }
        art::draw(painter, propOf(*m_land, 0), QRect(words.left(), horizon - side * 3 / 5, side * 3 / 5, side * 3 / 5));
    }
}

bool LessonBoardPage::event(QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange) {
        // Beside the board there is room for larger words.
        coachCard().setFont(theme::scaled(font(), width() > height() && height() > theme::em(this, 38) ? 1.15 : 1));
        const bool isColumn = isInALand() && m_extras->height() > m_extras->width() * 3 / 2;
        m_tiles->setDirection(isColumn ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    }
    return LessonPage::event(event);
}

} // namespace rookling
