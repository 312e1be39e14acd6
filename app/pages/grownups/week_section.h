#pragma once

#include "pages/grownups/lessons_report.h"
#include "pages/shared/section.h"

namespace rookling {

class GamesReport;
class Page;

/// A card for each child: what she played in the last seven days, what she can do, what is hard, and one next thing.
class WeekSection : public Section {
    Q_OBJECT

public:
    WeekSection(Services& services, Page* page);

signals:
    /// Her own page is asked for. She may have just been added.
    void childChosen(const QString& id, bool isNew);

private:
    void addChild(const Player& player);
    void addHeading(const Player& player);
    void addAbilities(const LessonsReport& lessons, const GamesReport& games);
    void addHelp(const Player& player);
    void addNextThing(const Player& player, const LessonsReport::Suggestion& next);
    QBoxLayout* addPoint(const QString& picture, const QString& title, const QString& words);

    Services& m_services;
    Page* m_page;
};

} // namespace rookling
