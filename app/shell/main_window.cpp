#include "shell/main_window.h"

#include "album/album_keeper.h"
#include "disk/data_folder.h"
#include "family/family.h"
#include "games/game_keeper.h"
#include "games/new_game.h"
#include "homework/homework_shelf.h"
#include "language/language_choice.h"
#include "pages/services.h"
#include "pages/shared/limit_guard.h"
#include "session/game_session.h"
#include "shell/application_menu.h"
#include "shell/hidden_item_views.h"
#include "shell/latin_shortcuts.h"
#include "shell/navigator.h"
#include "shell/notice_bar.h"
#include "shell/read_only_dialogs.h"
#include "shell/sticker_news.h"
#include "shell/time_watch.h"
#include "shell/window_placement.h"
#include "voice/narrator.h"
#include "widgets/announcer.h"
#include "widgets/gate.h"
#include "widgets/guide.h"
#include "widgets/press_filter.h"
#include "widgets/progress_sheet.h"
#include "widgets/tap_guard.h"

#include <QAccessibleWidget>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QOperatingSystemVersion>
#include <QShortcut>

namespace rookling {
namespace {

/// Qt calls a plain widget a filler even when it is a window, and screen readers pass over those.
QAccessibleInterface* makeWindowAccessible(const QString& /*className*/, QObject* object)
{
    auto* window = qobject_cast<MainWindow*>(object);
    return window ? new QAccessibleWidget(window, QAccessible::Window) : nullptr;
}

} // namespace

MainWindow::MainWindow(Services& services, const Variant* gameForTwo)
    : m_services(services), m_notices(new NoticeBar(services.folder, services.family, services.narrator)),
      m_navigator(new Navigator(services, this))
{
    QAccessible::installFactory(makeWindowAccessible);
    setWindowTitle("Rookling");
    new TapGuard(this);
    new PressFilter(this);
    new LatinShortcuts(this);
    new ReadOnlyDialogs(this);
    new HiddenItemViews(this);
    new Guide(this, services.narrator, services.family, services.pace);
    new TimeWatch(this, *m_navigator, services);
    new StickerNews(services, *m_navigator, this);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_notices);
    column->addWidget(m_navigator, 1);

    new QShortcut(QKeySequence::Quit, this, this, &QWidget::close);

    if (QOperatingSystemVersion::currentType() == QOperatingSystemVersion::MacOS) {
        connect(new ApplicationMenu(this), &ApplicationMenu::settingsRequested, this,
                [this] { m_navigator->visit(to::GrownUps{}); });
    }

    connect(m_navigator, &Navigator::noticeRaised, m_notices, &NoticeBar::addNotice);
    connect(&services.narrator, &Narrator::announced, new Announcer(this), &Announcer::announce);

    services.family.load();
    services.homework.load();
    services.keeper.restore();
    services.albums.searchSavedGames();
    followLanguage();
    new WindowPlacement(this, services.family);
    scaleFont();
    connect(&services.family, &Family::screenChanged, this, &MainWindow::scaleFont);
    connect(&services.language, &LanguageChoice::changed, this, [this] {
        followLanguage();
        m_navigator->rebuild();
    });
    connect(&services.folder, &DataFolder::restored, this, &MainWindow::followRestore);
    if (services.folder.access() == DataFolder::Access::ReadOnly) {
        m_notices->addNotice(tr(
            "Another Rookling is using these files and does not answer, so nothing will be saved here. Close both, and start again."));
    }

    if (gameForTwo) {
        startGameForTwo(*gameForTwo);
    } else if (services.family.isNew()) {
        m_navigator->visit(to::Welcome{});
    } else if (services.family.players().size() > 1) {
        services.limits.setAnyoneHere(false);
        m_navigator->visit(to::Home{});
    } else {
        const bool resumes =
            services.keeper.hasUnfinishedGame() && !services.limits.asksToSeat(services.session.record().seats);
        m_navigator->visit(resumes ? Destination(to::Board{}) : to::Home{});
    }
}

