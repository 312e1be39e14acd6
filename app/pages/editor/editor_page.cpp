#include "pages/editor/editor_page.h"

#include "board/board_view.h"
#include "board/piece_names.h"
#include "coach/coach_card.h"
#include "coach/names.h"
#include "coach/words/setup_remarks.h"
#include "content/text.h"
#include "content/variants.h"
#include "family/family.h"
#include "notation/coordinates.h"
#include "pages/editor/draft_sheets.h"
#include "pages/editor/piece_tray.h"
#include "pages/services.h"
#include "pgn/game_tags.h"
#include "table/table_layout.h"
#include "voice/narrator.h"
#include "widgets/gate.h"
#include "widgets/layouts.h"
#include "widgets/tool_row.h"

#include <QKeyEvent>
#include <QShortcut>

namespace rookling {

EditorPage::EditorPage(Services& services)
    : Page(services), m_draft(*findVariant(standardChessId)), m_board(new BoardView(this)),
      m_tray(new PieceTray(this, services.family.activePlayer().look.pieces)), m_options(new ToolRow(this)),
      m_tools(new ToolRow(this)), m_coach(new CoachCard(services.narrator, this))
{
    auto* panel = new QWidget;
    QBoxLayout* column = layouts::fillWithColumn(panel);
    column->setSpacing(6);
    column->addWidget(m_tray, 1, Qt::AlignHCenter);
    column->addWidget(m_options);
    m_options->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Minimum);
    new TableLayout(this, {.board = m_board, .coach = m_coach, .panel = panel, .tools = m_tools});

    setAccessibleName(tr("Set up a position"));
    introduceBy(m_coach);
    setFocusProxy(m_board);
    const Settings& settings = services.family.settings();
    m_board->setOptions(
        {.look = player().look, .coordinates = settings.coordinates, .motion = settings.motion, .showsHomes = true});
    m_board->setAccessibleDescription(m_board->accessibleDescription() + u' ' + tr("Delete takes a piece off."));
    connectPieces();
    addTools();
    refresh();
}

void EditorPage::connectPieces()
{
    connect(m_board, &BoardView::squareTouched, this, &EditorPage::touch);
    connect(m_board, &BoardView::moveRequested, this,
            [this](Square from, Square to) { change([from, to](Draft& draft) { draft.move(from, to); }); });
    connect(m_board, &BoardView::droppedOutside, this, [this](Square from) { put(from, std::nullopt); });
    connect(m_board, &BoardView::moveWithdrawn, this, [this] {
        m_tray->setChosen(std::nullopt);
        m_eraser->setChecked(false);
        refresh();
    });
    connect(m_tray, &PieceTray::choiceChanged, this, [this] {
        m_eraser->setChecked(false);
        takeUpTool();
    });
    connect(m_tray, &PieceTray::dropped, this, [this](Piece piece, QPoint point) {
        if (const std::optional<Square> square = m_board->boardGeometry().squareUnder(m_board->mapFrom(this, point))) {
            put(*square, piece);
        }
    });
}

void EditorPage::addTools()
{
    m_turn = m_options->add({}, {}, [this] { change(&Draft::passTurn); });
    m_turn->setAccessibleDescription(tr("Change who moves first."));
    m_castling = m_options->add("icons/swap", tr("Castling"), [this] {
        DraftSheets::askForCastling(this, m_draft, player(), [this](Square corner) {
            change([corner](Draft& draft) { draft.toggleCastling(corner); });
        });
    });
    m_rules = m_options->add("icons/rules", {}, [this] {
        DraftSheets::askForRules(this, m_draft, [this](const Variant& variant) {
            change([&variant](Draft& draft) { draft.setVariant(variant); });
        });
    });
    m_rules->setAccessibleDescription(tr("Choose the rules."));
    Button* puzzle = m_options->add("art/homework", tr("Puzzle"), [this] { makePuzzle(); });
    puzzle->setAccessibleDescription(tr("A grown-up can give this position to a child as a puzzle."));
    puzzle->setCornerPicture("icons/lock");

    m_tools->add("icons/back", tr("Games"), [this] { emit goBack(); });
    m_undo = m_tools->add("icons/undo", tr("Oops"), [this] {
        m_draft = m_earlier.back();
        m_earlier.pop_back();
        refresh();
    });
    new QShortcut(QKeySequence::Undo, m_undo, m_undo, &Button::click);
    m_eraser = m_tools->add("icons/eraser", tr("Take off"), [this] {
        m_tray->setChosen(std::nullopt);
        takeUpTool();
    });
    m_eraser->setCheckable(true);
    m_tools->add("art/small-board", tr("Clear"), [this] { change(&Draft::clear); });
    m_tools->add("icons/again", tr("Line up"), [this] { change(&Draft::restart); })
        ->setAccessibleDescription(tr("Put all pieces where they start."));
    m_play = m_tools->add("icons/play", tr("Play"), [this] { play(); });
}

