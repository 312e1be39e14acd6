#pragma once

#include "pages/learn/chapters_page.h"

namespace rookling {

/// The path from the first story to a first game: the map, and at each stop a story, a demonstration and exercises.
class LearnPage : public ChaptersPage {
    Q_OBJECT

public:
    explicit LearnPage(Services& services);

private:
    void showOverview() final;
    void openStop(const ChapterEntry& stop);
    void showStory();
    void showDemonstration();
    void showExercise();
    void offerGames();

    /// The exercise that the open stop has reached, among those that the family's switches allow.
    qsizetype m_index = 0;
};

} // namespace rookling
