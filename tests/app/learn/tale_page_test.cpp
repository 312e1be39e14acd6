#include "app/driver.h"
#include "content/catalogue.h"
#include "pages/tale/scene_view.h"
#include "pages/tale/tale_page.h"
#include "voice/narrator.h"
#include "widgets/fitted_text.h"

#include <QAccessible>
#include <QApplication>
#include <QScopeGuard>
#include <QSignalSpy>

namespace rookling::test {

class TalePageTest : public QObject {
    Q_OBJECT

    static TalePage& open(const Driver& app, const QString& id, bool motion = false)
    {
        app.services().family.changeSettings([motion](Settings& settings) { settings.motion = motion; });
        emit app.visible<Page>().constFirst()->visit(to::Story{id});
        QTest::qWait(1);
        return *app.visible<TalePage>().constFirst();
    }

    /// Where the hand points, in the window.
    static QList<QPoint> handPlaces(const TalePage& page)
    {
        const NextStep& step = page.nextStep();
        QList<QPoint> places = step.places ? step.places() : QList{step.widget->rect().center()};
        for (QPoint& place : places) {
            place = step.widget->mapTo(page.window(), place);
        }
        return places;
    }

    /// With one place, a tap.
    static void dragAlong(const Driver& app, const QList<QPoint>& places)
    {
        QWindow* window = app.window().windowHandle();
        QTest::mousePress(window, Qt::LeftButton, {}, places.first());
        QTest::mouseMove(window, places.last());
        QTest::mouseRelease(window, Qt::LeftButton, {}, places.last());
    }

private slots:
    /// ROOKLING_PICTURES names a folder that gets a picture of each beat.
    void theHandLeadsThroughEveryBeatInTheSmallestWindow()
    {
        const Driver app;
        app.window().resize(800, 600);
        QLoggingCategory::setFilterRules("rookling.cramped=true");
        const auto restore = qScopeGuard([] { QLoggingCategory::setFilterRules({}); });
        QTest::failOnWarning(QRegularExpression("^(?!This plugin)"));
        const QSignalSpy said(&app.services().narrator, &Narrator::said);
        int number = 100;
        for (const TalePart& part : taleParts()) {
            QVERIFY2(QFile::exists(":/" + part.picture + ".svg"), qPrintable(part.picture));
            const TalePage& page = open(app, part.id);
            const QSignalSpy ended(&page, &Page::goOn);
            const auto beats = readBeats(part);
            for (const Beat& beat : *beats) {
                QCOMPARE(ended.size(), 0);
                QVERIFY2(said.last().first().toString().contains(beat.text), qPrintable(beat.text));
                for (const Tableau& tableau : beat.tableaux) {
                    for (const StageFigure& figure : tableau.figures) {
                        QVERIFY2(QFile::exists(":/" + figure.picture + ".svg"), qPrintable(figure.picture));
                    }
                }
                const QSize target = page.nextStep().widget->size();
                QVERIFY2(std::min(target.width(), target.height()) >= 48, qPrintable(beat.text));
                const QPixmap picture = app.window().grab();
                if (const QString folder = qEnvironmentVariable("ROOKLING_PICTURES"); !folder.isEmpty()) {
                    QVERIFY(picture.save(QString("%1/tale-%2-%3.png").arg(folder).arg(++number).arg(part.id)));
                }
                dragAlong(app, handPlaces(page));
            }
            QCOMPARE(ended.size(), 1);
        }
        QVERIFY(!app.window().testAttribute(Qt::WA_KeyboardFocusChange));
    }

    void enterAloneTellsAPart()
    {
        const Driver app;
        const QSignalSpy ended(&open(app, "meet-knight", true), &Page::goOn);
        for (int beat = 1; beat <= 5; ++beat) {
            QVERIFY(app.shows(QString("Page %1 of 5").arg(beat)));
            app.key(Qt::Key_Return);
        }
        QCOMPARE(ended.size(), 1);
    }

    void aScreenReaderFindsTheCueAndPressesIt()
    {
        const Driver app;
        QAccessibleInterface* cue = QAccessible::queryAccessibleInterface(open(app, "meet-queen").nextStep().widget);
        QCOMPARE(cue->text(QAccessible::Name), "Slide her to the umbrella.");
        QCOMPARE(cue->text(QAccessible::Description), NextStep::label());
        cue->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        QTRY_VERIFY(app.shows("Page 2 of 4"));
    }

