#include "pages/learn/demonstration_screen.h"

#include "board/board_view.h"
#include "pages/learn/trail_card.h"

namespace rookling {

DemonstrationScreen::DemonstrationScreen(const LessonContext& context, Demonstration demonstration)
    : BoardScreen(context, Color::White, demonstration.marked.any()), m_demonstration(std::move(demonstration))
{
    m_timer.setSingleShot(true);
    m_timer.setInterval(std::chrono::milliseconds(1400));
    connect(&m_timer, &QTimer::timeout, this, [this] { showFrame(m_index + 1); });
    if (m_demonstration.frames.size() > 1) {
        connect(addTool("icons/again", tr("Again"), tr("Watch the moves again.")), &Button::clicked, this,
                [this] { showFrame(0); });
    }
    Button* next = makeNextTile();
    connect(next, &Button::clicked, this, &LessonScreen::nextRequested);
    setTiles({next});
    setFocusProxy(next);
    trail().showTrail({});
    showFrame(0);
}

void DemonstrationScreen::begin()
{
    say({.title = tr("Watch!"), .text = translated(m_demonstration.text), .topic = context().topic()});
}

void DemonstrationScreen::showFrame(std::size_t index)
{
    m_index = index;
    const Demonstration::Frame& frame = m_demonstration.frames[index];
    const BoardSnapshot snapshot = stillSnapshot(frame.position, m_demonstration.rules, frame.move);
    BoardMarks marks{.framed = m_demonstration.marked};
    if (frame.move) {
        marks.arrows = {arrowFor(*frame.move)};
        reportMove({m_demonstration.frames[index - 1].position, *frame.move}, snapshot.startled.any());
    }
    board().setSnapshot(snapshot);
    board().setMarks(marks);
    awaitNextFrame();
}

void DemonstrationScreen::awaitNextFrame()
{
    if (m_index + 1 < m_demonstration.frames.size()) {
        m_timer.start();
    }
}

void DemonstrationScreen::showEvent(QShowEvent* /*event*/)
{
    awaitNextFrame();
}

void DemonstrationScreen::hideEvent(QHideEvent* /*event*/)
{
    m_timer.stop();
}

} // namespace rookling
