#include "board/board_view.h"

#include "board/board_accessibility.h"
#include "board/board_changes.h"
#include "board/promotion_picker.h"
#include "widgets/art.h"

#include <QAbstractAnimation>
#include <QPaintEvent>
#include <QPainter>

namespace rookling {

BoardView::BoardView(QWidget* parent) : QWidget(parent)
{
    accessibility::installBoard();
    setAccessibleName(tr("Chessboard"));
    setAccessibleDescription(tr("The arrow keys choose a square. Enter picks a piece up and puts it down."));
    setLayoutDirection(Qt::LeftToRight);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_AcceptTouchEvents);
    setOptions({});

    connect(&m_input, &BoardInput::changed, this, &BoardView::repaintChanges);
    connect(&m_input, &BoardInput::squareTouched, this, &BoardView::poke);
    connect(&m_input, &BoardInput::squareTouched, this, &BoardView::squareTouched);
    connect(&m_input, &BoardInput::moveRequested, this, &BoardView::moveRequested);
    connect(&m_input, &BoardInput::droppedOutside, this, &BoardView::droppedOutside);
    connect(&m_animation, &BoardAnimation::advanced, this, &BoardView::repaintChanges);
    connect(&m_tremble, &QVariantAnimation::finished, this, &BoardView::repaintChanges);
    m_tremble.setStartValue(1.0);
    m_tremble.setEndValue(0.0);
    m_tremble.setDuration(1200);
    connect(&m_tremble, &QVariantAnimation::valueChanged, this, &BoardView::repaintChanges);
}

void BoardView::setOptions(const BoardOptions& options)
{
    if (options.bottom != m_options.bottom && m_input.isDragging()) {
        cancelInput();
    }
    if (std::exchange(m_options, options) != options) {
        update();
    }
    m_cursor = boardGeometry().has(m_cursor) ? m_cursor : Square::A1;
    // A step of a drag then paints no widget but this one. A land shows round the frame's corners.
    setAttribute(Qt::WA_OpaquePaintEvent, options.land == nullptr);
    m_input.setKeepsPiece(options.touchMove);
    repaintChanges();
}

void BoardView::setSnapshot(const BoardSnapshot& snapshot)
{
    closePicker();
    const BoardSnapshot before = std::exchange(m_snapshot, snapshot);
    if (before.position != snapshot.position || before.movable != snapshot.movable) {
        m_poked = {};
        noteDrop();
        m_input.reset();
        if (m_options.motion && isVisible()) {
            m_animation.start(before.position, snapshot.position, m_drop,
                              {m_options.look.pieces == PieceStyle::Characters, !m_options.hasLogs});
        } else {
            m_animation.stop();
        }
        m_drop.reset();
        accessibility::reportChangedSquares(this, before.position, snapshot.position);
    }
    repaintChanges();
}

void BoardView::setMarks(const BoardMarks& marks)
{
    const BoardMarks before = std::exchange(m_marks, marks);
    const SquareSet spotlit = (marks.framed | marks.lit) - (before.framed | before.lit);
    SquareSet pointed = spotlit.size() == 1 ? spotlit : SquareSet();
    for (const Attack& arrow : marks.arrows) {
        pointed |= std::ranges::count(before.arrows, arrow) == 0 ? arrow.from : SquareSet();
    }
    pointOut(pointed);
    trembleIfNew(marks.endangered | marks.startled | m_snapshot.startled);
    repaintChanges();
}

void BoardView::pointOut(SquareSet squares)
{
    if (isVisible() && squares.any()) {
        emit pointedOut(squares);
    }
}

/// The keyboard begins on her piece, and nobody has to feel along every square for the rest.
void BoardView::introduceFewThings()
{
    constexpr int mostThings = 12;
    const SquareSet things = m_snapshot.position.occupied() | m_marks.stars | m_marks.walls;
    if (things.size() <= mostThings) {
        m_cursor = m_snapshot.movable.empty() ? m_cursor : *m_snapshot.movable.begin();
        // After the page's own words.
        QMetaObject::invokeMethod(
            this, [this, things] { pointOut(things); }, Qt::QueuedConnection);
    }
}

void BoardView::setChecking(bool checking)
{
    m_checking = checking;
    slideDropHome();
}

void BoardView::trembleIfNew(SquareSet frightened)
{
    if ((frightened - std::exchange(m_frightened, frightened)).any()) {
        tremble();
    }
}

/// It dies away, so that nothing runs while she thinks.
void BoardView::tremble()
{
    if (m_options.motion && m_options.look.pieces == PieceStyle::Characters && isVisible()) {
        m_tremble.stop();
        m_tremble.start();
    }
}

