#include "app/driver.h"

#include <QSpinBox>

namespace rookling::test {

class ClockTest : public QObject {
    Q_OBJECT

    /// Fox has one minute and five seconds a move; Owl has the usual ten minutes.
    void setClocks(Driver& app)
    {
        app.carryOverClocks();
        app.services().family.changePlayer("first", [](Player& player) { player.handicap = {{}, 1, 5}; });
        app.restart();
        takeOverTime(app);
    }

    /// The only time that passes for the game's clocks is what a test lets pass.
    void takeOverTime(const Driver& app)
    {
        app.session().stopwatch().setClock([this] { return m_now; });
    }

    void letSecondsPass(const Driver& app, int seconds)
    {
        for (int second = 0; second < seconds; ++second) {
            m_now.steady += std::chrono::seconds(1);
            m_now.wall += std::chrono::seconds(1);
            app.session().stopwatch().tick();
        }
    }

    static int secondsLeft(const Driver& app, Color color)
    {
        return static_cast<int>(app.session().record().clock->remaining[color].count() / 1000);
    }

    Stopwatch::Reading m_now;

private slots:
    void offByDefault()
    {
        const Driver app;
        app.startGame("Standard Chess");
        app.drag("e2e4");
        QVERIFY(!app.session().isClockRunning());
        QVERIFY(app.lacks("The clock shows"));
    }

    void eachSideHasItsOwnTimeAndCanLoseOnIt()
    {
        Driver app;
        setClocks(app);
        app.startGame("Standard Chess");
        letSecondsPass(app, 30);
        QVERIFY(app.shows("The clock shows 1:00."));
        QVERIFY(app.shows("The clock shows 10:00."));
        app.drag("e2e4");
        QVERIFY(app.shows("The clock shows 1:05."));
        app.drag("e7e5");
        letSecondsPass(app, 65);
        QVERIFY(app.shows("Owl wins!"));
        QVERIFY(app.shows("Fox ran out of time."));
        app.press("Oops");
        QVERIFY(app.shows("The clock shows 1:05."));
        QVERIFY(app.button("Go on"));
    }

    void aQuestionStopsTheClockAndOutlastsAQuickReply()
    {
        Driver app;
        setClocks(app);
        app.services().family.changePlayer("first", [](Player& player) { player.take(Preset::FirstSteps); });
        app.startGame("Standard Chess");
        app.drag("f2f3 e7e5");
        app.click("g2");
        app.click("g4");
        QTRY_VERIFY(app.shows("Are you sure?"));
        letSecondsPass(app, 100);
        app.drag("d8h4");
        QVERIFY(app.shows("Are you sure?"));
        QCOMPARE(secondsLeft(app, Color::White), 65);
        app.click("b1");
        letSecondsPass(app, 5);
        QCOMPARE(secondsLeft(app, Color::White), 60);
    }

    void aSheetAndTheWishForATakeBackStopTheClock()
    {
        Driver app;
        setClocks(app);
        app.services().family.changePlayer("first", [](Player& player) { player.help.takeBacks = Allowance::Three; });
        app.startGame("Standard Chess");
        app.drag("e2e4 e7e5");
        for (const char* step : {"More", "Keep playing", "Oops", "Fox", "No"}) {
            app.press(step);
            letSecondsPass(app, 10);
        }
        QCOMPARE(secondsLeft(app, Color::White), 65 - 2 * 10);
    }

    void onlyOneSideMayHaveAClock()
    {
        Driver app;
        for (const char* name : {"Standard Chess", "Someone beside me", "Owl", "No clock", "Each their own",
                                 "Owl: 3 minutes", "Done", "Play"}) {
            app.press(name);
        }
        app.restart();
        takeOverTime(app);
        app.drag("e2e4 e7e5");
        letSecondsPass(app, 200);
        QCOMPARE(app.shownText().count("The clock shows"), 1);
        QVERIFY(app.shows("The clock shows 3:00."));
        app.drag("g1f3");
        letSecondsPass(app, 180);
        QVERIFY(app.shows("Owl ran out of time."));
    }

    void timeAgainstTooLittleMaterialIsExplained()
    {
        Driver app;
        setClocks(app);
        app.startFrom("7k/8/8/8/8/8/P7/K7 b - -");
        app.drag("h8g8");
        letSecondsPass(app, 60);
        QVERIFY(app.shows("It's a draw!"));
        QVERIFY(app.shows("too few pieces"));
        app.startFrom("6bk/8/8/8/8/8/7P/K7 b - -");
        app.drag("h8g7");
        letSecondsPass(app, 60);
        QVERIFY(app.shows("Owl wins!"));
        QVERIFY(app.shows("Even one small piece"));
    }

    void oopsAndRedoGiveNoTimeBack()
    {
        Driver app;
        setClocks(app);
        app.startGame("Standard Chess");
        app.drag("e2e4 e7e5");
        letSecondsPass(app, 20);
        app.press("Oops");
        app.press("Oops");
        app.press("Yes, take it back");
        letSecondsPass(app, 7);
        app.press("Redo");
        app.press("Redo");
        QCOMPARE(secondsLeft(app, Color::White), 65 - 20 - 7);
    }

    void pauseSleepAndRestartCostNoTime()
    {
        Driver app;
        setClocks(app);
        app.startGame("Standard Chess");
        app.drag("e2e4 e7e5");
        letSecondsPass(app, 26);
        app.press("Pause");
        letSecondsPass(app, 100);
        app.press("Go on");
        m_now.wall += std::chrono::hours(8); // In sleep, the steady clock may stand still.
        app.session().stopwatch().tick();
        QCOMPARE(secondsLeft(app, Color::White), 39);
        app.press("Go on");
        letSecondsPass(app, 12);
        app.restart();
        QCOMPARE(secondsLeft(app, Color::White), 27);
        QVERIFY(!app.session().isClockRunning());
        QVERIFY(app.button("Go on"));
    }
};

ROOKLING_TEST(ClockTest)

} // namespace rookling::test

#include "clock_test.moc"
