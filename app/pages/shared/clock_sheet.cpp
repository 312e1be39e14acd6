#include "pages/shared/clock_sheet.h"

#include "coach/words/evening_remarks.h"
#include "table/evening_pictures.h"

#include <QButtonGroup>

namespace rookling {
namespace {

/// The usual ones, and any other that was carried over.
QList<TimeControl> timesWith(const ClockSheet::Clocks& clocks)
{
    using namespace std::chrono_literals;
    QList<TimeControl> times{{}, {3min}, {5min}, {10min}, {15min, 10s}};
    for (const TimeControl& own : clocks.values) {
        if (!times.contains(own)) {
            times << own;
        }
    }
    return times;
}

} // namespace

ClockSheet::ClockSheet(QWidget* owner, const ByColor<Persona>& players, const Clocks& clocks, const Choose& choose,
                       bool forEach)
    : Sheet(owner, tr("How much time?")), m_clocks(clocks)
{
    const QList<TimeControl> times = timesWith(clocks);
    addText(tr("Whoever runs out of time loses."));
    if (!forEach && clocks[Color::White] == clocks[Color::Black]) {
        startGrid(static_cast<int>(times.size()), {6.5, 8});
        for (const TimeControl& time : times) {
            addChoice(clockPicture(time), EveningRemarks::nameOf(time), [choose, time] {
                choose({{time, time}});
            })->setTint(time == clocks[Color::White] ? theme::litTint : theme::plainTint);
        }
        addPill("icons/people", tr("Each their own"), [=] { new ClockSheet(owner, players, clocks, choose, true); });
        open();
        return;
    }
    for (const Color color : allColors) {
        auto* group = new QButtonGroup(this);
        addText(players[color].name);
        startGrid(static_cast<int>(times.size()), {6.5, 7});
        for (const TimeControl& time : times) {
            Button* tile = addTile(clockPicture(time), EveningRemarks::nameOf(time));
            //: A player's name, and a time on the clock.
            tile->setAccessibleName(tr("%1: %2").arg(players[color].name, EveningRemarks::nameOf(time)));
            tile->setCornerPicture(players[color].picture);
            tile->makeCheckable(time == clocks[color]);
            group->addButton(tile);
            connect(tile, &Button::clicked, this, [this, color, time, choose] {
                m_clocks[color] = time;
                choose(m_clocks);
            });
        }
    }
    introduceWithName(tr("Tap a clock for each of you, and then the tick."));
    open(addGreenPill("icons/yes", tr("Done")));
}

} // namespace rookling
