#include "app/learn/learner.h"
#include "learning/journey_progress.h"
#include "pages/home/home_page.h"
#include "rules/random.h"

namespace rookling::test {

/// How a new child is placed, what her home has, and how she gets back when that was too far.
class WelcomeTest : public QObject {
    Q_OBJECT

    static QString stopOf(const Learner& app) { return journeyOf(app.services().family, app.child()).here().id; }

    static QString tilesOf(const Learner& app)
    {
        QStringList names{"My journey",   "Playground", "Capture the King", "Standard Chess",
                          "Little games", "Puzzles",    "My games",         "Rule book"};
        names.removeIf([&app](const QString& name) { return app.lacksButton(name); });
        return names.join(", ");
    }

private slots:
    void whatSheCanDoSetsHelpRulesAndWhereToBegin_data()
    {
        QTest::addColumn<int>("solved");
        QTest::addColumn<Preset>("preset");
        QTest::addColumn<QString>("begin");
        QTest::newRow("nothing") << 0 << Preset::FirstSteps << "rook";
        QTest::newRow("a knight's move") << 1 << Preset::Learning << "pawn-race";
        QTest::newRow("a mate") << 2 << Preset::Learning << "setup";
        QTest::newRow("castling") << 3 << Preset::MovesOnly << "values";
    }

    void whatSheCanDoSetsHelpRulesAndWhereToBegin()
    {
        QFETCH(const int, solved);
        QFETCH(const Preset, preset);
        Learner app(Driver::Welcome::Shown);
        app.restart(); // A welcome that was not answered comes again.
        app.press("Frog");
        app.solveAndGoOn(solved);
        if (solved < 3) {
            app.press(solved == 0 ? "I am new to chess" : "Not yet");
        }
        QCOMPARE(app.visible<HomePage>().size(), 1);
        app.restart();
        QVERIFY(app.button("Frog"));
        QCOMPARE(app.services().family.players().size(), 1);
        QVERIFY(app.child().preset() == preset);
        QCOMPARE(app.child().showsTheWay, solved < 3);
        QVERIFY(app.child().readAloud);
        QTEST(stopOf(app), "begin");
        QVERIFY(app.services().family.progress(app.child().id).records().isEmpty());
    }

    void aChildWhoTapsAnythingBeginsInTheMeadow()
    {
        for (std::uint64_t seed = 0; seed < 12; ++seed) {
            const Learner app(Driver::Welcome::Shown);
            app.press("Frog");
            Random random(seed);
            for (int taps = 0; app.lacksButton("Next"); ++taps) {
                QVERIFY(taps < 200);
                const auto square = squareAt(static_cast<int>(random.below(5)), static_cast<int>(random.below(5)));
                app.click(random.percent(60) ? QString(random.percent(50) ? "b1" : "b5") : namesOf(square));
            }
            app.press("Next");
            QCOMPARE(stopOf(app), "rook");
            QCOMPARE(app.visible<HomePage>().size(), 1);
        }
    }

    void aLostChildIsOfferedTheWayBack()
    {
        const Learner app(Driver::Welcome::Shown);
        app.press("Frog");
        app.solveAndGoOn();
        app.press("Not yet");
        app.services().family.changePlayer("first", [](Player& player) {
            player.journey = {"capturing", {"capturing/forest-start"}};
        });
        app.press("My journey");
        for (int skipped = 0; skipped < 3; ++skipped) {
            QVERIFY(app.lacks("This is a tricky place!"));
            if (app.screen() == nullptr) {
                app.press("Next");
            }
            app.press("Skip");
        }
        app.press("Yes, please");
        QCOMPARE(stopOf(app), "pawn-race");

        app.services().family.changePlayer("first", [](Player& player) { player.journey.struggles = 3; });
        QCOMPARE(journeyOf(app.services().family, app.child()).wayBack()->id, "rook");
        app.services().family.changePlayer("first", [](Player& player) { goBackTo(player, "rook"); });
        QVERIFY(app.child().preset() == Preset::FirstSteps);
    }

    void lostGamesCountThoughEasyExercisesComeBetweenThem()
    {
        Player player;
        startAt(player, "values");
        JourneyProgress onJourney(player, Progress());
        for (int game = 0; game < 3; ++game) {
            QVERIFY(!onJourney.wayBack());
            onJourney.noteGame(journey().findStop("standard")->steps.back(), false);
            onJourney.noteExercise(false);
        }
        QVERIFY(onJourney.wayBack());
    }

    void helpThatAGrownUpChoseStaysOnTheWayBack()
    {
        Player player;
        startAt(player, "values");
        player.take(Preset::ClubRules);
        goBackTo(player, "rook");
        QVERIFY(player.preset() == Preset::ClubRules);
        QCOMPARE(player.journey.from, "rook");
    }

    void aBeginnersHomeGrows()
    {
        Learner app(Driver::Welcome::Shown);
        app.press("Frog");
        app.press("I am new to chess");
        const QString first = "My journey, Playground, Capture the King, Standard Chess";
        QCOMPARE(tilesOf(app), first);
        app.setForChild("Frog", {"Rule book"});
        QCOMPARE(tilesOf(app), first + ", Rule book");
        app.services().family.changePlayer("first", [](Player& player) { player.journey.from = "pawn-race"; });
        app.restart();
        QCOMPARE(tilesOf(app), first + ", Little games, Rule book");
    }

    void aChildWhoNeedsLittleHelpHasEveryTile()
    {
        Learner app(Driver::Welcome::Shown);
        app.press("Frog");
        app.press("I am new to chess");
        app.setForChild("Frog", {"Moves only"});
        QCOMPARE(tilesOf(app).count(u','), 7);
        app.setForChild("Frog", {"First steps"});
        QCOMPARE(tilesOf(app).count(u','), 3);
    }

    void myGamesComesBeforeAGameLeavesHerHomeScreen()
    {
        const Learner app(Driver::Welcome::Shown);
        app.press("Frog");
        app.press("I am new to chess");
        for (const char* name : {"Pip", "Dot", "Bumble"}) {
            QVERIFY(app.lacksButton("My games"));
            app.startGame("Standard Chess", name);
            app.drag("e2e4");
            app.goHome();
        }
        QVERIFY(app.button("My games"));
    }

    void aPlayerFromBeforeKeepsEveryTile()
    {
        const Learner app;
        QCOMPARE(tilesOf(app).count(u','), 7);
    }
};

ROOKLING_TEST(WelcomeTest)

} // namespace rookling::test

#include "welcome_test.moc"