void EditorPage::change(const std::function<void(Draft&)>& edit)
{
    const Draft before = m_draft;
    edit(m_draft);
    if (m_draft.position() != before.position() || &m_draft.variant() != &before.variant()) {
        m_earlier.push_back(before);
    }
    refresh();
}

void EditorPage::put(Square square, std::optional<Piece> piece)
{
    const QString name = toQString(squareName(square));
    //: A square and what now stands on it, as in "e2, white pawn".
    services().narrator.announce(piece ? tr("%1, %2").arg(name, PieceNames::withColor(*piece))
                                       : tr("%1, empty").arg(name));
    change([square, piece](Draft& draft) { draft.put(square, piece); });
}

/// A piece stays in hand for a whole row of pawns, until one that is on the board is picked up.
void EditorPage::touch(Square square)
{
    const bool fresh = std::exchange(m_freshChoice, false);
    if (m_eraser->isChecked()) {
        put(square, std::nullopt);
    } else if (m_tray->chosen() && (fresh || !m_draft.position().pieceAt(square))) {
        put(square, m_tray->chosen());
    } else {
        m_tray->setChosen(std::nullopt);
    }
}

void EditorPage::takeUpTool()
{
    m_freshChoice = m_tray->chosen().has_value();
    m_board->cancelInput();
    refresh();
    if (!m_board->hasFocus() && (m_freshChoice || m_eraser->isChecked())) {
        m_board->setFocus(Qt::TabFocusReason);
    }
}

std::optional<Remark> EditorPage::obstacle() const
{
    RuleSet rules = m_draft.variant().rules;
    rules.switches = player().switches;
    return SetupRemarks::obstacle(m_draft.position(), rules, m_board->options().look.pieces);
}

void EditorPage::play()
{
    if (const std::optional<Remark> remark = obstacle()) {
        tell(this, remark->spoken());
        return;
    }
    Variant variant = m_draft.variant();
    variant.start = m_draft.position();
    emit visit(to::Opponents{variant, {}, {.start = Origin::Start::SetUp}});
}

void EditorPage::makePuzzle()
{
    Variant variant = m_draft.variant();
    const Position position = m_draft.position();
    if (variant.rules.kingDecides() && position.pieces(PieceType::King).empty()) {
        variant = *pgn::kinglessVariant(position, variants());
    } else if (variant.rules.questSeed) {
        variant = *findVariant(standardChessId); // A puzzle has no cards.
    }
    variant.start = position;
    if (const std::optional<Remark> remark =
            SetupRemarks::obstacle(position, variant.rules, m_board->options().look.pieces)) {
        tell(this, remark->spoken());
        return;
    }
    services().gate.ask(this, [this, variant] { emit visit(to::PuzzleMaker{variant}); });
}

void EditorPage::refresh()
{
    const Position position = m_draft.position();
    const bool toolInHand = m_freshChoice || m_eraser->isChecked();
    m_board->setSnapshot({position, std::nullopt, toolInHand ? SquareSet() : position.occupied()});

    const std::optional<Remark> trouble = obstacle();
    const Remark remark = trouble.value_or(
        Remark{tr("Set up your own game!"), tr("Drag pieces onto the board, or off it. Then press Play.")});
    m_board->setMarks(remark.marks);
    m_coach->showRemark(remark);

    const Color first = position.sideToMove();
    //: %1 is a side: Honey, Plum, White or Black.
    m_turn->setWord(tr("%1 starts").arg(Names::ofSide(first, m_board->options().look.pieces)));
    m_turn->setPicture(art::named(art::pieceName({first, PieceType::King}, m_board->options().look.pieces)));
    m_castling->setCornerCount(position.castlingRooks().size());
    m_rules->setWord(Names::ofGame(toQString(m_draft.variant().id)));
    m_undo->setEnabled(!m_earlier.empty());
    m_play->setTint(trouble ? theme::plainTint : theme::mintTint);
    m_play->setCornerPicture(trouble ? QString("icons/warning") : QString());
    m_play->setAccessibleDescription(trouble ? trouble->text : QString());
    setNextStep({.widget = trouble && m_undo->isEnabled() ? m_undo : m_play, .patient = true});
}

void EditorPage::keyPressEvent(QKeyEvent* event)
{
    if (m_board->hasFocus() && (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace)) {
        put(m_board->cursorSquare(), std::nullopt);
    } else {
        Page::keyPressEvent(event);
    }
}

} // namespace rookling
