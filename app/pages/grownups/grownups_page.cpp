#include "pages/grownups/grownups_page.h"

#include "homework/homework_shelf.h"
#include "pages/grownups/backup_section.h"
#include "pages/grownups/bin_section.h"
#include "pages/grownups/homework_section.h"
#include "pages/grownups/language_section.h"
#include "pages/grownups/limits_section.h"
#include "pages/grownups/link_section.h"
#include "pages/grownups/players_section.h"
#include "pages/grownups/print_section.h"
#include "pages/grownups/progress_section.h"
#include "pages/grownups/rules_section.h"
#include "pages/grownups/screen_section.h"
#include "pages/services.h"
#include "session/pace.h"
#include "widgets/label.h"
#include "widgets/wrapping_row.h"

#include <QButtonGroup>
#include <QLineEdit>
#include <QScrollArea>

namespace rookling {

GrownUpsPage::GrownUpsPage(Services& services, int tab)
    : Page(services), m_tabRow(new WrappingRow), m_tabs(new QButtonGroup(this)), m_scroller(new SectionScroller),
      m_playerId(services.family.activePlayer().id)
{
    setForGrownUps();
    QBoxLayout* column = addColumn();
    addHeader(column, tr("Grown-ups"))->addWidget(new Label(tr("Changes are saved at once."), Label::Role::Note));
    column->addLayout(m_tabRow);

    Family& family = services.family;
    for (const Player& each : QList(family.players())) {
        family.changePlayer(each.id, [](Player& player) { player.wasLost = false; });
    }
    addPlayerTab("icons/people", tr("Players"),
                 [&family](const QString& id) { return new PlayersSection(family, id); });
    addPlayerTab("icons/progress", tr("Progress"),
                 [&family](const QString& id) { return new ProgressSection(family, id); });
    addTab("art/homework", tr("Homework"), [this] { return makeHomeworkSection(); });
    addPlayerTab("icons/rules", tr("Rules"), [&family](const QString& id) { return new RulesSection(family, id); });
    addPlayerTab("art/hourglass", tr("Limits"),
                 [&services](const QString& id) { return new LimitsSection(services.family, id, services.playTimer); });
    addTab("icons/computers", tr("Network"), [&family] { return new LinkSection(family); });
    addTab("icons/screen", tr("Screen and sound"),
           [&services] { return new ScreenSection(services.family, services.narrator, services.speaker); });
    addPlayerTab("icons/print", tr("Print"), [&services](const QString& id) {
        return new PrintSection(services.family, id, services.pace.chance.generate64());
    });
    addTab("icons/backup", tr("Backup"), [&services] { return new BackupSection(services.family, services.folder); });
    addTab("icons/remove", tr("Bin"), [this] { return makeBinSection(); });
    addTab("icons/language", tr("Language"),
           [&services] { return new LanguageSection(services.family, services.language); });

    column->addWidget(m_scroller, 1);
    setFocusProxy(m_tabs->button(tab));
    m_tabs->button(tab)->setChecked(true);
}

int GrownUpsPage::tab() const
{
    return m_tabs->checkedId();
}

void GrownUpsPage::addTab(const QString& picture, const QString& word, const std::function<QWidget*()>& makeSection)
{
    auto* tab = new Button(Button::Shape::Tool, picture, word);
    tab->setCheckable(true);
    m_tabs->addButton(tab, m_tabRow->count());
    m_tabRow->addWidget(tab, 1);
    connect(tab, &Button::toggled, this, [this, makeSection](bool checked) {
        if (checked) {
            showSection(makeSection());
        }
    });
}

void GrownUpsPage::addPlayerTab(const QString& picture, const QString& word, const MakeOwnSection& makeSection)
{
    addTab(picture, word, [this, makeSection] { return makeForChosenPlayer(makeSection); });
}

QWidget* GrownUpsPage::makeForChosenPlayer(const MakeOwnSection& makeSection)
{
    const Family& family = services().family;
    PlayerSection* section = makeSection(family.findPlayer(m_playerId) ? m_playerId : family.activePlayer().id);
    connect(section, &PlayerSection::playerChosen, this, [this, makeSection](const QString& id, bool isNew) {
        m_playerId = id;
        showSection(makeForChosenPlayer(makeSection));
        QWidget* name = isNew ? m_scroller->widget()->findChild<QLineEdit*>() : nullptr;
        (name != nullptr ? name : m_scroller->widget())->setFocus();
    });
    return section;
}

QWidget* GrownUpsPage::makeHomeworkSection()
{
    auto* section = new HomeworkSection(services(), this);
    connect(
        &services().homework, &HomeworkShelf::changed, section, [this] { showSection(makeHomeworkSection()); },
        Qt::SingleShotConnection);
    return section;
}

QWidget* GrownUpsPage::makeBinSection()
{
    auto* section = new BinSection(services());
    connect(section, &BinSection::binChanged, this, [this] { showSection(makeBinSection()); });
    return section;
}

void GrownUpsPage::showSection(QWidget* section)
{
    // The old section may be in the middle of one of its own signals.
    if (QWidget* old = m_scroller->takeWidget()) {
        old->setParent(this);
        old->deleteLater();
    }
    m_scroller->setWidget(section);
}

} // namespace rookling
