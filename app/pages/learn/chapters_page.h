#pragma once

#include "learning/progress_standing.h"
#include "pages/page.h"

namespace rookling {

/// What the journey and Puzzles share: an overview of chapters under the player's stars, and a celebration when she
/// comes back from one that is finished.
class ChaptersPage : public Page {
    Q_OBJECT

public:
    void resume(ActivityEnd end) override;

protected:
    explicit ChaptersPage(Services& services);

    virtual void showOverview() = 0;

    Standing standing(const Chapter& chapter) const;
    /// Shows `body` under a header with the player and all her stars.
    void present(const QString& title, QWidget* body);
    void celebrate(const QString& words);
    /// At `exerciseId`, or else where she left off.
    void open(const Chapter& chapter, const QString& exerciseId = {});
    /// `chapter` must last as long as this page.
    void open(const Chapter& chapter, const to::Lesson& step);

private:
    const Chapter* m_opened = nullptr;
};

} // namespace rookling
