#include "app/learn/learner.h"

namespace rookling::test {

class OutgrownHelpTest : public QObject {
    Q_OBJECT

    static constexpr auto quietGame = "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 c2c3 g8f6 d2d3 d7d6 e1g1 e8g8 h2h3 h7h6 f1e1 a7a6 "
                                      "c4b3 c5a7 b1d2 f8e8";

    /// Fox has only the dots, and Owl gives up after ten sound moves.
    static void playQuietly(const Learner& app, const QString& firstTry = {})
    {
        const OutgrownHelp before = app.child().outgrown;
        app.startGame("Standard Chess");
        app.drag((firstTry + u' ' + quietGame).trimmed());
        app.session().resign(Color::Black);
        QTRY_VERIFY_WITH_TIMEOUT(app.child().outgrown != before, 60'000);
        app.goHome();
    }

    static void beFourGamesOn(const Learner& app)
    {
        app.services().family.changePlayer(app.child().id, [](Player& child) {
            child.take(Preset::MovesOnly);
            for (int game = 1; game < OutgrownHelp::gamesToOutgrow; ++game) {
                child.outgrown.noteGame({});
            }
        });
    }

private slots:
    void theCoachOffersAndTheGrownUpsAreTold()
    {
        Learner app;
        beFourGamesOn(app);
        playQuietly(app);
        app.openGrownUps();
        QVERIFY(app.shows("“Show legal moves” has not been needed for five games."));
        app.restart();
        app.goHome();
        app.press("Standard Chess");
        QTRY_VERIFY(app.shows("Shall we put the dots away?"));
        app.press("I can do it myself");
        QVERIFY(!app.child().help.legalMoves);
        QVERIFY(!app.child().takesFirstSteps());
        app.goHome();
        app.openGrownUps();
        QVERIFY(app.shows("“Show legal moves” was no longer needed, and your child chose to switch it off."));
    }

    void aNoIsRespected()
    {
        const Learner app;
        beFourGamesOn(app);
        playQuietly(app);
        app.press("Standard Chess");
        QTRY_VERIFY(app.shows("Shall we put the dots away?"));
        app.press("Keep my help");
        QVERIFY(app.child().help.legalMoves);
        OutgrownHelp later = app.child().outgrown;
        for (int game = 1; game <= 15; ++game) {
            QVERIFY(later.unneeded(app.child().help).isEmpty());
            later.noteGame({});
        }
        QCOMPARE(later.unneeded(app.child().help), QList{Crutch::LegalMoves});
    }

    void aRefusedMoveShowsThatTheDotsAreNeeded()
    {
        const Learner app;
        beFourGamesOn(app);
        playQuietly(app, "g1g3");
        QVERIFY(app.child().outgrown.unneeded(app.child().help).isEmpty());
        QCOMPARE(app.child().outgrown.unneeded(firstStepsHelp).size(), 4);
    }
};

ROOKLING_TEST(OutgrownHelpTest)

} // namespace rookling::test

#include "outgrown_help_test.moc"
