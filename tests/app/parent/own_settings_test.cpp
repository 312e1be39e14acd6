#include "app/driver.h"
#include "learning/journey_progress.h"

namespace rookling::test {

class OwnSettingsTest : public QObject {
    Q_OBJECT

private slots:
    void rulesAndTilesBelongToTheChosenChild()
    {
        Driver app;
        app.openChild("Owl");
        app.press("Castling");
        app.press("Puzzles");
        app.restart();
        QVERIFY(app.button("Puzzles"));
        app.startGame("Standard Chess", "Pip");
        QVERIFY(app.game().rules().switches.castling);

        for (const char* name : {"Home", "Fox", "Owl"}) {
            app.press(name);
        }
        QVERIFY(app.lacksButton("Puzzles"));
        app.startGame("Standard Chess", "Pip");
        QVERIFY(!app.game().rules().switches.castling);
    }

    void everyChildsPresetShows()
    {
        const Driver app;
        app.openChild("Fox");
        QVERIFY(app.shows("This player has: Moves only"));
        app.press("Club rules");
        QVERIFY(app.shows("This player has: Club rules"));
        app.press("Touch-move");
        QVERIFY(app.shows("This player has: Custom help"));
        app.openChild("Owl");
        app.press("First steps");
        app.press("All children");
        QCOMPARE(app.button("Fox")->accessibleDescription(), "Custom help");
        QCOMPARE(app.button("Owl")->accessibleDescription(), "First steps");
    }

    void anAddedChildBeginsAtFirstStepsAndHerNameCanBeTyped()
    {
        const Driver app;
        app.openGrownUps();
        app.press("Add a player");
        QTest::keyClicks(app.window().focusWidget(), "Mia");
        QCOMPARE(app.services().family.players().constLast().name, "Mia");
        QVERIFY(app.shows("This player has: First steps"));
    }

    void aPresetPlacesOnlyAChildWhoHasNotBegunTheJourney()
    {
        const Driver app;
        Family& family = app.services().family;
        const auto stopOf = [&](const Player& player) { return journeyOf(family, player).here().id; };
        app.openGrownUps();
        app.press("Add a player");
        for (const auto& [preset, stop] : {std::pair("Club rules", "values"), std::pair("Learning", "pawn-race"),
                                           std::pair("First steps", "rook")}) {
            app.press(preset);
            QCOMPARE(stopOf(family.players().constLast()), stop);
        }
        changeJourney(family, family.players().constLast().id,
                      [](JourneyProgress& progress) { progress.noteDone(progress.here().steps.front()); });
        app.press("Club rules");
        QCOMPARE(stopOf(family.players().constLast()), "rook");
    }

    void firstStepsTurnsOnTheVoiceAndTheHand()
    {
        const Driver app;
        app.services().family.changePlayer("first", [](Player& player) {
            player.readAloud = false;
            player.showsTheWay = false;
        });
        app.openChild("Fox");
        app.press("Club rules");
        QVERIFY(!app.button("Read aloud")->isChecked());
        app.press("First steps");
        QVERIFY(app.button("Read aloud")->isChecked());
        QVERIFY(app.button("Show the way")->isChecked());
    }
};

ROOKLING_TEST(OwnSettingsTest)

} // namespace rookling::test

#include "own_settings_test.moc"
