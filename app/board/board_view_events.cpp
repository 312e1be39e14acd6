// How a BoardView turns the mouse, fingers and keys into the steps of its BoardInput.

#include "board/board_accessibility.h"
#include "board/board_view.h"
#include "board/promotion_picker.h"

#include <QApplication>
#include <QTouchEvent>

namespace rookling {

/// A tap on the tip of a hint's arrow means that move.
void BoardView::takeUpShownMove(Square pressed)
{
    if (m_nextStep && m_nextStep->to == pressed && std::ranges::count(m_marks.arrows, *m_nextStep) > 0 &&
        !m_input.selected() && m_snapshot.movable.contains(m_nextStep->from) && !m_snapshot.movable.contains(pressed)) {
        m_input.reset(m_nextStep->from);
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
        emit described(accessibility::namesOf(this, square));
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
