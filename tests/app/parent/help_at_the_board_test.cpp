#include "app/driver.h"

namespace rookling::test {

class HelpAtTheBoardTest : public QObject {
    Q_OBJECT

    static void change(const Driver& app, const QString& name, const QString& control)
    {
        app.press("More");
        app.press("Help for " + name);
        app.passGate();
        app.press(control);
    }

private slots:
    void aSwitchShowsAtOnceAndOnlyForThatChild()
    {
        const Driver app;
        app.startGame("Standard Chess");
        app.drag("e2e4 e7e5 g1f3 g8f6");
        change(app, "Fox", "Mark my pieces in danger");
        QCOMPARE(namesOf(app.marks().endangered), "e4");
        app.press("Club rules");
        app.press("Back to the game");
        QVERIFY(app.marks().endangered.empty());
        QVERIFY(app.lacksButton("Hint"));
        QCOMPARE(app.session().help(Color::Black), HelpSettings());
    }

    void aPresetBringsEnPassantIntoTheGameThatIsBeingPlayed()
    {
        Driver app;
        app.setForChild("Fox", {"First steps", "Ask before a risky move"});
        app.startGame("Standard Chess");
        app.drag("e2e4 a7a6 e4e5 d7d5 e5d6");
        QCOMPARE(app.game().plyCount(), 4);
        change(app, "Fox", "Club rules");
        QVERIFY(app.lacks("This game keeps other rules"));
        app.press("Back to the game");
        app.restart();
        app.drag("e5d6");
        QVERIFY(app.shows("d6, white pawn") && app.shows("d5, empty"));
    }

    void aRuleThatWasUsedStaysUntilItsMoveIsTakenBack()
    {
        Driver app;
        app.startGame("Standard Chess");
        app.drag("e2e4 e7e5 g1f3 g8f6 f1e2 f8e7 e1g1");
        change(app, "Fox", "Castling");
        QVERIFY(app.shows("This game keeps other rules"));
        app.press("En passant");
        QCOMPARE(app.game().rules().switches, (Switches{.enPassant = false}));
        app.press("Back to the game");
        app.press("Oops");
        app.restart();
        QVERIFY(!app.game().rules().switches.castling);
        QCOMPARE(app.game().plyCount(), 6);
        QVERIFY(app.lacksButton("Redo"));
    }

    void aRuleNeverEndsAGame()
    {
        const Driver app;
        app.startFrom("k7/P7/K7/8/6p1/6P1/7P/8 w - -");
        app.drag("h2h4"); // Black's only move is to take it en passant.
        change(app, "Owl", "En passant");
        QVERIFY(!app.game().isOver());
        QVERIFY(app.game().rules().switches.enPassant);
    }
};

ROOKLING_TEST(HelpAtTheBoardTest)

} // namespace rookling::test

#include "help_at_the_board_test.moc"
