#include "app/learn/learner.h"
#include "content/catalogue.h"
#include "notation/coordinates.h"
#include "pages/learn/basket.h"
#include "pages/tale/scene_view.h"
#include "voice/narrator.h"

#include <QSignalSpy>

namespace rookling::test {

/// An exercise in its land: its props, the help that grows, and what is said.
class StoryExerciseTest : public QObject {
    Q_OBJECT

private slots:
    void helpGrowsAndNoAnswerComesTwiceRunning()
    {
        const Learner app;
        app.goOnAt("rook/rook");
        const QSignalSpy said(&app.services().narrator, &Narrator::said);
        for (int miss = 1; miss <= 5; ++miss) {
            app.drag("a1b2");
            QCOMPARE(namesOf(app.marks().lit), miss >= 2 ? "a1" : "");
            QCOMPARE(app.marks().arrows.size(), miss >= 3 ? 1U : 0U);
            QCOMPARE(app.screen()->nextStep().isUrgent, miss >= 3);
        }
        QStringList answers;
        for (const QVariantList& line : said) {
            answers << line.first().toString();
        }
        QCOMPARE(answers.size(), 5);
        QCOMPARE(answers.removeDuplicates(), 0);
        app.drag("a1a3");
        QVERIFY(app.marks().lit.empty() && app.marks().arrows.empty());
    }

    void inAGentleLandHelpCostsNothing()
    {
        const Learner app;
        app.goOnAt("rook/rook");
        QStringList met;
        while (app.screen() != nullptr) {
            met << app.exerciseId();
            QVERIFY(app.lacks("For three stars"));
            app.press("Hint");
            app.press("Hint");
            app.solveAndGoOn();
            QCOMPARE(app.record(met.last()).stars, 3);
        }
        QCOMPARE(met, journey().findStep("rook/rook")->exerciseIds);
    }

    void whatSheFetchesGoesIntoTheBasketAndTheNextPageHasIt()
    {
        const Learner app;
        app.stopMotion();
        app.goOnAt("knight/knight");
        QVERIFY(app.shows("c3, empty, carrot"));
        app.solveAndGoOn();
        QCOMPARE(app.visible<Basket>().constFirst()->accessibleDescription(), "Things in it: 1");
        app.solve();
        QCOMPARE(app.visible<Basket>().constFirst()->accessibleDescription(), "Things in it: 3");
        app.press("Next");
        while (app.screen() != nullptr) {
            app.press("Skip");
        }
        const Tableau& page = app.visible<SceneView>().constFirst()->tableau();
        QCOMPARE(std::ranges::count(page.figures, art::basketOf("tale/carrot", 3), &StageFigure::picture), 1);
    }

    void aRepeatedInstructionIsShorter()
    {
        const Learner app;
        app.goOnAt("rook/rook");
        QCOMPARE(app.screen()->introduction(), "Fetch the eggs!");
        app.solveAndGoOn();
        QCOMPARE(app.screen()->introduction(), "Another one!");
        QVERIFY(app.shows("Fetch the eggs!"));
    }

    void theMiddleOfAPuzzleIsNotAnotherOne()
    {
        const Learner app;
        app.openSet("mate-in-two");
        app.solveAndGoOn();
        TaskSession& session = app.screen()->session();
        session.skipWait();
        app.drag(toQString(toUci(std::get<Move>(session.solution().front()))));
        QTRY_COMPARE(app.remark().title, "Keep going.");
    }

    void whatIsInTheWayAnswersATapAndIsNoMiss()
    {
        const Learner app;
        app.stopMotion();
        app.finishBeforehand({"rook-3", "rook-5"});
        app.goOnAt("rook/rook");
        const QImage before = app.board().grab().toImage();
        app.click("c3");
        QVERIFY(app.board().grab().toImage() != before);
        QCOMPARE(app.screen()->session().misses(), 0);
    }

    void everyPropIsDrawn()
    {
        for (const Chapter& lesson : lessonStops()) {
            for (const Exercise& exercise : lesson.exercises) {
                for (const QString& picture : exercise.props.walls + QStringList{exercise.props.picture}) {
                    QVERIFY2(QFile::exists(":/" + picture + ".svg"), qPrintable(picture));
                }
            }
        }
    }
};

ROOKLING_TEST(StoryExerciseTest)

} // namespace rookling::test

#include "story_exercise_test.moc"