void MainWindow::startGameForTwo(const Variant& variant)
{
    m_services.family.settleIn();
    const Seats seats = seatsForTwo(m_services.family);
    m_services.limits.setAnyoneHere(true);
    m_services.limits.allow(seats);
    m_navigator->visit(to::Board{newGame(m_services.family, variant, seats, m_services.pace.chance.generate())});
}

void MainWindow::openFile(const QString& path)
{
    if (m_services.family.isNew() || !m_services.limits.isAnyoneHere()) { // A file skips the first question.
        m_services.family.settleIn();
        m_services.limits.setAnyoneHere(true);
        m_navigator->visit(to::Home{});
    }
    m_navigator->openFile(path);
}

void MainWindow::followLanguage()
{
    setLocale(QLocale());
    theme::useFontsFor(QLocale());
    if (m_services.narrator.isVoiceOn()) {
        m_services.narrator.warmUp();
    }
}

void MainWindow::followRestore(const QString& keptPath)
{
    m_services.family.load();
    m_services.homework.load();
    m_services.family.settleIn();
    m_services.keeper.restore();
    m_services.albums.searchSavedGames();
    emit m_services.family.screenChanged();
    m_navigator->rebuild();
    showMessage(this, tr("Everything is restored"),
                tr("What was here before is kept in this folder:") + u'\n' + QDir::toNativeSeparators(keptPath));
}

void MainWindow::scaleFont()
{
    QFont scaled = font();
    scaled.setPixelSize(theme::emFor(size(), m_services.family.settings().largerText));
    if (scaled != font()) {
        setFont(scaled);
    }
}

/// A page's focus proxy says where the focus starts. Qt's own Tab key would jump there too, past the page's header.
bool MainWindow::focusNextPrevChild(bool next)
{
    const auto step = next ? &QWidget::nextInFocusChain : &QWidget::previousInFocusChain;
    const QWidget* start = focusWidget() ? focusWidget() : this;
    for (QWidget* each = (start->*step)(); each != start; each = (each->*step)()) {
        if (!each->focusProxy() && (each->focusPolicy() & Qt::TabFocus) != 0 && each->isVisible() &&
            each->isEnabled()) {
            setAttribute(Qt::WA_KeyboardFocusChange);
            each->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
            return true;
        }
    }
    return false;
}

void MainWindow::paintEvent(QPaintEvent* /*event*/)
{
    if (!std::exchange(m_hasAppeared, true)) {
        QMetaObject::invokeMethod(this, &MainWindow::appeared, Qt::QueuedConnection);
    }
}

void MainWindow::resizeEvent(QResizeEvent* /*event*/)
{
    scaleFont();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    m_services.session.setPaused(m_services.session.isPaused() || m_services.session.isClockRunning());
    if (!m_mayLoseChanges && !m_services.folder.flush()) {
        event->ignore();
        warnOfUnsavedChanges();
    }
}

void MainWindow::warnOfUnsavedChanges()
{
    Sheet::dismissAll(this);
    auto* sheet = new Sheet(this, tr("Not everything is saved yet"));
    sheet->addText(tr(
        "The disk may be full or locked. Make some room, or save a backup to another disk on the grown-ups' page. If you quit now, the latest games and stars are lost."));
    sheet->startGrid(2, {11, 7});
    sheet->addChoice(art::named("icons/play"), tr("Stay open"))->setTint(theme::mintTint);
    sheet->addChoice(art::named("icons/lock"), tr("Quit anyway"), [this] {
        m_services.gate.ask(this, [this] {
            m_mayLoseChanges = true;
            close();
        });
    });
    sheet->setIntroduction(sheet->accessibleName() + u'\n' + tr("Please fetch a grown-up."));
    sheet->open();
}

} // namespace rookling
