#pragma once

#include "pages/learn/lesson_board_page.h"

namespace rookling {

/// A part of homework that has no answer to find: a position to play out against a computer friend, or a game to watch.
class PlayOrWatchPage : public LessonBoardPage {
    Q_OBJECT

public:
    PlayOrWatchPage(Services& services, const to::Lesson& lesson);

    static bool suits(const Task& task) { return task.goal >= Goal::PlayOut; }
    void resume(ActivityEnd end) override;

private:
    const Exercise& exercise() const { return lesson().exercise(); }
    pgn::ImportedGame game() const;
    void noteDone();
    void playOut(int friendLevel);
};

} // namespace rookling
