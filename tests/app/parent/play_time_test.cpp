#include "app/learn/learner.h"
#include "family/play_timer.h"
#include "pages/goodbye/goodbye_page.h"
#include "pages/goodbye/last_minutes_sheet.h"
#include "pages/home/home_page.h"
#include "shell/time_watch.h"
#include "voice/narrator.h"

#include <QSignalSpy>
#include <QSpinBox>

namespace rookling::test {

class PlayTimeTest : public QObject {
    Q_OBJECT

    using Minutes = std::chrono::minutes;
    using Seconds = std::chrono::seconds;

    static void limit(const Driver& app, const QString& id, int minutes)
    {
        app.services().family.changePlayer(id, [minutes](Player& player) { player.playTime.dailyMinutes = minutes; });
    }

    /// A key that does nothing is pressed every half minute.
    static void playFor(Driver& app, Seconds time)
    {
        for (; time.count() > 0; time -= Seconds(30)) {
            app.now().steady += std::min(time, Seconds(30));
            app.key(Qt::Key_Shift);
            if (app.button("All right") != nullptr) {
                app.press("All right");
            }
        }
    }

    static int secondsOf(const Driver& app, const QString& id = "first")
    {
        return app.services().playTimer.playTime(id).secondsPlayed;
    }
    static bool saysGoodbye(const Driver& app) { return !app.visible<GoodbyePage>().isEmpty(); }
    static QTimer& alarmOf(const Driver& app) { return *app.window().findChild<TimeWatch*>()->findChild<QTimer*>(); }

private slots:
    void aGrownUpSetsALimitForOneChild()
    {
        Driver app;
        playFor(app, Minutes(2));
        app.openChild("Fox");
        app.press("Limit the play time");
        QTest::keyClick(app.visible<QSpinBox>().constFirst(), Qt::Key_Down);
        QVERIFY(app.shows("Minutes played today: 2. Minutes left: 27."));
        app.openChild("Owl");
        QVERIFY(!app.button("Limit the play time")->isChecked());
        app.restart();
        QCOMPARE(app.services().family.findPlayer("first")->playTime.dailyMinutes, 29);
        app.setForChild("Fox", {"Limit the play time"});
        QVERIFY(!app.services().family.findPlayer("first")->hasTimeLimit());
    }

    void theCoachWarnsOnceThenSavesTheGameAndSaysGoodbye()
    {
        Driver app;
        app.services().narrator.setVoiceOn(true);
        limit(app, "first", 10);
        app.startGame("Standard Chess", "Pip");
        app.drag("e2e4");
        QTRY_COMPARE(app.game().plyCount(), 2);
        const QSignalSpy said(&app.services().narrator, &Narrator::said);
        const auto timesSaid = [&said](const QString& words) {
            return std::ranges::count_if(said,
                                         [&](const QVariantList& each) { return each[0].toString().contains(words); });
        };
        playFor(app, Minutes(7) - Seconds(1));
        QCOMPARE(timesSaid("getting sleepy, Fox"), 0);
        playFor(app, Minutes(3));
        QCOMPARE(timesSaid("getting sleepy, Fox"), 1);
        QVERIFY(!saysGoodbye(app));
        playFor(app, Seconds(1));
        QCOMPARE(timesSaid("See you tomorrow! The game is saved."), 1);
        app.press("Bye-bye");
        QVERIFY(!app.window().isVisible());

        app.restart();
        QVERIFY(saysGoodbye(app));
        app.restart([&app] { app.now().day = app.now().day.addDays(1); });
        QCOMPARE(app.game().plyCount(), 2);
        app.drag("e7e5");
        QCOMPARE(app.game().plyCount(), 2);
    }

    void anExerciseMayBeFinished()
    {
        Learner app;
        app.stopMotion();
        limit(app, "first", 5);
        app.openStop("rook");
        playFor(app, Minutes(6));
        const QString id = app.exerciseId();
        QVERIFY(!id.isEmpty());
        app.solve();
        QVERIFY(!saysGoodbye(app));
        app.press("Next");
        QVERIFY(saysGoodbye(app));
        QCOMPARE(app.record(id).stars, 3);
    }

    void butNotForEver()
    {
        Learner app;
        limit(app, "first", 5);
        app.openStop("rook");
        playFor(app, Minutes(5) + TimeWatch::graceTime);
        QVERIFY(saysGoodbye(app));
    }

    void aGameWithAPersonGetsAFewMinutesToEnd()
    {
        Driver app;
        limit(app, "first", 5);
        app.startGame("Standard Chess");
        app.drag("e2e4");
        playFor(app, Minutes(5) + TimeWatch::graceTime - Seconds(1));
        QVERIFY(!saysGoodbye(app));
        playFor(app, Seconds(1));
        QVERIFY(saysGoodbye(app));
    }

    void theGateGivesMoreTimeForTodayAlone()
    {
        Driver app;
        limit(app, "first", 5);
        app.startGame("Standard Chess", "Pip");
        playFor(app, Minutes(5));
        app.press("More time");
        QVERIFY(app.lacksButton("15 minutes"));
        app.passGate();
        app.press("15 minutes");
        app.drag("e2e4");
        app.restart();
        playFor(app, Minutes(15) - Seconds(1));
        QVERIFY(!saysGoodbye(app));
        playFor(app, Seconds(1));
        QVERIFY(saysGoodbye(app));

        app.now().day = app.now().day.addDays(1);
        app.key(Qt::Key_Shift);
        QVERIFY(!saysGoodbye(app));
        playFor(app, Minutes(5));
        QVERIFY(saysGoodbye(app));
    }

