#include "app/driver.h"
#include "coach/names.h"
#include "voice/narrator.h"

#include <QSignalSpy>

#include <cmath>
#include <random>

namespace rookling::test {

class TallyTest : public QObject {
    Q_OBJECT

    static Color colorOf(const Driver& app, const QString& picture)
    {
        return app.session().record().seats[Color::White].picture == picture ? Color::White : Color::Black;
    }

    /// The loser gives up on her own turn, and the next game begins.
    static void lose(const Driver& app, const QString& picture, int games = 1)
    {
        for (int game = 0; game < games; ++game) {
            app.drag(colorOf(app, picture) == Color::White ? "e2e4 e7e5" : "e2e4");
            app.press("Give up");
            app.press(Names::ofPicture(picture).name + " gives up");
            app.press("Play again");
            app.press("Play");
        }
    }

private slots:
    void itShowsAtTheStartAndTheEndForThatPairOnly()
    {
        Driver app;
        app.startGame("Standard Chess");
        QVERIFY(app.remark().banner);
        app.drag("f2f3");
        QVERIFY(!app.remark().banner);
        const QSignalSpy said(&app.services().narrator, &Narrator::said);
        app.drag("e7e5 g2g4 d8h4");
        QVERIFY(app.shows("Wins so far: Fox 0, Owl 1."));
        QVERIFY(said.last().first().toString().contains("Wins so far"));
        app.press("Play again");
        QVERIFY(app.shows("Wins so far: Fox 0, Owl 1."));
        app.press("Play");
        QVERIFY(app.shows("Wins so far: Fox 0, Owl 1."));
        for (const char* name : {"More", "Draw", "Yes, a draw", "Play again", "Play"}) {
            app.press(name);
        }
        app.restart();
        QVERIFY(app.shows("Wins so far: Fox 0, Owl 1. Draws: 1."));

        for (const char* name : {"Home", "Standard Chess", "Someone beside me", "Cat", "Play"}) {
            app.press(name);
        }
        QVERIFY(app.lacks("Wins so far"));
        lose(app, "cat");
        QVERIFY(app.shows("Wins so far: Fox 1, Cat 0."));
        app.goHome();
        app.startGame("Standard Chess", "Pip");
        QVERIFY(!app.remark().banner);
    }

    void anotherEndingOfTheSameGameTakesThePlaceOfTheFirst()
    {
        const Driver app;
        app.startGame("Standard Chess");
        app.drag("f2f3 e7e5 g2g4 d8h4");
        app.press("Oops");
        app.press("Give up");
        app.press("Owl gives up");
        QVERIFY(app.shows("Wins so far: Fox 1, Owl 0."));
    }

    void theCoachProposesAStepAndEasesIt()
    {
        Driver app;
        const auto owlsTokens = [&app] { return app.session().record().terms.tokens[colorOf(app, "owl")]; };
        app.startGame("Standard Chess");
        lose(app, "owl");
        QCOMPARE(owlsTokens(), 0);
        lose(app, "owl");
        QCOMPARE(owlsTokens(), 1);
        lose(app, "owl");
        app.restart();
        app.goHome();
        app.startGame("Standard Chess");
        QCOMPARE(owlsTokens(), 2);

        app.session().resign(colorOf(app, "fox"));
        QTest::qWait(1);
        app.press("Play again");
        QVERIFY(app.shows("Owl won! Shall we try a little less help?"));
        QVERIFY(app.button("1 token")->isChecked());
        app.press("Play");
        lose(app, "fox");
        QVERIFY(app.session().record().terms == Terms());
    }

    void aParentSwitchesEachOff_data()
    {
        QTest::addColumn<QString>("control");
        QTest::addColumn<bool>("tally");
        QTest::newRow("tally") << "Keep a tally" << false;
        QTest::newRow("proposals") << "Let the coach propose fair games" << true;
    }

    void aParentSwitchesEachOff()
    {
        QFETCH(const QString, control);
        QFETCH(const bool, tally);
        Driver app;
        app.setAndRestart("This computer", {control});
        app.startGame("Standard Chess");
        lose(app, "owl", 2);
        QCOMPARE(app.shows("Wins so far"), tally);
        QCOMPARE(static_cast<bool>(app.remark().banner), tally);
        QCOMPARE(app.session().record().terms == Terms(), tally);
    }
};

ROOKLING_TEST(TallyTest)

} // namespace rookling::test

#include "tally_test.moc"
