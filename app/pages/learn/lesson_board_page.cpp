#include "pages/learn/lesson_board_page.h"

#include "board/board_view.h"
#include "coach/coach_card.h"
#include "family/family.h"
#include "learning/journey_progress.h"
#include "pages/learn/score_card.h"
#include "pages/learn/trail_card.h"
#include "pages/services.h"
#include "table/table_layout.h"
#include "widgets/tool_row.h"

#include <QBoxLayout>
#include <QEvent>

namespace rookling {

LessonBoardPage::LessonBoardPage(Services& services, const to::Lesson& lesson, Color bottom, bool needsCoordinates)
    : LessonPage(services, lesson), m_board(new BoardView(this)),
      m_trail(new TrailCard(services.family, lesson.chapter, this)), m_extras(new QWidget(this)),
      m_score(new ScoreCard), m_tiles(new QHBoxLayout), m_tools(new ToolRow(this))
{
    BoardOptions options{player().look,
                         bottom,
                         needsCoordinates || services.family.settings().coordinates,
                         services.family.settings().motion,
                         false,
                         player().help.legalMoves,
                         lesson.chapter.id == u"setup"};
    if (lesson.isPlayground) {
        options.coordinates = false;
        options.land = &journey().landOf(journeyOf(services.family, player()).here());
        options.size = lesson.chapter.exercises.front().task.size;
        coachCard().setBubble(true);
        m_trail->hide();
    }
    m_board->setOptions(options);
    auto* extras = new QVBoxLayout(m_extras);
    for (QBoxLayout* each : std::initializer_list<QBoxLayout*>{extras, m_tiles}) {
        each->setContentsMargins({});
        each->setSpacing(6);
    }
    extras->addWidget(m_score, 1);
    extras->addLayout(m_tiles);
    m_score->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_score->hide();

    new TableLayout(this, {.board = m_board,
                           .farCard = lesson.isPlayground ? nullptr : m_trail,
                           .coach = &coachCard(),
                           .panel = m_extras,
                           .tools = m_tools});
    m_tools->append(makeOverviewButton(Button::Shape::Tool));
    if (lesson.chapter.demonstration && lesson.part == to::Lesson::Part::Exercise) {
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
    return button;
}

void LessonBoardPage::setTiles(const QList<Button*>& tiles)
{
    clearLayout(m_tiles);
    for (Button* tile : tiles) {
        tile->setTileEms({8, 8});
        m_tiles->addWidget(tile, 1);
        tile->show();
    }
    static_cast<QBoxLayout*>(m_extras->layout())->setStretchFactor(m_tiles, tiles.isEmpty() ? 0 : 1);
}

void LessonBoardPage::paintEvent(QPaintEvent* /*event*/)
{
    if (const Land* land = m_board->options().land) {
        paintLand(player().look.board, land);
    }
}

bool LessonBoardPage::event(QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange) {
        // Beside the board there is room for larger words.
        coachCard().setFont(theme::scaled(font(), width() > height() && height() > theme::em(this, 38) ? 1.15 : 1));
    }
    return LessonPage::event(event);
}

} // namespace rookling
