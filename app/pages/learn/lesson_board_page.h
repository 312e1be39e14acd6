#pragma once

#include "pages/learn/lesson_page.h"

namespace rookling {

class BoardView;
class ScoreCard;
class ToolRow;
class TrailCard;

/// A lesson's page around a board: the trail, the coach, a score, big tiles and a row of tools. On the journey, and for
/// a child who has the picture table, it stands in a land.
class LessonBoardPage : public LessonPage {
    Q_OBJECT

public:
    LessonBoardPage(Services& services, const to::Lesson& lesson, Color bottom, bool needsCoordinates);

protected:
    BoardView& board() const { return *m_board; }
    TrailCard& trail() const { return *m_trail; }
    ScoreCard& score() const { return *m_score; }
    ToolRow& tools() const { return *m_tools; }
    bool isInALand() const { return m_land != nullptr; }

    Button* addTool(const QString& picture, const QString& word, const QString& description);
    void setTiles(const QList<Button*>& tiles);
    /// One green tile, which is the next step.
    void showTile(Button* tile);
    void showNextTile();
    /// Puts a widget under the tiles.
    void addExtra(QWidget* widget);
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    const Land* m_land;
    BoardView* m_board;
    TrailCard* m_trail;
    QWidget* m_extras;
    ScoreCard* m_score;
    QWidget* m_tileRoom;
    QBoxLayout* m_tiles;
    ToolRow* m_tools;
};

} // namespace rookling
