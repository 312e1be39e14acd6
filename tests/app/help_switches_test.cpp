#include "app/driver.h"
#include "voice/narrator.h"

#include <QSignalSpy>

namespace rookling::test {

class HelpSwitchesTest : public QObject {
    Q_OBJECT

    // Each switch is set for Fox, who plays White, and must leave Owl's help alone.
private slots:
    void legalMoves()
    {
        Driver app;
        app.setForChild("Fox", {"Show legal moves"});
        app.startGame("Standard Chess");
        app.click("e2");
        QVERIFY(app.board().scene().quietTargets.empty());
        app.click("e4");
        app.click("e7");
        QCOMPARE(namesOf(app.board().scene().quietTargets), "e5 e6");
    }

    void danger()
    {
        Driver app;
        app.setForChild("Fox", {"Mark my pieces in danger"});
        app.startGame("Standard Chess");
        app.drag("e2e4 e7e5 g1f3");
        QVERIFY(app.marks().endangered.empty());
        app.drag("g8f6");
        QCOMPARE(namesOf(app.marks().endangered), "e4");
        QVERIFY(app.marks().prizes.empty());
    }

    void freeCaptures()
    {
        Driver app;
        app.setForChild("Fox", {"Mark free captures"});
        app.startGame("Standard Chess");
        app.drag("e2e4 g8f6 d2d3 f6d5");
        QTRY_COMPARE(namesOf(app.marks().prizes), "d5");
        app.drag("a2a3");
        QVERIFY(app.marks().prizes.empty());
    }

    void kingWarning()
    {
        Driver app;
        app.setForChild("Fox", {"Warn when my king can be taken"});
        app.startGame("Capture the King");
        app.drag("e2e4 f7f6 d1h5");
        QVERIFY(app.remark().quiet);
        QVERIFY(app.marks() == BoardMarks());
        app.drag("e7e5 d2d4 f8b4");
        QCOMPARE(app.remark().title, "Look out!");
        QCOMPARE(namesOf(app.marks().startled), "e1");
        QVERIFY(!app.shownText().contains("check", Qt::CaseInsensitive));
    }

    void askFirst()
    {
        Driver app;
        app.setForChild("Fox", {"Ask before a risky move"});
        app.startGame("Standard Chess");
        app.drag("e2e4 g8f6 d1h5");
        QVERIFY(app.shows("your queen could be taken"));
        app.press("Think again");
        QCOMPARE(app.game().plyCount(), 2);
        app.drag("d1g4"); // One question a turn.
        QCOMPARE(app.game().plyCount(), 3);

        app.startFrom("7k/8/6K1/8/8/8/8/5Q2 w - -");
        app.drag("f1f7");
        QVERIFY(app.shows("stalemate"));
        QVERIFY(!app.game().isOver());
        app.press("Play it");
        QVERIFY(app.game().isOver());
    }

    void threeTakeBacksLastThroughARestart()
    {
        Driver app;
        app.setForChild("Fox", {"Take-backs: Three"});
        app.startGame("Standard Chess");
        for (int time = 0; time < 3; ++time) {
            app.drag("e2e4");
            app.press("Oops");
            app.press("Fox");
        }
        app.restart();
        app.drag("e2e4");
        QVERIFY(app.lacksButton("Oops"));
        app.key(Qt::Key_Z, Qt::ControlModifier);
        app.drag("e7e5");
        app.press("Oops");
        QVERIFY(app.lacksButton("Fox"));
        app.press("Owl");
        QCOMPARE(app.game().plyCount(), 1);
    }

    void noTakeBacksAndNoHints()
    {
        Driver app;
        app.setForChild("Fox", {"Take-backs: None", "Hints: None"});
        app.startGame("Standard Chess");
        QVERIFY(app.lacksButton("Hint"));
        app.drag("e2e4");
        QVERIFY(app.lacksButton("Oops"));
        QVERIFY(app.button("Hint"));
    }

    void aHintsLineIsShownAndTheBoardPutBack()
    {
        const Driver app;
        app.startFrom("6k1/p7/2p1r1bp/3p2p1/8/1PP3BP/P4P2/4RK2 b - -");
        const Position real = app.game().position();
        app.press("Hint");
        QTRY_COMPARE(app.remark().title, "Look at this piece.");
        app.press("Hint");
        QVERIFY(app.shows("In the end you win the rook."));
        app.services().pace.demonstrationStep = std::chrono::milliseconds(150);
        app.press("Show me");
        QTRY_VERIFY(app.shows("e1, black rook"));
        QVERIFY(app.game().position() == real);
        QTRY_VERIFY(app.board().snapshot().position == real);
        app.drag("g6d3");
        QCOMPARE(app.game().plyCount(), 1);
    }

    void alwaysQueen()
    {
        Driver app;
        app.setForChild("Fox", {"Always promote to a queen"});
        app.startFrom("8/P6k/8/8/8/8/1K5p/8 w - -");
        app.drag("a7a8 h2h1");
        QVERIFY(app.shows("a8, white queen"));
        QVERIFY(app.button("Knight"));
    }

    void touchMove()
    {
        Driver app;
        app.setForChild("Fox", {"Touch-move"});
        app.startGame("Standard Chess");
        app.click("a1"); // It cannot move, so it does not bind.
        app.click("g1");
        app.drag("e2e4");
        QCOMPARE(app.remark().title, "Touch it, move it!");
        app.click("f3");
        app.click("g8");
        app.drag("e7e5");
        QCOMPARE(namesOf(app.game().moves()), "e7e5 g1f3");
    }

    void readAloud()
    {
        Driver app;
        app.setForChild("Fox", {"Read aloud"});
        app.setForChild("Owl", {"Read aloud"});
        app.startGame("Standard Chess");
        const QSignalSpy said(&app.services().narrator, &Narrator::said);
        app.drag("g1g3 e2e4 g8g6");
        QCOMPARE(said.size(), 0);
        QVERIFY(app.button("Turn the voice on"));
    }

    void presetsSetEverySwitch()
    {
        Driver app;
        app.setForChild("Fox", {"First steps"});
        app.setForChild("Owl", {"Club rules"});
        app.startGame("Standard Chess");
        QCOMPARE(app.session().help(Color::White), firstStepsHelp);
        QCOMPARE(app.session().help(Color::Black), clubRulesHelp);
        app.openChild("Fox");
        app.press("Learning");
        QVERIFY(app.button("Mark my pieces in danger")->isChecked());
        QVERIFY(!app.button("Ask before a risky move")->isChecked());
        app.press("Ask before a risky move");
        QVERIFY(!app.button("Learning")->isChecked());
    }
};

ROOKLING_TEST(HelpSwitchesTest)

} // namespace rookling::test

#include "help_switches_test.moc"