    void tappingThePieceAndThenItsSquareIsOneMove()
    {
        const Driver app;
        const QList<QPoint> places = handPlaces(open(app, "meet-queen"));
        dragAlong(app, {places.first()});
        QVERIFY(app.shows("Page 1 of 4"));
        dragAlong(app, {places.last()});
        QVERIFY(app.shows("Page 2 of 4"));
    }

    void aDropElsewhereRepeatsThePrompt()
    {
        const Driver app;
        const QPoint rook = handPlaces(open(app, "meet-queen")).first();
        const QSignalSpy said(&app.services().narrator, &Narrator::said);
        dragAlong(app, {rook, rook + QPoint(100, -150)});
        QVERIFY(app.shows("Page 1 of 4"));
        QCOMPARE(said.size(), 1);
        QCOMPARE(said.last().first().toString(), "Slide her to the umbrella.");
    }

    void aSceneMovesAndThenRestsAsItWouldWithoutMotion()
    {
        const Driver app;
        QList<QImage> endings;
        for (const bool motion : {true, false}) {
            const TalePage& page = open(app, "meet-knight", motion);
            dragAlong(app, handPlaces(page));
            dragAlong(app, handPlaces(page));
            SceneView& scene = *app.visible<SceneView>().constFirst();
            QCOMPARE(scene.isMoving(), motion);
            QTRY_VERIFY(!scene.isMoving());
            QCOMPARE(scene.tableau().trail.size(), 1U);
            endings << scene.grab().toImage();
            app.press("Back");
            app.press("Back");
            app.press("Map");
        }
        QCOMPARE(endings.first(), endings.last());
    }

    void everyDemonstrationFits()
    {
        const Driver app;
        app.window().resize(800, 600);
        QLoggingCategory::setFilterRules("rookling.cramped=true");
        const auto restore = qScopeGuard([] { QLoggingCategory::setFilterRules({}); });
        QTest::failOnWarning(QRegularExpression("^(?!This plugin)"));
        for (const Chapter& stop : lessonStops()) {
            emit app.visible<Page>().constFirst()->goOn(to::Lesson{stop, to::Lesson::Part::Demonstration});
            QTest::qWait(1);
            QVERIFY(!app.window().grab().isNull());
            QCOMPARE(app.remark().text, stop.demonstration->text);
        }
    }

    void theHandWaitsForTheTaleButNotForItsOwnWords()
    {
        const Driver app;
        const QSignalSpy waits(&open(app, "meet-queen"), &Screen::nextStepChanged);
        app.services().narrator.sayNow("Slide her to the umbrella.");
        QCOMPARE(waits.size(), 0);
        app.services().narrator.sayNow("Something zooms past.");
        QCOMPARE(waits.size(), 1);
    }

    void aStoryThatIsLeftGoesOnFromItsPage()
    {
        Driver app;
        app.services().family.changeSettings([](Settings& settings) { settings.motion = false; });
        app.press("My journey");
        dragAlong(app, handPlaces(*app.visible<TalePage>().constFirst()));
        app.press("Map");
        QVERIFY(app.services().family.activePlayer().journey.done.isEmpty());
        app.restart();
        app.press("My journey");
        QVERIFY(app.shows("Page 2 of 2"));
        app.press("Back");
        QVERIFY(app.shows("Page 1 of 2"));
    }

    void toPullAtAFigureDoesAsWellAsATap()
    {
        const Driver app;
        const QPoint bush = handPlaces(open(app, "meet-bishop")).first();
        dragAlong(app, {bush, bush + QPoint(40, -200)});
        QVERIFY(app.shows("Page 2 of 4"));
    }

    void everyFigureAnswersATap()
    {
        const Driver app;
        open(app, "meadow-end");
        SceneView& scene = *app.visible<SceneView>().constFirst();
        const ScenePainter stage({}, scene.size());
        for (const StageFigure& figure : scene.tableau().figures) {
            if (const QImage before = scene.grab().toImage(); figure.piece) {
                QTest::mouseClick(&scene, Qt::LeftButton, {}, stage.boxOf(figure.place).center().toPoint());
                QVERIFY2(scene.grab().toImage() != before, qPrintable(figure.name));
            }
        }
        QVERIFY(app.shows("Page 1 of 5"));
    }
};

ROOKLING_TEST(TalePageTest)

} // namespace rookling::test

#include "tale_page_test.moc"
