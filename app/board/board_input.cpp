#include "board/board_input.h"

namespace rookling {

void BoardInput::press(Square square, bool repeated)
{
    const bool movable = m_snapshot.movable.contains(square);
    m_releaseDeselects = m_selected == square && !repeated && !m_keepsPiece;
    if (m_selected && m_selected != square) {
        const Reach& reach = m_snapshot.reach[*m_selected];
        if (!movable) {
            request(*m_selected, square);
            return;
        }
        if ((reach.gestures | reach.moves).contains(square)) {
            // A click here means a move, but a drag means this other piece. Wait and see.
            m_held = square;
            return;
        }
    }
    if (movable || !repeated) {
        pickUp(square);
    }
}

void BoardInput::pickUp(Square square)
{
    m_selected = m_snapshot.movable.contains(square) ? std::optional(square) : std::nullopt;
    m_held = m_snapshot.position.pieceAt(square) ? std::optional(square) : std::nullopt;
    emit changed();
    emit squareTouched(square);
}

void BoardInput::startDrag()
{
    if (m_held && m_selected && m_held != m_selected) {
        pickUp(*m_held);
    }
    m_dragging = m_held.has_value();
    emit changed();
}

void BoardInput::release(std::optional<Square> square)
{
    if (!m_held) {
        return;
    }
    const Square held = *m_held;
    if (m_dragging && !square) {
        reset();
        emit droppedOutside(held);
    } else if (m_dragging && square != held) {
        request(held, *square);
    } else if (m_selected && m_selected != held) {
        request(*m_selected, held);
    } else {
        reset(m_releaseDeselects && !m_dragging ? std::nullopt : m_selected);
    }
}

void BoardInput::activate(Square square)
{
    press(square, false);
    release(square);
}

void BoardInput::reset(std::optional<Square> square)
{
    m_selected = square;
    m_held.reset();
    m_dragging = false;
    emit changed();
}

void BoardInput::request(Square from, Square to)
{
    reset();
    emit moveRequested(from, to);
}

} // namespace rookling
