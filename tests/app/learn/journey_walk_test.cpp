#include "app/learn/learner.h"
#include "app/unrecorded.h"
#include "coach/words/exercise_remarks.h"
#include "computer/player.h"
#include "content/variants.h"
#include "learning/journey_progress.h"
#include "notation/coordinates.h"
#include "pages/play/play_page.h"
#include "pages/tale/scene_view.h"
#include "pages/tale/tale_page.h"
#include "rules/random.h"
#include "session/background_job.h"
#include "voice/narrator.h"
#include "widgets/guide.h"

#include <QWindow>

namespace rookling::test {

/// Scripted children who walk the journey from its beginning.
class JourneyWalkTest : public QObject {
    Q_OBJECT

    static qsizetype wordsIn(const QString& said) { return said.simplified().count(u' ') + 1; }

    static JourneyProgress placeOf(const Driver& app)
    {
        return journeyOf(app.services().family, app.services().family.activePlayer());
    }

    static const NextStep& nextStepOf(const Driver& app)
    {
        return app.window().findChild<Guide*>()->screen()->nextStep();
    }

    static void tap(const Driver& app, QPoint place)
    {
        QTest::mouseClick(app.window().windowHandle(), Qt::LeftButton, {}, place);
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    /// Does what the hand would show, without waiting for it. Returns whether that was a move.
    static bool takeNextStep(const Driver& app)
    {
        const NextStep step = nextStepOf(app);
        if (!step.widget) {
            endTest("A dead end:\n" + app.shownText());
        }
        QList<QPoint> places = step.places ? step.places() : QList{step.widget->rect().center()};
        for (QPoint& place : places) {
            place = step.widget->mapTo(&app.window(), place);
        }
        for (const QPoint place : places) {
            tap(app, place);
        }
        workerThreads()->waitForDone(); // Or else her turns would be spent on tapping while a hint is searched.
        return places.size() == 2;
    }

    /// Waits for the friend, if a game is on.
    static bool isToMoveInAGame(const Driver& app)
    {
        if (app.visible<PlayPage>().isEmpty() || !app.visible<PlayPage>().constFirst()->isEnabled()) {
            return false;
        }
        return QTest::qWaitFor([&app] { return app.session().isTurnHere() || app.game().isOver(); }) &&
               !app.game().isOver() && !app.session().person().hasQuestion();
    }

    static void playWell(const Driver& app, std::uint64_t seed)
    {
        app.drag(toQString(toUci(*chooseMove(app.game(), {{4000}, 10}, seed, StopFlag()))).left(4));
    }

    /// A move or a tap that is not the answer, if she finds one in a few guesses. It is made three times.
    static void blunder(const Learner& app, Random& random)
    {
        TaskSession& session = app.screen()->session();
        const Task& task = session.task();
        const auto any = [&random](SquareSet squares) {
            for (std::size_t skipped = random.below(squares.size()); skipped > 0; --skipped) {
                squares -= squares.first();
            }
            return squares.first();
        };
        const Square from = any(
            task.activity() == Activity::Tap ? task.area() : session.board().snapshot.position.pieces(task.child()));
        const Square to = any(task.area() - from);
        for (int time = 0; time < 3 && !session.isSolved() && session.misses() == time; ++time) {
            if (task.activity() == Activity::Question) {
                app.press(ExerciseRemarks::answerWord(session.choices().front()));
            } else if (task.activity() == Activity::Tap) {
                app.click(namesOf(from));
            } else {
                app.drag(namesOf(from) + namesOf(to));
                app.key(Qt::Key_Escape); // In case a pawn has arrived.
            }
        }
    }

    static bool hasMatedInAGame(const Driver& app)
    {
        const std::optional<Outcome> outcome = app.game().outcome();
        return outcome && outcome->ending == Ending::Checkmate &&
               app.session().record().seats[*outcome->winner].isHere();
    }

private slots:
    void sheMovesAPieceWithinFourTapsAndEightyWords()
    {
        const Learner app;
        qsizetype words = 0;
        connect(&app.services().narrator, &Narrator::said, this,
                [&words](const QString& said) { words += wordsIn(said); });
        int taps = 0;
        for (; app.screen() == nullptr; ++taps) {
            takeNextStep(app);
        }
        QCOMPARE(taps, 3);
        QCOMPARE_LE(words, 80);
        QCOMPARE(app.board().options().size, 4);
    }

    /// She taps through the stories, makes each mistake three times, and wanders home.
    void anImpatientChildReachesACheckmate()
    {
        Learner app(Driver::Welcome::Shown);
        app.stopMotion();
        app.window().resize(800, 600);
        Random random(25);
        QString blunderedAt;
        for (int turn = 0; !hasMatedInAGame(app); ++turn) {
            QVERIFY2(turn < 6000, qPrintable(placeOf(app).here().id + ": " + toQString(toUci(app.game().moves()))));
            app.now().steady += std::chrono::seconds(5);
            app.now().day = app.now().day.addDays(turn % 300 == 299 ? 1 : 0);
            const bool mayMove = isToMoveInAGame(app);
            if (random.percent(3) && (app.button("Home") != nullptr || app.button("Map") != nullptr)) {
                app.press(app.button("Home") != nullptr ? "Home" : "Map");
            } else if (!app.visible<TalePage>().isEmpty() && random.percent(50)) {
                const SceneView* scene = app.visible<SceneView>().constFirst();
                tap(app, scene->mapTo(&app.window(), QPoint(static_cast<int>(random.below(scene->width())),
                                                            static_cast<int>(random.below(scene->height())))));
            } else if (app.screen() != nullptr && app.screen()->isEnabled() && app.board().isEnabled() &&
                       app.screen()->session().acceptsSteps() &&
                       std::exchange(blunderedAt, app.exerciseId()) != app.exerciseId()) {
                blunder(app, random);
            } else if (mayMove && random.percent(10)) {
                const QString astray = namesOf(app.game().legalMoves()[0].from()) + "h5";
                app.drag(astray);
                app.key(Qt::Key_Escape);
            } else {
                takeNextStep(app);
            }
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(app.shownText()));
        }
        QCOMPARE(placeOf(app).finishedLands().mid(0, 3).join(u' '), "meadow village forest");
    }
    /// She listens to all that is said, makes no mistake, and needs no hand. docs/figures.md has her figures.
    void aChildWhoListensMovesOften()
    {
        const Learner app;
        app.stopMotion();
        app.window().resize(800, 600);
        app.services().family.changePlayer("first", [](Player& player) { player.beginAt(Stage::New); });
        struct Tally {
            qsizetype words = 0;
            int moves = 0;
        };
        const Unrecorded unrecorded(app.services().narrator);
        QMap<const Land*, Tally> tallies;
        const Land* land = &journey().lands.front();
        connect(&app.services().narrator, &Narrator::said, this,
                [&](const QString& words) { tallies[land].words += wordsIn(words); });
        for (std::uint64_t turn = 0; placeOf(app).here().id != "club-games"; ++turn) {
            QVERIFY2(turn < 4000, qPrintable(app.shownText()));
            land = &journey().landOf(placeOf(app).here());
            if (app.screen() != nullptr && !app.screen()->session().isSolved()) {
                app.screen()->session().skipWait();
                tallies[land].moves += static_cast<int>(app.screen()->session().solution().size());
                app.solve();
            } else if (isToMoveInAGame(app)) {
                playWell(app, turn);
                ++tallies[land].moves;
            } else {
                tallies[land].moves += takeNextStep(app) ? 1 : 0;
            }
        }
        for (const auto& [each, tally] : tallies.asKeyValueRange()) {
            qInfo().noquote() << each->id << tally.words << "words," << tally.moves << "moves";
            QCOMPARE_LE(tally.words, 22 * tally.moves);
        }
        QVERIFY2(unrecorded.lines().isEmpty(), qPrintable(unrecorded.lines()));
    }
};

ROOKLING_TEST(JourneyWalkTest)

} // namespace rookling::test

#include "journey_walk_test.moc"