/// At the picture table, whatever she cannot pick up answers her tap all the same.
void BoardView::poke(Square square)
{
    const SquareSet things = (m_snapshot.position.occupied() - m_snapshot.movable) | m_marks.walls | m_marks.stars;
    m_poked = m_options.land != nullptr ? things & square : SquareSet();
    if (m_poked.any()) {
        tremble();
    }
    repaintChanges();
}

void BoardView::repaintChanges()
{
    const BoardScene before = std::exchange(m_shown, scene());
    update(changedRegion(before, m_shown, boardGeometry()));
}

BoardScene BoardView::scene() const
{
    BoardScene scene{m_snapshot.position, m_options.look,        m_marks,
                     m_options.bottom,    m_options.coordinates, m_options.faceToFace,
                     m_snapshot.lastMove, m_input.selected()};
    scene.marks.startled |= m_snapshot.startled;
    scene.showsHomes = m_options.showsHomes;
    scene.land = m_options.land;
    scene.size = m_options.size;
    scene.props = m_options.props;
    scene.marks.poked = m_poked;
    if (m_tremble.state() == QAbstractAnimation::Running) {
        scene.tremble =
            7 * std::min(1.0, 3 * m_tremble.currentValue().toReal()) * std::sin(m_tremble.currentTime() / 18.0);
    }
    if (scene.selected && m_options.showsTargets) {
        const Reach& reach = m_snapshot.reach[*scene.selected];
        scene.quietTargets = reach.moves - reach.captures;
        scene.captureTargets = reach.captures;
    }
    if (m_cursorShown && hasFocus()) {
        scene.cursor = m_cursor;
    }
    m_animation.applyTo(scene);
    if (const std::optional<Piece> piece = m_checking && m_drop ? scene.position.pieceAt(m_drop->from) : std::nullopt) {
        scene.vacated |= m_drop->from;
        scene.loose.push_back({*piece, m_drop->place, true});
    }
    if (const std::optional<Square> held = m_input.held(); held && (m_input.isDragging() || held == scene.selected)) {
        const QPointF place =
            m_input.isDragging() ? boardGeometry().placeAt(m_dragPoint) : BoardGeometry::placeOf(*held);
        scene.vacated |= *held;
        scene.loose.push_back({*m_snapshot.position.pieceAt(*held), place, true});
        scene.cursor = m_input.isDragging() ? boardGeometry().squareUnder(m_dragPoint) : std::nullopt;
        const bool isRisky = scene.cursor && std::ranges::count(m_marks.risks, Attack{*held, *scene.cursor}) > 0;
        scene.loose.back().face = isRisky ? art::Face::Scared : art::Face::Bright;
    }
    return scene;
}

void BoardView::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    if (m_options.land == nullptr && !boardGeometry().squares().contains(event->rect())) {
        painter.fillRect(event->rect(), palette().window());
    }
    if (event->region() == QRegion(rect())) {
        m_shown = scene(); // Qt asks for all of it when the focus changes, which shows or hides the cursor.
    }
    paintBoard(painter, rect(), scene(), event->region());
}

NextStep BoardView::stepFor(Square from, Square to)
{
    NextStep step{.widget = this, .words = {tr("Tap this square.")}};
    step.places = [this, from, to] {
        const auto middleOf = [this](Square square) { return boardGeometry().rectOf(square).center().toPoint(); };
        return from == to ? QList{middleOf(to)} : QList{middleOf(from), middleOf(to)};
    };
    step.mark = [this, from, to](bool marked) { m_nextStep = marked ? std::optional(Attack{from, to}) : std::nullopt; };
    if (const std::optional<Piece> piece = m_snapshot.position.pieceAt(from); piece && from != to) {
        step.words = {tr("Drag the piece along, like this."), tr("Or tap the piece, and then tap where it goes.")};
        step.carried = art::pieceName(*piece, m_options.look.pieces);
    }
    return step;
}

std::optional<Square> BoardView::nextSquare() const
{
    if (!m_nextStep) {
        return std::nullopt;
    }
    return m_input.selected() == m_nextStep->from ? m_nextStep->to : m_nextStep->from;
}

void BoardView::askPromotion(Color color)
{
    closePicker();
    m_picker = new PromotionPicker(this, color, m_options.look.pieces);
    connect(m_picker, &PromotionPicker::chosen, this, [this](std::optional<PieceType> type) {
        closePicker();
        if (type) {
            emit promotionChosen(*type);
        } else {
            emit moveWithdrawn();
        }
    });
}

void BoardView::closePicker()
{
    if (PromotionPicker* picker = std::exchange(m_picker, nullptr)) {
        setFocus();
        picker->hide();
        picker->deleteLater();
    }
}

} // namespace rookling
