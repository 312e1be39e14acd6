#include "pages/games/replay_page.h"

#include "board/board_view.h"
#include "coach/coach_card.h"
#include "coach/line_show.h"
#include "coach/words/ending_remarks.h"
#include "coach/words/evening_remarks.h"
#include "coach/words/play_remarks.h"
#include "family/family.h"
#include "games/game_formats.h"
#include "games/new_game.h"
#include "pages/services.h"
#include "pages/shared/sharing.h"
#include "table/moves_card.h"
#include "table/player_card.h"
#include "table/table_layout.h"
#include "widgets/tool_row.h"

#include <QKeyEvent>
#include <QShortcut>

namespace rookling {

ReplayPage::ReplayPage(Services& services, const to::Replay& replay)
    : Page(services), m_record(replay.record), m_lookBack(services.family),
      m_bottom(replay.bottom.value_or(m_record.firstSeats()[Color::White].isHere() ? Color::White : Color::Black)),
      m_board(new BoardView(this)), m_tools(new ToolRow(this)), m_coach(new CoachCard(services.narrator, this)),
      m_lineShow(new LineShow(*m_board, services.narrator, services.pace)), m_moves(new MovesCard(this)),
      m_nearCard(new PlayerCard(this, PlayerCard::Height::Slim)),
      m_farCard(new PlayerCard(this, PlayerCard::Height::Slim))
{
    new TableLayout(this, {.board = m_board,
                           .farCard = m_farCard,
                           .nearCard = m_nearCard,
                           .coach = m_coach,
                           .panel = m_moves,
                           .tools = m_tools});
    setAccessibleName(tr("Replay"));
    setAccessibleDescription(tr("The left and right arrow keys step through the game."));
    setFocusPolicy(Qt::StrongFocus);
    // On the board the arrow keys go from square to square, so only the Tab key leads there.
    m_board->setFocusPolicy(Qt::TabFocus);
    m_board->setAccessibleDescription(tr("The arrow keys choose a square."));
    m_board->setAttribute(Qt::WA_TransparentForMouseEvents);

    m_tools->setLayoutDirection(Qt::LeftToRight);
    m_games = m_tools->add("art/small-board", tr("Games"), [this] {
        emit goBack(m_ply == m_record.game.plyCount() ? ActivityEnd::Completed : ActivityEnd::Left);
    });
    m_backwards << m_tools->add("icons/first", tr("Start"), [this] { showPly(0); });
    m_backwards << m_tools->add("icons/back", tr("Back"), [this] { showPly(m_ply - 1); });
    m_forwards << m_tools->add("icons/next", tr("Next"), [this] { showPly(m_ply + 1); });
    m_forwards.first()->setTint(theme::skyTint);
    m_forwards << m_tools->add("icons/last", tr("End"), [this] { showPly(m_record.game.plyCount()); });
    m_tools->add("icons/flip", tr("Flip"), [this] {
        m_bottom = opposite(m_bottom);
        showPly(m_ply);
    });
    connect(m_moves, &MovesCard::plyChosen, this, &ReplayPage::showPly);
    connect(m_coach, &CoachCard::focusFreed, this, qOverload<>(&QWidget::setFocus));
    new QShortcut(QKeySequence::Copy, this, this, [this, &services] { Sharing::copyGame(services.family, m_record); });
    connect(&m_lookBack, &LookBack::plyChosen, this, &ReplayPage::showPly);
    connect(&m_lookBack, &LookBack::practiceRequested, this, [this](const GameRecord& practice, const Moment& moment) {
        emit visit(to::Practice{practice, moment});
    });
    showPly(replay.ply);
    if (replay.looksBack) {
        m_lookBack.open(m_record);
    }
}

QString ReplayPage::introduction() const
{
    return m_coach->remark().spoken();
}

void ReplayPage::showPly(int ply)
{
    m_lineShow->stop();
    const Game& game = m_record.game;
    const Family& family = services().family;
    const Look look = family.activePlayer().look;
    m_ply = std::clamp(ply, 0, game.plyCount());
    const bool atTheEnd = m_ply == game.plyCount();

    m_board->setOptions({look, m_bottom, family.settings().coordinates, family.settings().motion});
    m_board->setSnapshot(stillSnapshot(game.positionAt(m_ply), game.rules(),
                                       m_ply > 0 ? std::optional(game.moveAt(m_ply - 1)) : std::nullopt));
    const QuestState* quests = game.questsAt(m_ply);
    for (const Color color : allColors) {
        const bool won = atTheEnd && game.isOver() && game.outcome()->winner == color;
        cardOf(color)->setEnabled(false);
        PlayerCard::Contents contents{Names::of(m_record.seatsAt(m_ply)[color], color, family.players()),
                                      color,
                                      won ? PlayerCard::Status::Won : PlayerCard::Status::Waiting,
                                      {},
                                      look.pieces,
                                      color == m_bottom,
                                      false,
                                      quests ? std::optional(quests->of(color)) : std::nullopt};
        contents.showHolding(m_record, m_ply);
        cardOf(color)->setContents(contents);
    }
    m_moves->showGame(game, m_ply, look.pieces);
    m_lookBack.follow(m_ply);
    const std::optional<Remark> moment = m_lookBack.remark();
    for (Button* button : m_backwards + m_forwards) {
        const bool usable = !moment && (m_backwards.contains(button) ? m_ply > 0 : !atTheEnd);
        if (!usable && button->hasFocus()) {
            setFocus();
        }
        button->setEnabled(usable);
        button->setVisible(!moment); // In a look back, the coach's card leads the way.
    }
    const Remark said = moment ? *moment : remark();
    m_board->setMarks(said.marks);
    m_coach->showRemark(m_lineShow->offer(said, game.rules()));
    Button* onwards = atTheEnd ? m_games : m_forwards.first();
    setNextStep({moment ? m_coach->suggestedButton() : onwards});
}

Remark ReplayPage::remark()
{
    const Game& game = m_record.game;
    const bool atTheEnd = m_ply == game.plyCount();
    Remark remark{tr("Let's watch this game!"), tr("Tap the blue button to see each move.")};
    if (atTheEnd && game.isOver()) {
        remark = EndingRemarks::ending(
            game, {{cardOf(Color::White)->contents().persona, cardOf(Color::Black)->contents().persona}});
    } else if (m_ply > 0) {
        const Position& before = game.positionAt(m_ply - 1);
        remark = {tr("Move %1").arg(before.moveNumber()), PlayRemarks::describeMove(before, game.moveAt(m_ply - 1))};
    }
    if (std::ranges::count(m_record.boardTurns, m_ply) > 0) {
        const ByColor<Persona> players{
            {cardOf(Color::White)->contents().persona, cardOf(Color::Black)->contents().persona}};
        remark.text += u'\n' + EveningRemarks::turned(m_record, m_ply, players).text;
    }
    if (const QString comment = commentAt(m_record, m_ply); !comment.isEmpty()) {
        remark.text = m_ply == 0 ? comment + u'\n' + remark.text : remark.text + u'\n' + comment;
    }
    if (!game.upTo(m_ply).isOver()) {
        remark.choices << Choice{"icons/play", tr("Play from here"),
                                 [this] { emit visit(to::Board{playedOnFrom(services().family, m_record, m_ply)}); },
                                 true};
    }
    remark.choices << Choice{"icons/export", tr("Share"),
                             [this] { Sharing::showWays(this, services(), m_record, m_ply, m_bottom); }};
    return remark;
}

void ReplayPage::keyPressEvent(QKeyEvent* event)
{
    switch (event->key()) {
    case Qt::Key_Left:
    case Qt::Key_PageUp: showPly(m_ply - 1); break;
    case Qt::Key_Right:
    case Qt::Key_PageDown: showPly(m_ply + 1); break;
    case Qt::Key_Home: showPly(0); break;
    case Qt::Key_End: showPly(m_record.game.plyCount()); break;
    case Qt::Key_Escape: emit goBack(); break;
    default: Page::keyPressEvent(event);
    }
}

} // namespace rookling
