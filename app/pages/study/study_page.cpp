#include "pages/study/study_page.h"

#include "board/board_pen.h"
#include "board/board_view.h"
#include "coach/coach_card.h"
#include "coach/line_show.h"
#include "coach/move_taker.h"
#include "coach/names.h"
#include "coach/words/study_remarks.h"
#include "content/openings.h"
#include "content/text.h"
#include "family/family.h"
#include "games/game_keeper.h"
#include "learning/journey_progress.h"
#include "pages/services.h"
#include "pages/shared/sharing.h"
#include "table/lead_views.h"
#include "table/moves_card.h"
#include "table/player_card.h"
#include "table/table_layout.h"
#include "voice/narrator.h"
#include "widgets/layouts.h"
#include "widgets/tool_row.h"

#include <QKeyEvent>
#include <QShortcut>

namespace rookling {
namespace {

/// A game from a file has nobody of the family in it, and is for whoever can read it.
const Land* landFor(const Family& family, const GameRecord& record)
{
    const Player& player = family.activePlayer();
    return record.sideOf(player.id) && player.hasPictureTable() ? &landOf(family, player) : nullptr;
}

Color sideAtTheBottom(const Family& family, const GameRecord& record)
{
    const Seats seats = record.firstSeats();
    const bool isBlack = seats[Color::Black].playerId == family.activePlayer().id || !seats[Color::White].isHere();
    return isBlack ? Color::Black : Color::White;
}

} // namespace

StudyPage::StudyPage(Services& services, const to::Study& study)
    : Page(services), m_record(study.record), m_land(landFor(services.family, m_record)),
      m_isSaved(study.isSaved && m_land == nullptr && !isAnothersGame(services.family, m_record)),
      m_bottom(study.bottom.value_or(sideAtTheBottom(services.family, m_record))),
      m_session(m_record.game, m_record.margin), m_coach(m_session, m_record, services.family, m_land != nullptr),
      m_board(new BoardView(this)), m_taker(new MoveTaker(*m_board, services.narrator)), m_pen(new BoardPen(*m_board)),
      m_coachCard(new CoachCard(services.narrator, this)),
      m_lineShow(new LineShow(*m_board, services.narrator, services.pace)), m_tools(new ToolRow(this)),
      m_moves(new MovesCard(this, MovesCard::Rows::Close)), m_bar(new LeadBar(this)), m_graph(new LeadGraph),
      m_nearCard(new PlayerCard(this, m_land != nullptr ? PlayerCard::Height::Full : PlayerCard::Height::Slim)),
      m_farCard(new PlayerCard(this, m_land != nullptr ? PlayerCard::Height::Full : PlayerCard::Height::Slim))
{
    setAccessibleName(tr("Study board"));
    introduceBy(m_coachCard);
    for (const Color color : allColors) {
        services.narrator.learn(Names::spoken(m_record.seats[color], color));
    }
    setAccessibleDescription(tr("The left and right arrow keys step through the game."));
    setFocusPolicy(Qt::StrongFocus);
    // On the board the arrow keys go from square to square, so only the Tab key leads there.
    m_board->setFocusPolicy(Qt::TabFocus);
    addTools();
    layTable();
    connectParts();
    showMoves();
    m_session.goToPly(study.ply);
    if (study.begin == to::Study::Begin::AtMoments) {
        m_coach.showNextMoment();
    } else if (study.begin == to::Study::Begin::AtMissedKings) {
        m_coach.showMissedKings();
    }
}

void StudyPage::addTools()
{
    m_tools->setLayoutDirection(Qt::LeftToRight);
    m_close = m_land != nullptr ? new Button(Button::Shape::Round, "icons/no", tr("Close"), this)
                                : m_tools->add("icons/no", tr("Close"));
    connect(m_close, &Button::clicked, this, &StudyPage::leave);
    m_back = m_tools->add("icons/back", tr("Back"), [this] { m_session.stepBack(); });
    m_next = m_tools->add("icons/next", tr("Next"), [this] { m_session.stepOn(); });
    m_next->setTint(theme::skyTint);
    if (m_coach.thinks()) {
        m_tools->add("icons/look-back", tr("Moments"), [this] { m_coach.showNextMoment(); })
            ->setAccessibleDescription(tr("Go to the next move that is worth a look."));
    }
    m_playOn = m_tools->add("icons/play", tr("Play on"), [this] { playOn(); });
    m_playOn->setAccessibleDescription(tr("Start a new game from this position."));
    if (m_land == nullptr) {
        m_tools->add("icons/more", tr("More"), [this] { showMore(); });
    }
}

void StudyPage::layTable()
{
    const bool isPictured = m_land != nullptr;
    // The list and the graph need the room more, unless the players hold something.
    const bool hasCards = isPictured || m_record.game.quests() != nullptr || m_record.game.rules().cards.areUsed() ||
                          m_record.terms.tokens != ByColor<int>();
    const bool hasLeads = !isPictured && m_coach.thinks();
    auto* panel = new QWidget(this);
    panel->setSizePolicy(m_moves->sizePolicy());
    QBoxLayout* column = layouts::fillWithColumn(panel);
    column->addWidget(m_moves, 1);
    column->addWidget(m_graph);
    auto* layout = new TableLayout(this, {.board = m_board,
                                          .farCard = hasCards ? m_farCard : nullptr,
                                          .nearCard = hasCards ? m_nearCard : nullptr,
                                          .coach = m_coachCard,
                                          .panel = panel,
                                          .tools = m_tools,
                                          .home = isPictured ? m_close : nullptr,
                                          .bar = hasLeads ? m_bar : nullptr});
    m_bar->setVisible(hasLeads);
    m_graph->setVisible(hasLeads);
    for (PlayerCard* card : {m_nearCard, m_farCard}) {
        card->setVisible(hasCards);
        card->setEnabled(false);
    }
    if (isPictured) {
        layout->setArrangement(TableLayout::Arrangement::ForOne);
        m_coachCard->setBubble(true);
        for (Button* tool : m_tools->buttons()) {
            tool->setShape(Button::Shape::Round);
        }
        setAttribute(Qt::WA_OpaquePaintEvent);
        setHasScenery();
    }
}

void StudyPage::connectParts()
{
    connect(&m_session, &StudySession::moved, this, &StudyPage::showBoard);
    connect(&m_session, &StudySession::marginChanged, this, &StudyPage::keepMargin);
    connect(&m_coach, &StudyCoach::changed, this, &StudyPage::showOpinion);
    connect(&m_coach.analyst(), &Analyst::reviewed, this, [this] {
        m_graph->showReview(*m_coach.analyst().review());
        showMoves();
    });
    connect(m_taker, &MoveTaker::moveChosen, &m_coach, &StudyCoach::tryMove);
    connect(m_taker, &MoveTaker::refused, this, [this](Remark why) {
        why.choices = m_coach.remark().choices;
        showRemark(why);
    });
    connect(m_pen, &BoardPen::strokeChanged, this, &StudyPage::showMarks);
    connect(m_pen, &BoardPen::drawn, &m_session, &StudySession::draw);
    connect(m_moves, &MovesCard::lineChosen, &m_session, &StudySession::goToLine);
    connect(m_graph, &LeadGraph::plyChosen, &m_session, &StudySession::goToPly);
    connect(m_coachCard, &CoachCard::focusFreed, this, qOverload<>(&QWidget::setFocus));
    new QShortcut(QKeySequence::Copy, this, this, [this] { Sharing::copyGame(services().family, m_record); });
}

void StudyPage::showBoard()
{
    m_lineShow->stop();
    const Family& family = services().family;
    const Game& line = m_session.line();
    m_hasSeenEnd = m_hasSeenEnd || (m_session.isOnGame() && !m_session.nextMove());
    m_board->setOptions({.look = family.activePlayer().look,
                         .bottom = m_bottom,
                         .coordinates = family.settings().coordinates && m_land == nullptr,
                         .motion = family.settings().motion,
                         .showsTargets = family.activePlayer().help.legalMoves,
                         .land = m_land});
    m_taker->show(line);
    showCards();
    m_moves->setTitle(translated(openingOf(line)));
    m_moves->showLine(line);
    m_graph->showPly(m_session.branchPly());
    setUsable(m_back, line.plyCount() > 0);
    setUsable(m_next, m_session.nextMove().has_value());
    setUsable(m_playOn, !line.isOver());
    showOpinion();
}

void StudyPage::showCards()
{
    const int ply = m_session.branchPly();
    const QuestState* quests = m_session.line().quests();
    const bool isAtEnd = m_session.isOnGame() && !m_session.nextMove();
    for (const Color color : allColors) {
        const bool hasWon = isAtEnd && m_record.game.outcome().value_or(Outcome()).winner == color;
        PlayerCard::Contents contents{m_coach.personas()[color],
                                      color,
                                      hasWon ? PlayerCard::Status::Won : PlayerCard::Status::Waiting,
                                      {},
                                      m_board->options().look.pieces,
                                      color == m_bottom,
                                      false,
                                      quests != nullptr ? std::optional(quests->of(color)) : std::nullopt};
        contents.showHolding(m_record, ply);
        contents.isPictured = m_land != nullptr;
        contents.isFriend = m_record.seatsAt(ply)[color].isComputer();
        (color == m_bottom ? m_nearCard : m_farCard)->setContents(contents);
    }
}

/// The coach's question marks are in the list only, and never in the game's margin.
void StudyPage::showMoves()
{
    pgn::Notes notes = m_session.margin().notesOn(m_record.game);
    if (const std::optional<Review>& review = m_coach.analyst().review()) {
        for (const Moment& mistake : review->mistakes) {
            notes.signs.emplace(mistake.ply + 1, Sign::Mistake);
        }
    }
    m_moves->showGame(m_record.game, player().look.pieces, notes);
    m_moves->showLine(m_session.line());
}

void StudyPage::showOpinion()
{
    if (const std::optional<Assessment>& assessment = m_coach.analyst().assessment()) {
        m_bar->showLead(assessment->lead, m_bottom);
        m_bar->setAccessibleName(StudyRemarks::whoIsAhead(assessment->lead, m_coach.personas()));
    }
    if (!m_lineShow->isShowing()) {
        showRemark(m_coach.remark());
    }
}

void StudyPage::showRemark(const Remark& remark)
{
    m_coachCard->showRemark(m_lineShow->offer(remark, m_record.game.rules()));
    showMarks();
    Button* suggested = m_coachCard->suggestedButton();
    if (remark.shownMove) {
        setNextStep(m_board->stepFor(remark.shownMove->from(), remark.shownMove->to()));
    } else {
        // An older child is reading or thinking, and needs no hand for a long while.
        Button* onwards = m_next->isEnabled() ? m_next : m_close;
        setNextStep({suggested != nullptr ? suggested : onwards, {}, m_land == nullptr});
    }
}

void StudyPage::showMarks()
{
    BoardMarks marks = m_coachCard->remark().marks;
    marks.drawings = m_session.note().drawings;
    if (m_pen->stroke()) {
        marks.drawings.push_back(*m_pen->stroke());
    }
    m_board->setMarks(marks);
}

void StudyPage::keepMargin()
{
    m_record.margin = m_session.margin();
    if (m_isSaved) {
        services().keeper.saveAside(m_record);
    }
    showMoves();
    showMarks();
}

void StudyPage::leave()
{
    emit goBack(m_hasSeenEnd ? ActivityEnd::Completed : ActivityEnd::Left);
}

void StudyPage::keyPressEvent(QKeyEvent* event)
{
    switch (event->key()) {
    case Qt::Key_Left:
    case Qt::Key_PageUp: m_session.stepBack(); break;
    case Qt::Key_Right:
    case Qt::Key_PageDown: m_session.stepOn(); break;
    case Qt::Key_Up:
    case Qt::Key_Home: m_session.goToPly(0); break;
    case Qt::Key_Down:
    case Qt::Key_End: m_session.goToPly(m_record.game.plyCount()); break;
    case Qt::Key_Escape: leave(); break;
    default: Page::keyPressEvent(event);
    }
}

/// A touchpad sends parts of a step.
void StudyPage::wheelEvent(QWheelEvent* event)
{
    m_wheelAngle += event->angleDelta().y();
    if (std::abs(m_wheelAngle) >= QWheelEvent::DefaultDeltasPerStep) {
        std::exchange(m_wheelAngle, 0) > 0 ? m_session.stepBack() : m_session.stepOn();
    }
}

void StudyPage::paintEvent(QPaintEvent* /*event*/)
{
    if (m_land != nullptr) {
        paintLand(m_board->options().look.board, m_land);
    }
}

} // namespace rookling
