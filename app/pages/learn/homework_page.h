#pragma once

#include "homework/homework_set.h"
#include "pages/learn/chapters_page.h"

namespace rookling {

class Family;

/// The puzzles of one set of homework, unsolved, with the stars that each has earned; or else all of a child's sets.
class HomeworkPage : public ChaptersPage {
    Q_OBJECT

public:
    HomeworkPage(Services& services, to::Homework homework);

    void resume(ActivityEnd end) override;

    /// How the active player stands at all of `sets` together.
    static Standing standingIn(const Family& family, const QList<HomeworkSet>& sets);
    /// One set's tile leads from `page` to its puzzles, and that of several to the choice among them.
    static Button* makeSetTile(Page* page, const Family& family, const QList<HomeworkSet>& sets);

private:
    /// What the page lists.
    struct Listing {
        qsizetype count = 0;
        /// The one to do next, or -1.
        qsizetype due = -1;
        std::function<Button*(qsizetype index)> makeTile;
        QString duePicture = "art/go";
    };

    void arrive();
    void begin();
    void showOverview() final;
    Listing listSets();
    Listing listPuzzles();
    Button* makePuzzleTile(const Exercise& puzzle);
    QWidget* makeBody(const Listing& listing);
    QBoxLayout* addFooter(QBoxLayout* column, qsizetype count);
    void turnPage(qsizetype first);

    to::Homework m_homework;
    Chapter m_chapter;
    /// The first tile that shows, once she has turned a page. Until then, the page is that of the one that is due.
    std::optional<qsizetype> m_turnedTo;
    qsizetype m_first = 0;
};

} // namespace rookling
