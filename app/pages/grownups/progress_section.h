#pragma once

#include "learning/progress_standing.h"
#include "pages/grownups/games_report.h"
#include "pages/grownups/player_section.h"

namespace rookling {

/// How far one player has got, what to try next, what is hard and what is mastered.
class ProgressSection : public PlayerSection {
    Q_OBJECT

public:
    ProgressSection(Family& family, const QString& playerId);

private:
    struct Finding {
        const Chapter* chapter = nullptr;
        Standing standing;
    };

    void addFigures(const Progress& progress, const Standing& lessons, const Standing& puzzles);
    void addHard(const QList<GamesReport::Line>& mistakes, const QList<Finding>& hard);
    void addLines(const QList<GamesReport::Line>& lines);
    void addLine(const QString& picture, const QString& words);
    static QString nameOf(const Chapter& chapter);
    static QStringList advice(const Player& player, const Progress& progress, const QList<Finding>& hard);
};

} // namespace rookling
