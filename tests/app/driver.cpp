#include "app/driver.h"

#include "app/app_texts.h"
#include "board/piece_names.h"
#include "coach/coach_card.h"
#include "coach/names.h"
#include "content/variants.h"
#include "games/new_game.h"
#include "pages/grownups/grownups_page.h"
#include "pages/home/home_page.h"
#include "pages/home/who_page.h"
#include "pages/shared/terms_panel.h"
#include "session/background_job.h"
#include "widgets/gate.h"
#include "widgets/tap_guard.h"

#include <QAccessible>
#include <QApplication>
#include <QWindow>
#include <QXmlStreamReader>

namespace rookling::test {
namespace {

void collectText(QAccessibleInterface* object, QStringList& lines)
{
    if (object != nullptr && object->state().invisible == 0 && object->role() != QAccessible::Notification) {
        lines << object->text(QAccessible::Name) << object->text(QAccessible::Description);
        for (int index = 0; index < object->childCount(); ++index) {
            collectText(object->child(index), lines);
        }
    }
}

/// An English text and its translations, of which each context may have its own.
QStringList wordsFor(const QString& english, const QString& language)
{
    static QHash<QString, QMultiHash<QString, QString>> languages;
    if (!languages.contains(language)) {
        QMultiHash<QString, QString>& texts = languages[language];
        QFile file(ROOKLING_SOURCE_DIR "/translations/rookling_" + language + ".ts");
        QXmlStreamReader xml(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
        for (QString source; !xml.atEnd(); xml.readNext()) {
            if (xml.isStartElement() && xml.name() == u"source") {
                source = xml.readElementText();
            } else if (xml.isStartElement() && xml.name() == u"translation") {
                texts.insert(source, xml.readElementText(QXmlStreamReader::SkipChildElements));
            }
        }
    }
    return languages[language].values(english) << english;
}

/// Lets a move be judged, layouts settle and closed things go, as they would before a person's next step.
void settle()
{
    if (promptThreads()->activeThreadCount() > 0) {
        promptThreads()->waitForDone();
    }
    QCoreApplication::sendPostedEvents();
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void requireText(bool appHasIt, const QString& words)
{
    QVERIFY2(appHasIt, qPrintable("The app has no such text, so it could never be showing: " + words));
}

/// Gives each pointer event another time, and leaves its points alone.
class TimeSwap : public QObject {
public:
    explicit TimeSwap(std::function<quint64(quint64)> swap) : m_swap(std::move(swap)) {}

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (auto* pointer = event->isPointerEvent() ? static_cast<QInputEvent*>(event) : nullptr) {
            pointer->QInputEvent::setTimestamp(m_swap(pointer->timestamp()));
        }
        return false;
    }

private:
    std::function<quint64(quint64)> m_swap;
};

} // namespace

Driver::Driver(LanguageWishes wishes, Welcome welcome) : m_wishes(std::move(wishes))
{
    start();
    if (welcome == Welcome::Skipped) {
        press("Skip");
    }
}

Driver::~Driver() = default;

void Driver::start()
{
    m_services = makeServices({.dataPath = dataPath(),
                               .languages = m_wishes,
                               .clock = [this] { return m_now; },
                               .pace = {.friendsReply = {},
                                        .lessonReply = {},
                                        .demonstrationStep = {},
                                        .beforeCelebration = std::chrono::milliseconds(50),
                                        .chance = QRandomGenerator(++m_starts)}});
    m_services->picturesPath = m_folder.filePath("Pictures");
    m_window = std::make_unique<MainWindow>(*m_services);
    m_window->show();
    m_window->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
}

void Driver::restart(const std::function<void()>& meanwhile)
{
    restartToFirstScreen(meanwhile);
    if (visible<WhoPage>().isEmpty()) {
        return;
    }
    QTest::mouseClick(visible<WhoPage>().constFirst()->focusProxy(), Qt::LeftButton);
    settle();
    if (m_services->keeper.hasUnfinishedGame() && button("Keep playing") != nullptr) {
        press("Keep playing");
    }
    if (button("Yes, we are both here") != nullptr) {
        press("Yes, we are both here");
    }
}

void Driver::restartToFirstScreen(const std::function<void()>& meanwhile)
{
    m_window.reset();
    m_services.reset();
    if (meanwhile) {
        meanwhile();
    }
    start();
}

QAbstractButton* Driver::button(const QString& name) const
{
    const QStringList words = wordsFor(name, m_services->language.inUse());
    for (QAbstractButton* each : visible<QAbstractButton>()) {
        const auto fits = [own = each->accessibleName()](const QString& word) {
            return own == word || (own.startsWith(word) && QStringView(u",、，،").contains(own[word.size()]));
        };
        if (each->isEnabled() && std::any_of(words.begin(), words.end(), fits)) {
            return each;
        }
    }
    return nullptr;
}

void Driver::press(const QString& name) const
{
    settle();
    QAbstractButton* found = button(name);
    if (!found) {
        endTest("There is no button to press called " + name + " among:\n" + shownText());
    }
    QTest::mouseClick(found, Qt::LeftButton);
    settle();
}

void Driver::tapTwice(QPoint place, const SecondTap& second) const
{
    static QPointingDevice* const touchScreen = QTest::createTouchDevice();
    QWindow* window = m_window->windowHandle();
    // Qt Test stamps touches with the real time, and Qt loses track of a touch whose time has changed. So only the
    // guard sees them by the mouse's clock, which tests control. The filter that is installed last runs first.
    quint64 realTime = 0;
    TimeSwap toTestClock([&realTime](quint64 time) {
        realTime = time;
        return static_cast<quint64>(QTest::lastMouseTimestamp);
    });
    TimeSwap toRealTime([&realTime](quint64 /*time*/) { return realTime; });
    window->installEventFilter(&toRealTime);
    window->installEventFilter(m_window->findChild<TapGuard*>());
    window->installEventFilter(&toTestClock);
    const auto tap = [&](QPoint point, int time) {
        QTest::lastMouseTimestamp = time;
        if (second.byTouch) {
            QTest::touchEvent(window, touchScreen).press(0, point);
            QTest::touchEvent(window, touchScreen).release(0, point);
        } else {
            QTest::mouseClick(window, Qt::LeftButton, {}, point);
        }
        settle();
    };
    const int start = QTest::lastMouseTimestamp;
    tap(place, start);
    tap(place + second.slip, start + second.millisecondsLater);
    QTest::lastMouseTimestamp += QTest::mouseDoubleClickInterval;
}

void Driver::key(Qt::Key key, Qt::KeyboardModifiers modifiers) const
{
    QTest::keyClick(m_window->windowHandle(), key, modifiers);
    settle();
}

QString Driver::shownText() const
{
    QStringList lines;
    collectText(QAccessible::queryAccessibleInterface(m_window.get()), lines);
    lines.removeAll(QString());
    return lines.join(u'\n');
}

bool Driver::lacks(const QString& words) const
{
    requireText(isInAppTexts(words), words);
    return !shows(words);
}

bool Driver::lacksButton(const QString& name) const
{
    requireText(isAppText(name), name);
    return button(name) == nullptr;
}

Remark Driver::remark() const
{
    const QList<CoachCard*> cards = visible<CoachCard>();
    return cards.isEmpty() ? Remark() : cards.first()->remark();
}

BoardView& Driver::board() const
{
    const QList<BoardView*> boards = visible<BoardView>();
    if (boards.isEmpty()) {
        endTest("No board is showing, only:\n" + shownText());
    }
    return *boards.first();
}

QPoint Driver::pointOf(const QString& squareName) const
{
    return board().boardGeometry().rectOf(square(squareName)).center().toPoint();
}

void Driver::click(const QString& squareName) const
{
    QTest::mouseClick(&board(), Qt::LeftButton, {}, pointOf(squareName));
    settle();
}

void Driver::drag(const QString& moves) const
{
    for (const QString& move : moves.split(u' ', Qt::SkipEmptyParts)) {
        BoardView* view = &board();
        const QPoint target = pointOf(move.mid(2, 2));
        QTest::mousePress(view, Qt::LeftButton, {}, pointOf(move.left(2)));
        QTest::mouseMove(view, target);
        QTest::mouseRelease(view, Qt::LeftButton, {}, target);
        settle();
        if (const std::optional<PieceType> promotion = request(move).promotion) {
            press(PieceNames::title(*promotion));
        }
    }
}

void Driver::startGame(const QString& name) const
{
    press(name);
    press("Someone beside me");
    if (const Player* partner = m_services->family.findPlayer(seatsForTwo(m_services->family)[Color::Black].playerId)) {
        press(Names::of(*partner).name);
    } else {
        press("Just play");
    }
    // Left alone, they would change colours after each game.
    if (const auto panels = visible<TermsPanel>();
        !panels.isEmpty() && panels.first()->record().sideOf(m_services->family.activePlayer().id) == Color::Black) {
        press("Swap colours");
    }
    playIfAsked();
}

void Driver::startGame(const QString& name, const QString& friendName) const
{
    press(name);
    press(friendName);
    playIfAsked();
}

void Driver::playIfAsked() const
{
    if (!visible<TermsPanel>().isEmpty()) {
        press("Play");
    }
}

void Driver::carryOverClocks() const
{
    Family& family = m_services->family;
    family.changeSettings([](Settings& settings) { settings.clocks = true; });
    for (const Player& each : QList(family.players())) {
        family.changePlayer(each.id, [](Player& player) { player.handicap.minutes = 10; });
    }
}

void Driver::startFrom(const QString& fen, const QString& variantId) const
{
    Variant variant = *findVariant(variantId);
    variant.start = positionOf(fen, variant.rules);
    m_window->startGameForTwo(variant);
    settle();
}

void Driver::goHome() const
{
    if (visible<HomePage>().isEmpty()) {
        press("Home");
    }
}

QString Driver::readGate() const
{
    const QString question = "Enter these numbers: ";
    for (qsizetype tries = Translations::codes().size(); tries > 0 && !shows(question); --tries) {
        QTest::mouseClick(visible<GateSheet>().constLast()->findChild<Button*>("globe"), Qt::LeftButton);
    }
    for (int typed = 0; typed < 3; ++typed) {
        QTest::keyClick(visible<GateSheet>().constLast(), Qt::Key_Backspace);
    }
    const QStringList numbers{"one", "two", "three", "four", "five", "six", "seven", "eight", "nine"};
    QString digits;
    for (const QString& word : shownText().section(question, 1, 1).section(u'.', 0, 0).split(", ")) {
        digits += QString::number(numbers.indexOf(word) + 1);
    }
    return digits;
}

void Driver::passGate() const
{
    for (const QChar digit : readGate()) {
        press(digit);
    }
}

void Driver::openGrownUps(const QString& tab) const
{
    goHome();
    press("Grown-ups");
    passGate();
    if (!tab.isEmpty()) {
        press(tab);
    }
}

void Driver::openChild(const QString& name) const
{
    if (visible<GrownUpsPage>().isEmpty()) {
        openGrownUps();
    }
    press("Children");
    press(name);
    press("Single switches");
}

void Driver::setAndRestart(const QString& tab, const QStringList& controls)
{
    openGrownUps(tab);
    pressAndRestart(controls);
}

void Driver::setForChild(const QString& name, const QStringList& controls)
{
    openChild(name);
    pressAndRestart(controls);
}

void Driver::pressAndRestart(const QStringList& controls)
{
    for (const QString& control : controls) {
        press(control);
    }
    restart();
    goHome();
}

} // namespace rookling::test
