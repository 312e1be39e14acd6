#include "board/board_pen.h"

#include "board/board_view.h"
#include "widgets/press_filter.h"

#include <QMouseEvent>

namespace rookling {

BoardPen::BoardPen(BoardView& board) : QObject(&board), m_board(board)
{
    board.setProperty(PressFilter::takesRightButton, true);
    board.installEventFilter(this);
}

void BoardPen::extend(std::optional<Square> square, Qt::KeyboardModifiers keys)
{
    const int ink = (keys.testFlag(Qt::ShiftModifier) ? 1 : 0) + (keys.testFlag(Qt::AltModifier) ? 2 : 0);
    if (square) {
        const Drawing now{m_stroke ? m_stroke->from : *square, *square, static_cast<Drawing::Ink>(ink)};
        if (std::exchange(m_stroke, now) != now) {
            emit strokeChanged();
        }
    }
}

void BoardPen::finish()
{
    if (const std::optional<Drawing> stroke = std::exchange(m_stroke, std::nullopt)) {
        emit drawn(*stroke);
    }
}

bool BoardPen::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (const auto* key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
        key != nullptr && key->key() == Qt::Key_D) {
        const bool isEnd = m_stroke.has_value();
        extend(m_board.cursorSquare(), key->modifiers());
        if (isEnd) {
            finish();
        }
        return true;
    }
    if (event->type() < QEvent::MouseButtonPress || event->type() > QEvent::MouseMove) {
        return false;
    }
    const auto* mouse = static_cast<QMouseEvent*>(event);
    if (!(mouse->buttons() | mouse->button()).testFlag(Qt::RightButton)) {
        return false;
    }
    m_board.cancelInput();
    extend(m_board.boardGeometry().squareUnder(mouse->position()), mouse->modifiers());
    if (event->type() == QEvent::MouseButtonRelease) {
        finish();
    }
    return true;
}

} // namespace rookling