    void turningTheClockBackGivesNothing()
    {
        Driver app;
        limit(app, "first", 5);
        playFor(app, Minutes(4));
        app.restart([&app] { app.now().day = app.now().day.addDays(-1); });
        playFor(app, Minutes(1));
        QVERIFY(saysGoodbye(app));
        app.restart([&app] { app.now().day = app.now().day.addDays(1); });
        QVERIFY(saysGoodbye(app));
    }

    void theGateMendsADateThatWasFarAhead()
    {
        Driver app;
        limit(app, "first", 5);
        app.now().day = app.now().day.addYears(9);
        playFor(app, Minutes(5));
        app.now().day = app.now().day.addYears(-9);
        app.press("More time");
        app.passGate();
        app.press("5 minutes");
        app.now().day = app.now().day.addDays(1);
        QCOMPARE(secondsOf(app), 0);
    }

    void aSiblingStillHasHerTurn()
    {
        Driver app;
        limit(app, "first", 5);
        playFor(app, Minutes(5));
        app.press("Owl");
        app.press("Close");
        QVERIFY(saysGoodbye(app));
        app.press("Owl");
        app.passGate();
        QVERIFY(app.shows("Hello, Owl!"));

        app.startGame("Standard Chess");
        QVERIFY(app.shows("That is all the chess for today, Fox."));
        app.press("Home");
        QVERIFY(app.visible<HomePage>().constFirst()->nextStep().widget != app.button("Keep playing"));
        app.startGame("Standard Chess", "Pip");
        QVERIFY(app.button("Owl, playing White"));
    }

    void timeCountsForEveryoneSeatedWithOrWithoutALimit()
    {
        Driver app;
        playFor(app, Minutes(1));
        app.startGame("Standard Chess");
        playFor(app, Minutes(2));
        app.restart([&app] { app.now().day = app.now().day.addDays(1); });
        playFor(app, Minutes(1));
        app.restart();
        QCOMPARE(secondsOf(app), 60);
        QCOMPARE(app.services().family.findPlayer("first")->playTime.totalSeconds, 240);
        QCOMPARE(app.services().family.findPlayer("second")->playTime.totalSeconds, 180);
    }

    void timeStandsWhileAsleepMinimisedOrWithTheGrownUps()
    {
        Driver app;
        app.now().steady += std::chrono::hours(2);
        playFor(app, Seconds(1));
        QCOMPARE(secondsOf(app), 0);

        app.window().showMinimized();
        app.now().steady += Minutes(1);
        app.window().showNormal();
        QCOMPARE(secondsOf(app), 0);

        app.openGrownUps();
        playFor(app, Minutes(1));
        app.goHome();
        playFor(app, Seconds(7));
        QCOMPARE(secondsOf(app), 7);
    }

    void nothingRunsAtRestAndLittleIsWritten()
    {
        Driver app;
        const auto saved = [&app] { return app.services().family.activePlayer().playTime.secondsPlayed; };
        playFor(app, Minutes(5) - Seconds(1));
        QVERIFY(!alarmOf(app).isActive());
        QCOMPARE(saved(), 0);
        playFor(app, Seconds(1));
        QCOMPARE(saved(), 300);

        limit(app, "first", 30);
        playFor(app, Seconds(90));
        QVERIFY(!alarmOf(app).isActive());
        QCOMPARE(saved(), 360);
    }

    void theEndComesWithoutAPress()
    {
        Driver app;
        limit(app, "first", 5);
        playFor(app, Minutes(5) - Seconds(1));
        app.now().steady += std::chrono::milliseconds(800);
        app.key(Qt::Key_Shift);
        QVERIFY(alarmOf(app).isActive());
        app.now().steady += std::chrono::milliseconds(200);
        QTRY_VERIFY(saysGoodbye(app));
        QTRY_VERIFY(!alarmOf(app).isActive());
    }

    void theWarningStopsAChessClock()
    {
        Driver app;
        limit(app, "first", 5);
        app.carryOverClocks();
        app.startGame("Standard Chess");
        app.drag("e2e4 e7e5");
        app.now().steady += Minutes(2);
        app.key(Qt::Key_Shift);
        QVERIFY(!app.session().isClockRunning());
        app.press("All right");
        QVERIFY(app.session().isClockRunning());
    }

    void theWarningWaitsForAPieceInTheHand()
    {
        Driver app;
        limit(app, "first", 5);
        app.startGame("Standard Chess");
        const auto inWindow = [&app](const char* name) { return app.board().mapTo(&app.window(), app.pointOf(name)); };
        app.now().steady += Minutes(2);
        QTest::mousePress(app.window().windowHandle(), Qt::LeftButton, {}, inWindow("e2"));
        QTest::mouseMove(app.window().windowHandle(), inWindow("e4"));
        QCoreApplication::processEvents();
        QVERIFY(app.visible<LastMinutesSheet>().isEmpty());
        QTest::mouseRelease(app.window().windowHandle(), Qt::LeftButton, {}, inWindow("e4"));
        QTRY_COMPARE(app.visible<LastMinutesSheet>().size(), 1);
        QCOMPARE(app.game().plyCount(), 1);
    }
};

ROOKLING_TEST(PlayTimeTest)

} // namespace rookling::test

#include "play_time_test.moc"
