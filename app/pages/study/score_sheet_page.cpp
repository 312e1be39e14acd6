#include "pages/study/score_sheet_page.h"

#include "board/board_view.h"
#include "coach/coach_card.h"
#include "coach/move_taker.h"
#include "content/variants.h"
#include "family/family.h"
#include "games/game_keeper.h"
#include "learning/mistake_keeper.h"
#include "pages/services.h"
#include "session/history.h"
#include "table/moves_card.h"
#include "table/table_layout.h"
#include "widgets/sheet.h"
#include "widgets/tool_row.h"

#include <QButtonGroup>
#include <QLineEdit>

namespace rookling {
namespace {

GameRecord emptySheet(const Player& player)
{
    GameRecord record = makeGame(*findVariant(standardChessId), {{player.seat(), {}}}, {}, 0);
    record.origin.purpose = Origin::Purpose::ScoreSheet;
    return record;
}

} // namespace

ScoreSheetPage::ScoreSheetPage(Services& services, const to::ScoreSheet& sheet)
    : Page(services), m_record(sheet.record.value_or(emptySheet(services.family.activePlayer()))), m_longest(m_record),
      m_bottom(m_record.sideOf(services.family.activePlayer().id).value_or(Color::White)), m_board(new BoardView(this)),
      m_taker(new MoveTaker(*m_board, services.narrator)), m_coachCard(new CoachCard(services.narrator, this)),
      m_moves(new MovesCard(this, MovesCard::Rows::Close))
{
    auto* tools = new ToolRow(this);
    new TableLayout(this, {.board = m_board, .coach = m_coachCard, .panel = m_moves, .tools = tools});
    setAccessibleName(tr("Score sheet"));
    introduceBy(m_coachCard);
    setFocusProxy(m_board);
    tools->setLayoutDirection(Qt::LeftToRight);
    tools->add("icons/no", tr("Close"), [this] { emit goBack(); });
    m_back = tools->add("icons/back", tr("Back"), [this] { showPly(m_ply - 1); });
    m_next = tools->add("icons/next", tr("Next"), [this] { showPly(m_ply + 1); });
    m_rubOut = tools->add("icons/eraser", tr("Rub out"), [this] { keep(m_record.game.upTo(m_ply - 1), m_ply - 1); });
    m_rubOut->setAccessibleDescription(tr("Take the last move off the sheet."));
    tools->add("icons/flip", tr("Flip"), [this] {
        m_bottom = opposite(m_bottom);
        showPly(m_ply);
    });
    m_done = tools->add("icons/yes", tr("Done"), [this] { askForTheRest(); });
    m_done->setTint(theme::mintTint);
    connect(m_taker, &MoveTaker::moveChosen, this, &ScoreSheetPage::enter);
    connect(m_taker, &MoveTaker::refused, this, [this](const Remark& why) {
        m_coachCard->showRemark(why);
        m_board->setMarks(why.marks);
    });
    connect(m_moves, &MovesCard::lineChosen, this,
            [this](const std::vector<Move>& moves) { showPly(static_cast<int>(moves.size())); });
    showPly(m_record.game.plyCount());
}

/// A move that is put right in the middle keeps those after it, as far as they can still be played.
void ScoreSheetPage::enter(Move move)
{
    const Game& old = m_record.game;
    Game game = old.upTo(m_ply);
    game.play(move);
    for (int ply = m_ply + 1; ply < old.plyCount() && game.plyCount() == ply; ++ply) {
        game.play(old.moveAt(ply));
    }
    game.moves() == old.moves() ? showPly(m_ply + 1) : keep(game, m_ply + 1);
}

void ScoreSheetPage::keep(const Game& game, int ply)
{
    m_record.game = game;
    const int lost = m_longest.game.plyCount() - game.plyCount();
    if (lost > history::fewPlies) {
        services().games.putCopyInBin(m_longest);
    }
    m_longest = lost <= 0 || lost > history::fewPlies ? m_record : m_longest;
    services().keeper.saveAside(m_record);
    showPly(ply);
}

void ScoreSheetPage::showPly(int ply)
{
    const Family& family = services().family;
    const Game& game = m_record.game;
    const Game line = game.upTo(ply);
    const bool isAtEnd = ply == game.plyCount();
    m_ply = ply;
    m_board->setOptions(
        {family.activePlayer().look, m_bottom, family.settings().coordinates, family.settings().motion});
    m_taker->show(line);
    m_board->setMarks({});
    m_moves->showGame(game, family.activePlayer().look.pieces);
    m_moves->showLine(line);
    setUsable(m_back, ply > 0);
    setUsable(m_next, !isAtEnd);
    setUsable(m_rubOut, isAtEnd && ply > 0);
    setUsable(m_done, game.plyCount() > 0);
    const QString next =
        line.position().sideToMove() == Color::White ? tr("Move %1 for White") : tr("Move %1 for Black");
    Remark remark{.title = next.arg(line.position().moveNumber()),
                  .text = isAtEnd ? tr("Play the moves from your score sheet, for both sides. Then tap Done.")
                                  : tr("If the next move is wrong, play the right one."),
                  .quiet = true};
    if (line.isOver()) {
        remark = {tr("The game is over."), tr("Tap Done, and we will look at it together.")};
    }
    m_coachCard->showRemark(remark);
    NextStep first = m_board->stepFor(Square::E2, Square::E2);
    first.words = {remark.text};
    first.patient = true;
    setNextStep(game.plyCount() > 0 ? NextStep{m_done, {}, !line.isOver()} : first);
}

void ScoreSheetPage::askForTheRest()
{
    auto* sheet = new Sheet(this, tr("Tell me about this game."));
    const Color seated = m_record.sideOf(player().id).value_or(Color::White);
    auto* name = new QLineEdit(m_record.seats[opposite(seated)].name);
    name->setPlaceholderText(tr("Who did you play?"));
    name->setAccessibleName(name->placeholderText());
    name->setMaxLength(Player::longestName);
    name->setMinimumHeight(theme::smallestTarget);
    sheet->addWidget(name);
    sheet->startGrid(2, {12, 6});
    auto* sides = new QButtonGroup(sheet);
    for (const Color color : allColors) {
        Button* tile = sheet->addTile(art::pieceName({color, PieceType::King}, m_board->options().look.pieces),
                                      color == Color::White ? tr("I was White") : tr("I was Black"));
        tile->makeCheckable(color == m_bottom);
        sides->addButton(tile, static_cast<int>(color));
    }
    const auto addResult = [=, this](const QString& picture, const QString& word,
                                     const std::function<std::optional<Color>(Color)>& winnerFor) {
        sheet->addChoice(picture, word, [=, this] {
            const auto side = static_cast<Color>(sides->checkedId());
            finish(side, name->text().simplified(), winnerFor(side));
        });
    };
    const auto nobody = [](Color /*side*/) { return std::nullopt; };
    const bool hasEnded = m_record.game.upTo(m_record.game.plyCount()).isOver();
    sheet->startGrid(hasEnded ? 1 : 3, {8, 6});
    if (hasEnded) {
        addResult("icons/yes", tr("Done"), nobody);
    } else {
        addResult("art/star", tr("I won"), [](Color side) { return side; });
        addResult("icons/draw", tr("A draw"), nobody);
        addResult("icons/flag", tr("I lost"), [](Color side) { return opposite(side); });
    }
    sheet->open(name);
}

/// An ending on the board needs no `winner`.
void ScoreSheetPage::finish(Color side, const QString& otherName, std::optional<Color> winner)
{
    m_record.seats[side] = player().seat();
    m_record.seats[opposite(side)] = {.name = otherName};
    m_record.game = m_record.game.upTo(m_record.game.plyCount());
    if (!m_record.game.isOver()) {
        m_record.game.conclude({Ending::Recorded, winner});
    }
    services().keeper.saveAside(m_record);
    services().mistakes.review(m_record);
    emit goOn(to::Study{m_record, m_record.game.plyCount(), to::Study::Begin::AtMoments});
}

} // namespace rookling
