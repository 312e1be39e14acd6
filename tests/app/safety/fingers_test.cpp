#include "app/games/games_driver.h"
#include "voice/narrator.h"
#include "widgets/sheet.h"

#include <QInputDevice>
#include <QListView>
#include <QMouseEvent>
#include <QPointingDevice>
#include <QScrollArea>
#include <QScrollBar>
#include <QSignalSpy>
#include <QWindow>

namespace rookling::test {

/// Touch screens, and hands that do not keep to the left button. All events come in as the platform's own would.
class FingersTest : public QObject {
    Q_OBJECT

    /// One finger along `way`. On Linux, Qt makes a mouse of a touch that nothing takes. Windows makes one of every
    /// touch: it presses where the finger came down, once that has moved or lifted.
    static void touch(const Driver& app, const QList<QPoint>& way, bool asWindows)
    {
        using Capability = QInputDevice::Capability;
        static QPointingDevice* const plain = QTest::createTouchDevice();
        static QPointingDevice* const emulating = QTest::createTouchDevice(
            QInputDevice::DeviceType::TouchScreen, Capability::Position | Capability::MouseEmulation);
        QPointingDevice* screen = asWindows ? emulating : plain;
        QWindow* window = app.window().windowHandle();
        const auto mouse = [&](QEvent::Type type, QPoint point) {
            QMouseEvent event(type, point, point, window->mapToGlobal(point),
                              type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                              type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, {},
                              Qt::MouseEventSynthesizedBySystem, screen);
            if (asWindows) {
                QCoreApplication::sendEvent(window, &event);
            }
        };
        QTest::touchEvent(window, screen).press(0, way.first());
        for (qsizetype step = 1; step < way.size(); ++step) {
            QTest::qWait(10);
            QTest::touchEvent(window, screen).move(0, way[step]);
            if (step == 1) {
                mouse(QEvent::MouseButtonPress, way.first());
            }
            mouse(QEvent::MouseMove, way[step]);
        }
        QTest::touchEvent(window, screen).release(0, way.last());
        if (way.size() == 1) {
            mouse(QEvent::MouseButtonPress, way.first());
        }
        mouse(QEvent::MouseButtonRelease, way.last());
        QCoreApplication::processEvents();
    }

    static QPoint inWindow(const Driver& app, const QString& square)
    {
        return app.board().mapTo(&app.window(), app.pointOf(square));
    }
    static QPoint middleOf(const QWidget* widget) { return widget->mapTo(widget->window(), widget->rect().center()); }

    static QList<QPoint> swipeFrom(QPoint start)
    {
        QList<QPoint> way;
        for (int up = 0; up <= 80; up += 10) {
            way << start - QPoint(0, up);
        }
        return way;
    }

    static void addSystems()
    {
        QTest::addColumn<bool>("asWindows");
        QTest::newRow("Linux") << false;
        QTest::newRow("Windows") << true;
    }

private slots:
    void tapThenTapMovesAPiece_data() { addSystems(); }
    void tapThenTapMovesAPiece()
    {
        QFETCH(const bool, asWindows);
        const GamesDriver app;
        app.startGame("Standard Chess");
        for (const char* square : {"e2", "e4", "g8", "f6"}) {
            touch(app, {inWindow(app, square)}, asWindows);
        }
        touch(app, {inWindow(app, "d2"), inWindow(app, "d3"), inWindow(app, "d4")}, asWindows);
        QCOMPARE(app.moves(), "e2e4 g8f6 d2d4");
        touch(app, {middleOf(app.button("Oops"))}, asWindows);
        QCOMPARE(app.moves(), "e2e4 g8f6");
    }

    void aSwipeFlipsNoSwitchButATapDoes_data() { addSystems(); }
    void aSwipeFlipsNoSwitchButATapDoes()
    {
        QFETCH(const bool, asWindows);
        const GamesDriver app;
        app.openChild("Fox");
        QAbstractButton* help = app.button("Mark free captures");
        QScrollArea* area = app.visible<QScrollArea>().constFirst();
        area->ensureWidgetVisible(help, 0, 150);
        touch(app, {middleOf(help)}, asWindows);
        QVERIFY(app.services().family.activePlayer().help.freeCaptures);
        const Player before = app.services().family.activePlayer();
        const int scrolled = area->verticalScrollBar()->value();
        touch(app, swipeFrom(middleOf(help)), asWindows);
        QTRY_VERIFY(area->verticalScrollBar()->value() > scrolled);
        QVERIFY(app.services().family.activePlayer().help == before.help);
    }

