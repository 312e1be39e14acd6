#pragma once

#include "coach/remark.h"
#include "session/board_snapshot.h"

#include <QTimer>

namespace rookling {

class BoardView;
class Narrator;
struct Pace;

/// Plays a remark's line of moves on a board, and then puts back what was there. The game is not touched.
class LineShow : public QObject {
    Q_OBJECT

public:
    LineShow(BoardView& board, Narrator& narrator, const Pace& pace);

    /// Ends any show, and adds "Show me" to a remark that has a line. It is for the position that the board has then.
    Remark offer(Remark remark, const RuleSet& rules);
    /// A board that has been given another position meanwhile keeps it.
    void stop();
    bool isShowing() const { return m_real.has_value(); }

private:
    void showNext();

    BoardView& m_board;
    Narrator& m_narrator;
    QTimer m_timer;
    RuleSet m_rules;
    std::vector<Move> m_left;
    Position m_shown;
    std::optional<std::pair<BoardSnapshot, BoardMarks>> m_real;
};

} // namespace rookling
