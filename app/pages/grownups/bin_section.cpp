#include "pages/grownups/bin_section.h"

#include "disk/data_folder.h"
#include "games/game_keeper.h"
#include "homework/homework_set.h"
#include "homework/homework_shelf.h"
#include "pages/services.h"
#include "pages/shared/game_card.h"
#include "widgets/label.h"
#include "widgets/progress_sheet.h"

#include <QBoxLayout>

namespace rookling {

BinSection::BinSection(Services& services)
    : Section(services.family), m_services(services), m_reading(services.folder.diskThread())
{
    addCard(tr("Bin"),
            tr("Deleted games, homework and removed players stay here until you empty the bin.") + u' ' +
                tr("So does a game as it was before Oops took back its ending or many moves."),
            "icons/remove");
    m_reading.start([&folder = services.folder](const StopFlag&) { return bin::items(folder); },
                    [this](const QList<BinItem>& items) { showItems(items); });
}

void BinSection::showItems(const QList<BinItem>& items)
{
    if (items.isEmpty()) {
        addNote(tr("The bin is empty."));
        return;
    }
    Button* all = Button::pill("icons/undo", tr("Bring everything back"), this, [this, items] { bringBack(items); });
    all->setTint(theme::mintTint);
    QBoxLayout* row = addRow();
    row->addWidget(all);
    row->addWidget(Button::pill("icons/remove", tr("Empty the bin"), this, &BinSection::askToEmpty));
    addItems(items);
}

void BinSection::addItems(const QList<BinItem>& items)
{
    constexpr qsizetype mostAtOnce = 30;
    for (const BinItem& item : items.mid(0, mostAtOnce)) {
        Persona shown{item.files.firstKey(), "icons/warning"};
        if (const std::optional<Player> player = family().playerIn(item)) {
            shown = Names::of(*player);
        } else if (const std::optional<HomeworkSet> set = HomeworkShelf::setIn(item)) {
            shown = {set->title, "art/homework"};
        } else if (const std::optional<GameRecord> record = SavedGames::gameIn(item)) {
            shown = {GameCard::of(*record, family()).spoken(), "art/small-board"};
        }
        const QString day = locale().toString(item.deleted.toLocalTime().date(), QLocale::ShortFormat);
        Button* back = Button::pill("icons/undo", tr("Bring it back"), this, [this, item] { bringBack({item}); });
        back->setAccessibleDescription(shown.name);
        auto* line = new QWidget;
        auto* row = new QHBoxLayout(line);
        row->addWidget(new PictureView(art::named(shown.picture), 2.4));
        row->addWidget(new Label(shown.name + u'\n' + tr("It went into the bin on %1.").arg(day)), 1);
        row->addWidget(back);
        addWidget(line);
    }
    if (items.size() > mostAtOnce) {
        auto* more = new Button(Button::Shape::Pill, "icons/more", tr("Show older ones"));
        connect(more, &Button::clicked, this, [this, more, rest = items.mid(mostAtOnce)] {
            more->hide();
            addItems(rest);
        });
        addWidget(more);
    }
}

void BinSection::bringBack(const QList<BinItem>& items)
{
    m_services.keeper.forgetRemoved();
    bool allFitted = true;
    for (const BinItem& item : items) {
        allFitted = family().bringBack(item) && allFitted;
        m_services.homework.takeBack(item);
        if (const std::optional<GameRecord> record = SavedGames::gameIn(item)) {
            m_services.keeper.noteResult(*record);
        }
    }
    if (!allFitted) {
        showMessage(this, tr("There is no room for this player"),
                    tr("A family can have eight players. Remove another one first."));
    }
    emit binChanged();
}

void BinSection::askToEmpty()
{
    auto* sheet = new Sheet(this, tr("Empty the bin?"));
    sheet->addText(tr("Everything in it will be gone for good."));
    sheet->startGrid(2, {10, 7});
    sheet->addGreenChoice("icons/no", tr("Not now"));
    sheet->addChoice("icons/remove", tr("Yes, empty it"), [this] {
        m_services.keeper.forgetRemoved();
        m_services.folder.diskThread()->start([&folder = m_services.folder] { bin::empty(folder); });
        emit binChanged();
    });
    sheet->open();
}

} // namespace rookling
