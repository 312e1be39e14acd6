#pragma once

#include "pages/learn/lesson_page.h"

#include <QPaintEvent>

class QBoxLayout;

namespace rookling {

class BoardView;
class ScoreCard;
class ToolRow;
class TrailCard;

/// A lesson's page around a board: the trail, the coach, a score, big tiles and a row of tools.
class LessonBoardPage : public LessonPage {
    Q_OBJECT

public:
    LessonBoardPage(Services& services, const to::Lesson& lesson, Color bottom, bool needsCoordinates);

protected:
    BoardView& board() const { return *m_board; }
    TrailCard& trail() const { return *m_trail; }
    ScoreCard& score() const { return *m_score; }

    Button* addTool(const QString& picture, const QString& word, const QString& description);
    void setTiles(const QList<Button*>& tiles);
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    BoardView* m_board;
    TrailCard* m_trail;
    QWidget* m_extras;
    ScoreCard* m_score;
    QBoxLayout* m_tiles;
    ToolRow* m_tools;
};

} // namespace rookling
