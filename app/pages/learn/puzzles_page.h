#pragma once

#include "pages/learn/chapters_page.h"

namespace rookling {

/// The themed sets of puzzles. Within a set, a missed puzzle comes round again.
class PuzzlesPage : public ChaptersPage {
    Q_OBJECT

public:
    explicit PuzzlesPage(Services& services);

private:
    void showOverview() final;
    void openSet(const ChapterEntry& set);
    void showPuzzleAfter(const QString& justSeen);

    /// Whether the open set had nothing left to do, and is being played again from its start.
    bool m_replaying = false;
};

} // namespace rookling
