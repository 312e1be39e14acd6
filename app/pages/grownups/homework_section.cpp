#include "pages/grownups/homework_section.h"

#include "coach/names.h"
#include "homework/homework_shelf.h"
#include "learning/progress_standing.h"
#include "pages/page.h"
#include "pages/services.h"
#include "pages/shared/homework_sheets.h"

#include <QBoxLayout>

namespace rookling {

HomeworkSection::HomeworkSection(Services& services, Page* page) : Section(services.family)
{
    addCard(
        tr("Homework"),
        tr("A teacher's file of puzzles becomes a set under Puzzles. You can also set up a position, and press Puzzle to give it to a child."),
        "art/homework");
    QBoxLayout* row = addRow();
    addAction(row, "icons/open", tr("Open a file"), [page] {
        emit page->visit(to::ChosenFile{.isPastGate = true});
    })->setTint(theme::mintTint);
    addAction(row, "icons/edit", tr("Set up a position"), [page] { emit page->goOn(to::Editor{}); });
    for (const HomeworkSet& set : services.homework.sets()) {
        addSet(services, page, set);
    }
}

void HomeworkSection::addSet(Services& services, Page* page, const HomeworkSet& set)
{
    const Chapter outline = set.outline();
    QStringList lines;
    for (const Player& player : family().players()) {
        if (set.playerIds.contains(player.id)) {
            const Standing here = standingAt(outline, family().progress(player.id), {});
            //: The last is a child's name.
            lines << tr("%5 has solved %L1 of %L2. Mistakes: %L3. Hints: %L4.")
                         .arg(here.finished)
                         .arg(here.total)
                         .arg(here.mistakes)
                         .arg(here.hints)
                         .arg(Names::of(player).name);
        }
    }
    addCard(set.title, lines.isEmpty() ? tr("No child has this set.") : lines.join(u'\n'));
    QBoxLayout* row = addRow();
    addAction(row, "icons/print", tr("Worksheet"), [page, set] {
        HomeworkSheets::print(page, set);
    })->setAccessibleDescription(set.title);
    addAction(row, "icons/more", tr("Give, replay or export"), [page, &services, set] {
        HomeworkSheets::showActions(page, services, set);
    })->setAccessibleDescription(set.title);
}

} // namespace rookling
