#pragma once

#include "pages/learn/chapters_page.h"

namespace rookling {

class TileGrid;

/// Her homework, the mixed set, and the themed sets of puzzles. Within a set, a missed puzzle comes round again.
class PuzzlesPage : public ChaptersPage {
    Q_OBJECT

public:
    explicit PuzzlesPage(Services& services);

private:
    void showOverview() final;
    /// Null if no puzzle from her own games is due.
    Button* makeOwnTile();
    Button* makeMixedTile();
    /// Gives the one that the hand points at.
    Button* addPickedTiles(TileGrid& grid);
    Button* makeSetTile(const Chapter& set);
    void addTabs(QBoxLayout* row);

    /// Her own puzzles, or the round of the mixed set, that was opened last.
    Chapter m_dealt;
    bool m_showsAdvanced = false;
};

} // namespace rookling