    void quickTapsOnAPageThatScrollsAllCount_data() { addSystems(); }
    void quickTapsOnAPageThatScrollsAllCount()
    {
        QFETCH(const bool, asWindows);
        const GamesDriver app;
        app.openChild("Fox");
        QAbstractButton* help = app.button("Mark free captures");
        app.visible<QScrollArea>().constFirst()->ensureWidgetVisible(help, 0, 150);
        for (const bool isOn : {true, false, true, false}) {
            QTest::qWait(10);
            touch(app, {middleOf(help)}, asWindows);
            QCOMPARE(app.services().family.activePlayer().help.freeCaptures, isOn);
        }
    }

    void aSwipeOpensNoGameButATapDoes_data() { addSystems(); }
    void aSwipeOpensNoGameButATapDoes()
    {
        QFETCH(const bool, asWindows);
        const GamesDriver app;
        for (int count = 0; count < 30; ++count) {
            app.services().games.save({.id = newGameId(), .variantId = "standard", .game = gameOf(startFen, "e2e4")});
        }
        app.openMyGames();
        const QPoint card = app.list().viewport()->mapTo(
            &app.window(), app.list().visualRect(app.list().model()->index(7, 0)).center());
        touch(app, {card}, asWindows);
        QVERIFY(app.button("Study"));
        app.key(Qt::Key_Escape);
        touch(app, swipeFrom(card), asWindows);
        QTRY_VERIFY(app.list().verticalScrollBar()->value() > 0);
        QVERIFY(app.visible<Sheet>().isEmpty());
    }

    void anyButtonWorksAsTheLeftOne_data()
    {
        QTest::addColumn<Qt::MouseButton>("button");
        QTest::newRow("right") << Qt::RightButton;
        QTest::newRow("middle") << Qt::MiddleButton;
        QTest::newRow("back") << Qt::BackButton;
    }

    void anyButtonWorksAsTheLeftOne()
    {
        QFETCH(const Qt::MouseButton, button);
        const GamesDriver app;
        QWindow* window = app.window().windowHandle();
        for (const char* name : {"Standard Chess", "Someone beside me", "Just play", "Play"}) {
            QTest::mouseClick(window, button, {}, middleOf(app.button(name)));
            GamesDriver::waitForWork();
        }
        QTest::mouseClick(window, button, {}, inWindow(app, "e2"));
        QTest::mouseClick(window, button, {}, inWindow(app, "e4"));
        // A second button in the middle of a drag changes nothing, whichever comes up first.
        QTest::mousePress(window, button, {}, inWindow(app, "e7"));
        QTest::mouseMove(window, inWindow(app, "e6"));
        QTest::mousePress(window, Qt::LeftButton, {}, inWindow(app, "e6"));
        QTest::mouseRelease(window, button, {}, inWindow(app, "e6"));
        QTest::mouseMove(window, inWindow(app, "e5"));
        QTest::mouseRelease(window, Qt::LeftButton, {}, inWindow(app, "e5"));
        QCOMPARE(app.moves(), "e2e4 e7e5");
    }

    void touchMoveTakesTheRightMove_data()
    {
        QTest::addColumn<QString>("clicks");
        for (const char* clicks : {"e2 g1 e2 e4", "e2 g1 e4", "e2 e2 e4", "e2 e5 e2 e4", "e2 e5 g1 e2 e4"}) {
            QTest::newRow(clicks) << clicks;
        }
    }

    void touchMoveTakesTheRightMove()
    {
        QFETCH(const QString, clicks);
        const GamesDriver app;
        app.services().family.changePlayer("first", [](Player& player) { player.help.touchMove = true; });
        app.startGame("Standard Chess");
        for (const QString& square : clicks.split(u' ')) {
            app.click(square);
        }
        QCOMPARE(app.moves(), "e2e4");
    }

    void theCoachCanSpeakThoughTheSystemReportsAScreenReader()
    {
        GamesDriver app;
        app.openGrownUps("This computer");
        QVERIFY(app.lacksButton("Speak anyway"));
        app.services().narrator.setScreenReaderOn(true);
        QVERIFY(app.shows("says that a screen reader is running"));
        app.press("Speak anyway");
        app.restart();
        app.services().narrator.setScreenReaderOn(true);
        const QSignalSpy said(&app.services().narrator, &Narrator::said);
        app.press("Standard Chess");
        QVERIFY(!said.isEmpty());
    }
};

ROOKLING_TEST(FingersTest)

} // namespace rookling::test

#include "fingers_test.moc"
