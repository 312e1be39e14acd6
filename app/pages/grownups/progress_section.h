#pragma once

#include "pages/grownups/games_report.h"
#include "pages/grownups/lessons_report.h"
#include "pages/shared/section.h"

namespace rookling {

class HomeworkShelf;

/// What one player could try next, what is hard and what is mastered, and how far she has got.
class ProgressSection : public Section {
    Q_OBJECT

public:
    ProgressSection(Family& family, const Player& player, const HomeworkShelf& homework);

private:
    void addFigures(const Player& player, const LessonsReport& report);
    void addHard(const Player& player, const QList<GamesReport::Line>& mistakes,
                 const QList<LessonsReport::Finding>& hard);
    void addHomework(const Player& player, const HomeworkShelf& homework);
    void addLines(const QList<GamesReport::Line>& lines);
};

} // namespace rookling
