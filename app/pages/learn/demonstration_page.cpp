#include "pages/learn/demonstration_page.h"

#include "board/board_view.h"
#include "coach/coach_card.h"
#include "coach/game_sounds.h"
#include "pages/learn/trail_card.h"
#include "pages/services.h"
#include "session/pace.h"

namespace rookling {

DemonstrationPage::DemonstrationPage(Services& services, const to::Lesson& lesson)
    : LessonBoardPage(services, lesson, Color::White, lesson.chapter.demonstration->marked.any()),
      m_demonstration(*lesson.chapter.demonstration)
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, [this] { showFrame(m_index + 1); });
    if (m_demonstration.frames.size() > 1) {
        connect(addTool("icons/again", tr("Again"), tr("Watch the moves again.")), &Button::clicked, this,
                [this] { showFrame(0); });
    }
    showNextTile();
    coachCard().showRemark(
        {.title = tr("Watch!"), .text = translated(m_demonstration.text), .topic = topicNamed(lesson.chapter.topic)});
    trail().showTrail({});
    showFrame(0);
}

void DemonstrationPage::showFrame(std::size_t index)
{
    m_index = index;
    const Demonstration::Frame& frame = m_demonstration.frames[index];
    const BoardSnapshot snapshot = stillSnapshot(frame.position, m_demonstration.rules, frame.move);
    BoardMarks marks{.framed = m_demonstration.marked};
    if (frame.move) {
        marks.arrows = {arrowFor(*frame.move)};
        soundMove(services().narrator, {m_demonstration.frames[index - 1].position, *frame.move},
                  snapshot.startled.any(), &board());
    }
    board().setSnapshot(snapshot);
    board().setMarks(marks);
    awaitNextFrame();
}

void DemonstrationPage::awaitNextFrame()
{
    if (m_index + 1 < m_demonstration.frames.size()) {
        m_timer.start(services().pace.demonstrationStep);
    }
}

void DemonstrationPage::showEvent(QShowEvent* /*event*/)
{
    awaitNextFrame();
}

void DemonstrationPage::hideEvent(QHideEvent* /*event*/)
{
    m_timer.stop();
}

} // namespace rookling
