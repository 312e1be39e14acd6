#include "pages/editor/puzzle_maker_page.h"

#include "board/board_view.h"
#include "coach/coach_card.h"
#include "coach/words/play_remarks.h"
#include "coach/words/refusal_remarks.h"
#include "content/text.h"
#include "family/family.h"
#include "homework/homework_shelf.h"
#include "pages/services.h"
#include "pages/shared/homework_sheets.h"
#include "session/background_job.h"
#include "table/table_layout.h"
#include "tasks/given_task.h"
#include "widgets/layouts.h"
#include "widgets/progress_sheet.h"
#include "widgets/tool_row.h"

#include <QLineEdit>

#include <memory>

namespace rookling {
namespace {

constexpr int longestTask = 300;

void setComment(pgn::Notes& notes, int ply, const QString& words)
{
    notes.comments.erase(ply);
    if (!words.simplified().isEmpty()) {
        notes.comments[ply] = words.simplified().toStdString();
    }
}

} // namespace

PuzzleMakerPage::PuzzleMakerPage(Services& services, const to::PuzzleMaker& maker)
    : Page(services), m_puzzle{{}, maker.variant.id, Game(maker.variant.start, maker.variant.rules)},
      m_board(new BoardView(this)), m_coach(new CoachCard(services.narrator, this)),
      m_title(makeField(tr("Title"), tr("Title, if you like"), HomeworkSet::longestTitle)),
      m_task(makeField(tr("Task"), tr("Task, to be read aloud"), longestTask)),
      m_comment(makeField(tr("Comment"), tr("Comment on this move"), longestTask))
{
    setForGrownUps();
    setAccessibleName(tr("Make a puzzle"));
    auto* fields = new QWidget;
    QBoxLayout* column = layouts::fillWithColumn(fields);
    column->setSpacing(6);
    for (QLineEdit* field : {m_title, m_task, m_comment}) {
        column->addWidget(field);
    }
    fields->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    auto* tools = new ToolRow(this);
    new TableLayout(this, {.board = m_board, .coach = m_coach, .panel = fields, .tools = tools});

    tools->add("icons/back", tr("Set up"), [this] { emit goBack(); });
    m_undo = tools->add("icons/undo", tr("Oops"), [this] {
        m_puzzle.notes.comments.erase(m_puzzle.game.plyCount());
        m_puzzle.game.undo();
        refresh();
    });
    Button* give = tools->add("art/homework", tr("Give it"), [this] { askForChildren(); });
    give->setTint(theme::mintTint);
    setNextStep({give});
    setFocusProxy(m_title);
    connect(m_comment, &QLineEdit::textEdited, this,
            [this](const QString& words) { setComment(m_puzzle.notes, m_puzzle.game.plyCount(), words); });

    const Settings& settings = services.family.settings();
    m_board->setOptions({player().look, maker.variant.start.sideToMove(), settings.coordinates, settings.motion});
    connectBoard();
    refresh();
}

QLineEdit* PuzzleMakerPage::makeField(const QString& name, const QString& example, int longest)
{
    auto* field = new QLineEdit(this);
    field->setAccessibleName(name);
    field->setPlaceholderText(example);
    field->setMaxLength(longest);
    field->setMinimumHeight(theme::smallestTarget);
    field->setTextMargins(8, 0, 8, 0);
    return field;
}

void PuzzleMakerPage::connectBoard()
{
    connect(m_board, &BoardView::moveRequested, this, [this](Square from, Square to) {
        if (m_puzzle.game.findMove({from, to, PieceType::Queen}).value_or(Move{}).promotion()) {
            m_promotion = {from, to};
            m_board->askPromotion(m_puzzle.game.position().sideToMove());
        } else {
            play({from, to});
        }
    });
    connect(m_board, &BoardView::promotionChosen, this, [this](PieceType type) {
        play({m_promotion.from, m_promotion.to, type});
    });
    connect(m_board, &BoardView::moveWithdrawn, this, &PuzzleMakerPage::refresh);
}

void PuzzleMakerPage::play(const MoveRequest& request)
{
    Game& game = m_puzzle.game;
    if (const std::optional<Move> move = game.findMove(request)) {
        game.play(*move);
        refresh();
        return;
    }
    Remark refusal = RefusalRemarks::explain(explainRefusal(game, request), game.position());
    refusal.quiet = true;
    m_board->setMarks(refusal.marks);
    m_coach->showRemark(refusal);
}

void PuzzleMakerPage::refresh()
{
    const Game& game = m_puzzle.game;
    const int plies = game.plyCount();
    const std::optional<Move> last = plies > 0 ? std::optional(game.moves().back()) : std::nullopt;
    m_board->setSnapshot(game.isOver() || plies == longestGivenLine
                             ? stillSnapshot(game.position(), game.rules(), last)
                             : playableSnapshot(game.position(), game.rules(), game.legalMoves(), last));
    m_board->setMarks({});
    m_comment->setText(toQString(m_puzzle.notes.commentAt(plies)));
    m_comment->setEnabled(plies > 0);
    m_undo->setEnabled(plies > 0);
    Remark remark = instruction();
    remark.quiet = true;
    m_coach->showRemark(remark);
}

Remark PuzzleMakerPage::instruction() const
{
    const Game& game = m_puzzle.game;
    if (const int plies = game.plyCount(); plies > 0) {
        const QString move = PlayRemarks::describeMove(game.positionAt(plies - 1), game.moves().back());
        return {tr("Moves in the answer: %L1").arg(plies),
                move + u'\n' + tr("Press Give it when the answer is complete.")};
    }
    return {
        tr("Make a puzzle"),
        game.rules().hasCheck()
            ? tr("Play the answer on the board, for both sides. With none, Rookling finds the best move, or lets the child play it out.")
            : tr("Play an answer on the board if you like. With none, the child takes all the pieces, or plays the little game.")};
}

void PuzzleMakerPage::askForChildren()
{
    auto* sheet = new Sheet(this, tr("Who gets this puzzle?"));
    sheet->setForGrownUps();
    auto* done = new Button(Button::Shape::Pill, "icons/yes", tr("Done"));
    done->setTint(theme::mintTint);
    const auto chosen = std::make_shared<QStringList>(player().id);
    HomeworkSheets::addChildren(sheet, services().family, *chosen, [chosen, done](const QString& id, bool isChosen) {
        chosen->removeAll(id);
        if (isChosen) {
            *chosen << id;
        }
        done->setEnabled(!chosen->isEmpty());
    });
    sheet->addText(tr("It joins the set of this name, or begins a new one."));
    QLineEdit* name = makeField(tr("Name of the set"), tr("Our own puzzles"), HomeworkSet::longestTitle);
    name->setText(name->placeholderText());
    sheet->addWidget(name);
    sheet->addWidget(done);
    connect(done, &Button::clicked, this, [this, sheet, name, chosen] {
        const QString title = name->text().simplified();
        sheet->dismiss();
        give(title.isEmpty() ? name->placeholderText() : title, *chosen);
    });
    sheet->open(done);
}

void PuzzleMakerPage::give(const QString& setTitle, const QStringList& playerIds)
{
    pgn::ImportedGame made = m_puzzle;
    made.tags = {{"Event", m_title->text().simplified().toStdString()}};
    setComment(made.notes, 0, m_task->text());
    teaching::markAsPuzzle(made);
    const auto keep = [this, setTitle, playerIds](const HomeworkPuzzle& puzzle) {
        const HomeworkSet* known = services().homework.findTitled(setTitle);
        HomeworkSet set = known != nullptr ? *known : HomeworkSet{.title = setTitle};
        if (!set.add(puzzle)) {
            showMessage(this, tr("This set is full"), tr("Give the puzzle again, to a set with another name."));
            return;
        }
        set.playerIds += playerIds;
        emit goOn(to::Homework{services().homework.keep(set), to::Homework::Arrival::Given});
    };
    ProgressSheet::run(
        this, tr("Make a puzzle"), workerThreads(),
        [made, setTitle](const ProgressSheet::Report&) {
            return HomeworkPuzzle{teaching::Puzzle::from(made, setTitle)};
        },
        keep);
}

} // namespace rookling
