#include "pages/grownups/grownups_page.h"

#include "coach/names.h"
#include "homework/homework_shelf.h"
#include "pages/grownups/backup_section.h"
#include "pages/grownups/bin_section.h"
#include "pages/grownups/child_section.h"
#include "pages/grownups/computer_sections.h"
#include "pages/grownups/homework_section.h"
#include "pages/grownups/limits_section.h"
#include "pages/grownups/print_section.h"
#include "pages/grownups/progress_section.h"
#include "pages/grownups/screen_section.h"
#include "pages/grownups/week_section.h"
#include "pages/services.h"
#include "session/pace.h"
#include "widgets/label.h"
#include "widgets/layouts.h"
#include "widgets/wrapping_row.h"

#include <QButtonGroup>
#include <QLineEdit>
#include <QScrollArea>

namespace rookling {

namespace {

/// The page stays scrolled as it is.
void replaceSection(QWidget* old, QWidget* fresh)
{
    delete old->parentWidget()->layout()->replaceWidget(old, fresh);
    old->hide();
    old->deleteLater();
}

} // namespace

GrownUpsPage::GrownUpsPage(Services& services, int tab)
    : Page(services), m_tabRow(new WrappingRow), m_tabs(new QButtonGroup(this)), m_pinned(new QHBoxLayout),
      m_scroller(new SectionScroller)
{
    setForGrownUps();
    QBoxLayout* column = addColumn();
    addHeader(column, tr("Grown-ups"))->addWidget(new Label(tr("Changes are saved at once."), Label::Role::Note));
    column->addLayout(m_tabRow);
    column->addLayout(m_pinned);

    Family& family = services.family;
    for (const Player& each : QList(family.players())) {
        family.changePlayer(each.id, [](Player& player) { player.wasLost = false; });
    }
    const Button* children = addTab("icons/people", tr("Children"), [this] { showFamily(); });
    connect(children, &Button::clicked, this, [this] {
        if (m_pinned->count() > 0) {
            showFamily();
        }
    });
    addTab("icons/print", tr("Print"), [this, &services, &family] {
        const QString id = family.findPlayer(m_playerId) != nullptr ? m_playerId : family.activePlayer().id;
        showSections({new PrintSection(family, id, services.pace.chance.generate64())});
    });
    // The language comes first, for a grown-up who cannot read the rest.
    addTab("icons/screen", tr("This computer"), [this, &services, &family] {
        showSections({new LanguageSection(family, services.language),
                      new ScreenSection(family, services.narrator, services.speaker), new TallySection(family),
                      new LinkSection(family), new GateSection(family)});
    });
    //: The tab with the backup and the bin.
    addTab("icons/backup", tr("Data"), [this, &services, &family] {
        showSections({new BackupSection(family, services.folder), makeBinSection()});
    });
    column->addWidget(m_scroller, 1);
    setFocusProxy(m_tabs->button(tab));
    m_tabs->button(tab)->setChecked(true);
}

int GrownUpsPage::tab() const
{
    return m_tabs->checkedId();
}

Button* GrownUpsPage::addTab(const QString& picture, const QString& word, const std::function<void()>& show)
{
    auto* tab = new Button(Button::Shape::Pill, picture, word);
    tab->setCheckable(true);
    m_tabs->addButton(tab, m_tabRow->count());
    m_tabRow->addWidget(tab, 1);
    connect(tab, &Button::toggled, this, [show](bool checked) {
        if (checked) {
            show();
        }
    });
    return tab;
}

void GrownUpsPage::showFamily()
{
    auto* week = new WeekSection(services(), this);
    connect(week, &WeekSection::childChosen, this, &GrownUpsPage::showChild);
    showSections({week, makeHomeworkSection()});
}

void GrownUpsPage::showChild(const QString& id, bool isNew)
{
    Family& family = services().family;
    m_playerId = id;
    auto* child = new ChildSection(family, id);
    connect(child, &ChildSection::playerRemoved, this, &GrownUpsPage::showFamily);
    showSections({child, new LimitsSection(family, id, services().playTimer),
                  new ProgressSection(family, *family.findPlayer(id), services().homework)});
    pinName(id);
    if (isNew) {
        child->findChild<QLineEdit*>()->setFocus();
    }
}

void GrownUpsPage::pinName(const QString& id)
{
    Button* back = Button::pill("icons/back", tr("All children"), this, &GrownUpsPage::showFamily);
    auto* face = new PictureView({}, 2.8);
    auto* name = new Label({}, Label::Role::Heading);
    name->setObjectName("pinnedName");
    const auto show = [&family = services().family, id, face, name] {
        if (const Player* player = family.findPlayer(id)) {
            face->setPicture(art::named(Names::of(*player).picture));
            name->setText(Names::of(*player).name);
        }
    };
    show();
    connect(&services().family, &Family::appearanceChanged, name, show);
    m_pinned->addWidget(back);
    m_pinned->addWidget(face);
    m_pinned->addWidget(name, 1);
    setTabOrder(m_tabs->buttons().constLast(), back);
    back->setFocus();
}

QWidget* GrownUpsPage::makeHomeworkSection()
{
    auto* section = new HomeworkSection(services(), this);
    connect(
        &services().homework, &HomeworkShelf::changed, section,
        [this, section] { replaceSection(section, makeHomeworkSection()); }, Qt::SingleShotConnection);
    return section;
}

QWidget* GrownUpsPage::makeBinSection()
{
    auto* section = new BinSection(services());
    connect(section, &BinSection::binChanged, this, [this, section] { replaceSection(section, makeBinSection()); });
    return section;
}

void GrownUpsPage::showSections(const QList<QWidget*>& sections)
{
    m_tabs->checkedButton()->setFocus();
    clearLayout(m_pinned);
    // An old section may be in the middle of one of its own signals.
    if (QWidget* old = m_scroller->takeWidget()) {
        old->setParent(this);
        old->deleteLater();
    }
    auto* all = new QWidget;
    QBoxLayout* column = layouts::fillWithColumn(all);
    column->setSpacing(12);
    for (QWidget* section : sections) {
        column->addWidget(section);
    }
    column->addStretch(1);
    m_scroller->setWidget(all);
}

} // namespace rookling
