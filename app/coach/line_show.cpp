#include "coach/line_show.h"

#include "board/board_view.h"
#include "coach/game_sounds.h"
#include "session/pace.h"

namespace rookling {

LineShow::LineShow(BoardView& board, Narrator& narrator, const Pace& pace)
    : QObject(&board), m_board(board), m_narrator(narrator)
{
    m_timer.callOnTimeout(this, [this, &pace] {
        showNext();
        m_timer.setInterval(pace.demonstrationStep * (m_left.empty() ? 2 : 1)); // The end stays a little longer.
    });
    connect(&board, &BoardView::squareTouched, this, &LineShow::stop);
}

Remark LineShow::offer(Remark remark, const RuleSet& rules)
{
    stop();
    if (remark.line.size() > 1) {
        remark.choices.append({"icons/play", tr("Show me"), [this, rules, line = remark.line] {
                                   stop();
                                   m_real = {m_board.snapshot(), m_board.marks()};
                                   m_shown = m_board.snapshot().position;
                                   m_rules = rules;
                                   m_left = line;
                                   m_timer.start(0);
                               }});
    }
    return remark;
}

void LineShow::stop()
{
    m_timer.stop();
    if (const auto real = std::exchange(m_real, std::nullopt); real && m_board.snapshot().position == m_shown) {
        m_board.setSnapshot(real->first);
        m_board.setMarks(real->second);
    }
}

void LineShow::showNext()
{
    if (m_left.empty() || m_board.snapshot().position != m_shown) {
        stop();
        return;
    }
    const Move move = m_left.front();
    m_left.erase(m_left.begin());
    const PlayedMove played{m_shown, move};
    m_shown = m_shown.after(move);
    m_board.setSnapshot(stillSnapshot(m_shown, m_rules, move));
    m_board.setMarks({});
    soundMove(m_narrator, played, m_board.snapshot().startled.any(), &m_board);
}

} // namespace rookling
