#pragma once

#include "notation/annotation.h"

#include <QObject>

#include <optional>

namespace rookling {

class BoardView;

/// Lets the right button draw on a board: a drag is an arrow, and a click a circle. Shift, Alt or both change the
/// colour. The key D does the same from the cursor's square to where it is pressed again.
class BoardPen : public QObject {
    Q_OBJECT

public:
    explicit BoardPen(BoardView& board);

    /// What is being drawn.
    const std::optional<Drawing>& stroke() const { return m_stroke; }

signals:
    void strokeChanged();
    void drawn(const rookling::Drawing& drawing);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void extend(std::optional<Square> square, Qt::KeyboardModifiers keys);
    void finish();

    BoardView& m_board;
    std::optional<Drawing> m_stroke;
};

} // namespace rookling
