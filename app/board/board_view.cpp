#include "board/board_view.h"

#include "board/board_accessibility.h"
#include "board/board_changes.h"
#include "board/promotion_picker.h"
#include "widgets/art.h"

#include <QAbstractAnimation>
#include <QApplication>
#include <QPainter>
#include <QTouchEvent>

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
    if (!isVisible() || squares.empty()) {
        return;
    }
    QStringList names;
    for (const Square square : squares) {
        names << accessibility::nameOf(this, square);
    }
    emit pointedOut(names.join(u'\n'));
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

/// A tap on the tip of a hint's arrow means that move.
void BoardView::takeUpShownMove(Square pressed)
{
    if (m_nextStep && m_nextStep->to == pressed && std::ranges::count(m_marks.arrows, *m_nextStep) > 0 &&
        !m_input.selected() && m_snapshot.movable.contains(m_nextStep->from) && !m_snapshot.movable.contains(pressed)) {
        m_input.reset(m_nextStep->from);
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

void BoardView::select(Square square)
{
    noteDrop();
    m_input.reset(square);
    slideDropHome();
}

void BoardView::moveCursor(Square square)
{
    m_cursorShown = true;
    window()->setAttribute(Qt::WA_KeyboardFocusChange); // From now on, buttons show their focus too.
    if (std::exchange(m_cursor, square) != square) {
        accessibility::reportFocus(this, square);
    }
    repaintChanges();
}

void BoardView::activate(Square square)
{
    if (m_input.held()) {
        cancelInput();
    }
    if (!m_picker.isNull() || !boardGeometry().has(square)) {
        return;
    }
    const bool putsBack = m_input.selected() == square;
    takeUpShownMove(square);
    m_input.activate(square);
    if (m_input.selected() == square) {
        emit described(accessibility::nameOf(this, square));
    } else if (putsBack) {
        emit described(tr("The piece is put back."));
    }
}

void BoardView::cancelInput()
{
    noteDrop();
    m_input.reset();
    slideDropHome();
}

void BoardView::noteDrop()
{
    if (m_input.isDragging()) {
        m_drop = BoardAnimation::Drop{*m_input.held(), boardGeometry().placeAt(m_dragPoint)};
    }
}

/// A drop that no new snapshot has taken up was refused, or is still being asked about.
void BoardView::slideDropHome()
{
    if (m_drop && !m_checking) {
        const std::optional<BoardAnimation::Drop> drop = std::exchange(m_drop, std::nullopt);
        if (m_options.motion) {
            m_animation.start(m_snapshot.position, m_snapshot.position, drop, {});
        }
    }
    repaintChanges();
}

void BoardView::pressAt(QPointF point, bool repeated)
{
    if (m_input.held()) {
        cancelInput(); // The last press was never released here.
    }
    m_pressPoint = point;
    m_cursorShown = false;
    if (const std::optional<Square> square = boardGeometry().squareUnder(point)) {
        m_cursor = *square;
        m_animation.stop();
        takeUpShownMove(*square);
        m_input.press(*square, repeated);
    } else {
        cancelInput();
    }
}

void BoardView::dragTo(QPointF point)
{
    if (m_input.isDragging()) {
        m_dragPoint = point;
        repaintChanges();
    } else if (m_input.held() && (point - m_pressPoint).manhattanLength() >= QApplication::startDragDistance()) {
        m_dragPoint = point;
        m_input.startDrag();
        repaintChanges();
    }
}

void BoardView::releaseAt(QPointF point)
{
    dragTo(point);
    noteDrop();
    m_input.release(boardGeometry().squareUnder(point));
    slideDropHome();
}

void BoardView::mousePressEvent(QMouseEvent* event)
{
    pressAt(event->position(), event->type() == QEvent::MouseButtonDblClick);
}

void BoardView::mouseMoveEvent(QMouseEvent* event)
{
    dragTo(event->position());
}

void BoardView::mouseReleaseEvent(QMouseEvent* event)
{
    releaseAt(event->position());
}

void BoardView::handleTouch(const QTouchEvent& event)
{
    if (event.type() == QEvent::TouchCancel || event.pointCount() != 1) {
        cancelInput();
        return;
    }
    const QPointF point = event.points().first().position();
    if (event.type() == QEvent::TouchBegin) {
        const bool soon = m_sinceTouch.isValid() && !m_sinceTouch.hasExpired(QApplication::doubleClickInterval());
        m_sinceTouch.start();
        pressAt(point, soon && boardGeometry().squareUnder(point) == boardGeometry().squareUnder(m_pressPoint));
    } else if (event.type() == QEvent::TouchUpdate) {
        dragTo(point);
    } else {
        releaseAt(point);
    }
}

void BoardView::keyPressEvent(QKeyEvent* event)
{
    const auto step = [this](int right, int up) {
        const int sign = m_options.bottom == Color::White ? 1 : -1;
        moveCursor(squareAt(std::clamp(fileOf(m_cursor) + sign * right, 0, m_options.size - 1),
                            std::clamp(rankOf(m_cursor) + sign * up, 0, m_options.size - 1)));
    };
    switch (m_picker ? 0 : event->key()) {
    case Qt::Key_Left: step(-1, 0); break;
    case Qt::Key_Right: step(1, 0); break;
    case Qt::Key_Up: step(0, 1); break;
    case Qt::Key_Down: step(0, -1); break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space:
        if (!event->isAutoRepeat()) {
            step(0, 0);
            activate(m_cursor);
        }
        break;
    case Qt::Key_Escape:
        if (m_input.selected()) {
            emit described(tr("The piece is put back."));
        }
        cancelInput();
        emit moveWithdrawn();
        break;
    default: QWidget::keyPressEvent(event);
    }
}

bool BoardView::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::TouchBegin:
    case QEvent::TouchUpdate:
    case QEvent::TouchEnd:
    case QEvent::TouchCancel: {
        // A touch that is left alone comes back as a click, which is what the picker and a touch pad need.
        const auto* touch = static_cast<QTouchEvent*>(event);
        if (m_picker || touch->deviceType() == QInputDevice::DeviceType::TouchPad) {
            break;
        }
        handleTouch(*touch);
        event->accept();
        return true;
    }
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease:
        // Windows follows each touch with the mouse's events, though the touch has been taken.
        if (m_sinceTouch.isValid() &&
            static_cast<QMouseEvent*>(event)->deviceType() == QInputDevice::DeviceType::TouchScreen) {
            return true;
        }
        break;
    case QEvent::FocusIn:
        if (const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
            reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason) {
            moveCursor(m_cursor);
        }
        // Qt goes on to report the board as a whole, and the square must have the last word.
        QMetaObject::invokeMethod(
            this, [this] { hasFocus() ? accessibility::reportFocus(this, m_cursor) : void(); }, Qt::QueuedConnection);
        break;
    case QEvent::Resize:
        if (m_picker) {
            m_picker->setGeometry(rect());
        }
        [[fallthrough]];
    case QEvent::FocusOut:
    case QEvent::WindowDeactivate:
        if (m_input.held()) {
            cancelInput();
        }
        break;
    case QEvent::Show: event->spontaneous() ? void() : introduceFewThings(); break;
    case QEvent::Hide: cancelInput(); break;
    default: break;
    }
    return QWidget::event(event);
}

} // namespace rookling
