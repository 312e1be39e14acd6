#pragma once

#include "session/board_snapshot.h"

#include <QObject>

namespace rookling {

/// The one state machine behind dragging, clicking, touch, the keyboard and screen readers. It thinks in squares.
class BoardInput : public QObject {
    Q_OBJECT

public:
    /// `snapshot` is the view's own, and is read afresh at each step.
    explicit BoardInput(const BoardSnapshot& snapshot) : m_snapshot(snapshot) {}

    std::optional<Square> selected() const { return m_selected; }
    /// The square of the piece that is under a finger or a pressed button.
    std::optional<Square> held() const { return m_held; }
    bool isDragging() const { return m_dragging; }

    /// Under touch-move, another click on the chosen piece does not put it back.
    void setKeepsPiece(bool keeps) { m_keepsPiece = keeps; }
    /// `repeated` marks the second half of a double click, which never undoes the first.
    void press(Square square, bool repeated);
    void startDrag();
    /// `square` is empty beside the board.
    void release(std::optional<Square> square);
    /// A press and a release in one.
    void activate(Square square);
    /// Lets go of everything, and selects `square` if there is one.
    void reset(std::optional<Square> square = std::nullopt);

signals:
    void changed();
    void squareTouched(rookling::Square square);
    void moveRequested(rookling::Square from, rookling::Square to);
    void droppedOutside(rookling::Square from);

private:
    void pickUp(Square square);
    void request(Square from, Square to);

    const BoardSnapshot& m_snapshot;
    std::optional<Square> m_selected;
    std::optional<Square> m_held;
    bool m_dragging = false;
    bool m_keepsPiece = false;
    bool m_releaseDeselects = false;
};

} // namespace rookling
