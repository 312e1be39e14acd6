#include "app/learn/learner.h"
#include "content/catalogue.h"
#include "learning/journey_progress.h"
#include "pages/learn/demonstration_page.h"
#include "pages/shared/land_pictures.h"

#include <QApplication>
#include <QFile>

namespace rookling::test {

class JourneyPageTest : public QObject {
    Q_OBJECT

    static QString stopOf(const Learner& app)
    {
        const Family& family = app.services().family;
        return JourneyProgress(family.activePlayer(), family.progress(family.activePlayer().id)).here().id;
    }

    static void pressNextUntilAnExercise(const Learner& app)
    {
        while (app.screen() == nullptr && !QTest::currentTestFailed()) {
            app.press("Next");
        }
    }

    static void giveUp(const Learner& app)
    {
        for (const char* name : {"More", "Give up", "Fox gives up"}) {
            app.press(name);
        }
    }

private slots:
    void everyPictureExists()
    {
        QStringList pictures;
        for (const Land& land : journey().lands) {
            pictures << "lands/" + land.id << landmarkOf(land) << propOf(land, 0) << propOf(land, 1) << propOf(land, 2);
            for (const JourneyStop& stop : land.stops) {
                pictures << StopPicture::of(stop, {{}, {}}, {}).picture;
            }
        }
        for (const QString& picture : std::as_const(pictures)) {
            QVERIFY2(QFile::exists(":/" + picture + ".svg"), qPrintable(picture));
        }
    }

    void aChildWhoIsSailingSkipsAhead()
    {
        const Learner app;
        app.goOnAt("checkmate/checkmate");
        pressNextUntilAnExercise(app);
        app.solveAndGoOn(2);
        QCOMPARE(app.exerciseId(), "checkmate-5");
        app.solveAndGoOn();
        QVERIFY(app.button("Checkmate or stalemate?, the next stop"));
        QVERIFY(app.visible<Page>().constFirst()->introduction().contains("won this stop's star"));
    }

    void aChildWhoNeededHelpGetsThePractice()
    {
        const Learner app;
        app.goOnAt("checkmate/checkmate");
        pressNextUntilAnExercise(app);
        app.press("Hint");
        while (app.exerciseId().startsWith("checkmate-") || app.button("Next") != nullptr) {
            pressNextUntilAnExercise(app);
            app.solveAndGoOn();
        }
        QVERIFY(findChapter("mate-in-one")->find(app.exerciseId()));
        app.press("Map");
        QCOMPARE(stopOf(app), "checkmate");
    }

    void aChildWhoStrugglesWatchesAgainAndGetsAnEasierGo()
    {
        const Learner app;
        app.goOnAt("check/check");
        app.solveAndGoOn(2);
        QCOMPARE(app.exerciseId(), "check-6");
        app.press("Skip");
        QCOMPARE(app.visible<DemonstrationPage>().size(), 1);
        app.press("Next");
        QCOMPARE(app.exerciseId(), "check-3");
        app.solveAndGoOn();
        QCOMPARE(app.exerciseId(), "check-7");
    }

    void whatWasMissedComesBackForReview()
    {
        const Learner app;
        app.finishBeforehand(findChapter("rook")->exerciseIds({}));
        app.services().family.changeProgress("first", [](Progress& progress) { progress.noteHint("knight-4"); });
        app.goOnAt("quest-cards/review");
        QCOMPARE(app.exerciseId(), "knight-4");
        QVERIFY(app.shows("Do you remember?"));
        app.solveAndGoOn(2);
        QVERIFY(app.shows("Dot has grabbed some cards!"));
    }

    void aGameOutlastsARestartAndALossEndsOnAnEasyWin()
    {
        Learner app;
        app.goOnAt("standard/standard");
        app.drag("e2e4");
        const QString game = app.session().record().id;
        app.restart();
        app.press("Home");
        app.press("My journey");
        QCOMPARE(app.session().record().id, game);
        giveUp(app);
        QCOMPARE(app.visible<Page>().constFirst()->nextStep().widget, app.button("Go on"));
        app.press("Go on");
        QCOMPARE(app.exerciseId(), "stop-mate-1");
        app.solveAndGoOn();
        QCOMPARE(stopOf(app), "mating-patterns");
        QVERIFY(app.button("The Castle")->isChecked());
    }

    void afterALossTheNextFriendIsEasier()
    {
        const Learner app;
        app.goOnAt("pawn-race/pawn-race");
        QVERIFY(app.shows("Dot"));
        giveUp(app);
        app.press("Home");
        app.press("My journey");
        app.solveAndGoOn(2);
        QCOMPARE(app.session().record().variantId, "queen-vs-pawns");
        QCOMPARE(app.session().record().seats[Color::Black].friendLevel, 1);
    }

    void aGameOfHerOwnDoesNotLeadToTheJourney()
    {
        const Learner app;
        app.startGame("Standard Chess", "Pip");
        giveUp(app);
        QVERIFY(app.lacksButton("Go on"));
    }

    void anyStopOpensWithAllOfItsExercises()
    {
        const Learner app;
        for (const char* name : {"Map", "The Castle", "Castling", "Castling"}) {
            app.press(name);
        }
        pressNextUntilAnExercise(app);
        QVERIFY(app.shows(QString("1 of %1").arg(findChapter("castling")->exercises.size())));
        app.press("Map");
        QVERIFY(app.button("The rook, the next stop"));
    }

    void aStopAboutASwitchedOffRuleIsLeftOut()
    {
        const Learner app;
        app.services().family.changePlayer("first", [](Player& player) { player.switches.castling = false; });
        app.press("Map");
        app.press("The Castle");
        QVERIFY(app.lacksButton("Castling"));
        QVERIFY(app.button("Stop the checkmate"));
    }

    void theArrowKeysLeadFromStopToStop()
    {
        const Learner app;
        app.press("Map");
        app.key(Qt::Key_Right);
        QCOMPARE(QApplication::focusWidget()->accessibleName(), "The bishop");
        app.key(Qt::Key_Up);
        QCOMPARE(QApplication::focusWidget()->accessibleName(), "The knight");
        app.key(Qt::Key_Return);
        QVERIFY(app.button("Let's go"));
    }
};

ROOKLING_TEST(JourneyPageTest)

} // namespace rookling::test

#include "journey_page_test.moc"
