#include "app/games/games_driver.h"
#include "app/learn/learner.h"
#include "app/unrecorded.h"
#include "app/whole/tour.h"
#include "content/catalogue.h"
#include "content/variants.h"
#include "learning/journey_progress.h"
#include "pages/page.h"
#include "support/chess.h"
#include "support/test_runner.h"
#include "voice/narrator.h"
#include "widgets/guide.h"
#include "widgets/hand.h"

#include <QAccessible>
#include <QRegularExpression>
#include <QSignalSpy>
#include <QTest>
#include <QWindow>

namespace rookling::test {

/// A child who cannot read, alone with a fresh install.
class FirstLaunchTest : public QObject {
    Q_OBJECT

    static Guide& guideOf(const Driver& app) { return *app.window().findChild<Guide*>(); }
    static Hand& handOf(const Driver& app) { return *app.window().findChild<Hand*>(); }
    static const Player& child(const Driver& app) { return app.services().family.activePlayer(); }

    static int nextStepsUnder(QAccessibleInterface* object)
    {
        if (object == nullptr || object->state().invisible != 0) {
            return 0;
        }
        int count = object->text(QAccessible::Description).contains(NextStep::label()) ? 1 : 0;
        for (int index = 0; index < object->childCount(); ++index) {
            count += nextStepsUnder(object->child(index));
        }
        return count;
    }

    static void followTheHand(const Driver& app, int& taps)
    {
        QVERIFY(QTest::qWaitFor([&app] {
            QThread::usleep(200);
            return handOf(app).isVisible();
        }));
        for (const QPoint place : QList(handOf(app).places())) {
            QTest::mouseClick(app.window().windowHandle(), Qt::LeftButton, {}, place);
            ++taps;
        }
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    static bool hasMatedInStandardChess(const Driver& app)
    {
        const std::optional<Outcome> outcome = app.game().outcome();
        return app.session().record().variantId == standardChessId && outcome && outcome->ending == Ending::Checkmate &&
               app.session().record().seats[*outcome->winner].isHere();
    }

    static void openTheFirstExercise(const Driver& app)
    {
        emit app.visible<Page>().constFirst()->visit(
            to::Lesson{*findChapter("rook"), to::Lesson::Part::Exercise, "rook-1"});
        QCoreApplication::processEvents();
    }

    static void hurryTheHand(const Driver& app)
    {
        app.services().pace.handWait = std::chrono::milliseconds(1);
        emit guideOf(app).screen()->nextStepChanged();
    }

private slots:
    /// She knows nothing, so she asks for every hint, and is treated as one who struggles.
    void theHandAloneLeadsFromAnEmptyFolderToACheckmateInStandardChess()
    {
        const Driver app({.ofSystem = {"en"}}, Driver::Welcome::Shown);
        app.window().resize(800, 600);
        hurryTheHand(app);
        const QSignalSpy said(&app.services().narrator, &Narrator::said);
        const Unrecorded unrecorded(app.services().narrator);
        int taps = 0;
        while (!hasMatedInStandardChess(app)) {
            QVERIFY2(taps < 6000, qPrintable(app.shownText()));
            followTheHand(app, taps);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(app.shownText()));
        }
        const JourneyProgress onJourney(child(app), app.services().family.progress(child(app).id));
        QCOMPARE(onJourney.finishedLands().mid(0, 4).join(u' '), "meadow village forest mountain");
        QVERIFY2(unrecorded.lines().isEmpty(), qPrintable(unrecorded.lines()));

        constexpr qsizetype wordsPerMinute = 150;
        static const QRegularExpression word(R"(\S+)");
        qsizetype words = 0;
        for (const QVariantList& line : said) {
            words += line.first().toString().split(word).size() - 1;
        }
        qInfo().nospace() << taps << " taps, and " << words << " words: " << words / wordsPerMinute
                          << " minutes of speech";
    }

    void everyChildsScreenSpeaksAndHasOneNextStep()
    {
        const GamesDriver app;
        QSignalSpy said(&app.services().narrator, &Narrator::said);
        app.press("Read aloud");
        QStringList faults;
        QPointer<Screen> earlier;
        tour(app, [&](const QString& page) {
            Screen* screen = guideOf(app).screen();
            if (screen->isForGrownUps()) {
                return;
            }
            const bool introduced = std::any_of(said.cbegin(), said.cend(), [screen](const QVariantList& words) {
                return words.first() == screen->introduction();
            });
            if (screen->introduction().trimmed().isEmpty() || (screen != earlier && !introduced)) {
                faults << page + " is silent";
            }
            if (const int steps = nextStepsUnder(QAccessible::queryAccessibleInterface(&app.window())); steps != 1) {
                faults << QString("%1 has %2 next steps").arg(page).arg(steps);
            }
            earlier = screen;
            said.clear();
        });
        QCOMPARE(faults.join(", "), "");
    }

    void aChildAddsHerself()
    {
        const Driver app;
        app.press("Fox");
        app.press("Someone new");
        QVERIFY(app.lacksButton("Owl"));
        app.press("Bear");
        app.press("I am new to chess");
        QCOMPARE(app.services().family.players().size(), 3);
        QCOMPARE(child(app).picture, "bear");
    }

    void theHandDragsThenTapsAndThenRests()
    {
        const Driver app;
        openTheFirstExercise(app);
        const QSignalSpy said(&app.services().narrator, &Narrator::said);
        const QSignalSpy shows(&handOf(app), &Hand::finished);
        hurryTheHand(app);
        QTRY_COMPARE_WITH_TIMEOUT(shows.size(), 2, 30'000);
        QTest::qWait(50);
        QVERIFY(!handOf(app).isVisible());
        QCOMPARE(said.size(), 2);
        QVERIFY(said[0][0].toString().startsWith("Drag"));
        QVERIFY(said[1][0].toString().startsWith("Or tap"));
    }

    void tappingAStarShowsWhichPieceToMove()
    {
        const Driver app;
        openTheFirstExercise(app);
        app.click("b4");
        QCOMPARE(namesOf(app.marks().framed), "b1");
    }

    void inAGameTheHandShowsNoMove()
    {
        const Driver app;
        app.startGame("Standard Chess");
        QCOMPARE(guideOf(app).screen()->nextStep().widget, app.button("Hint"));
        QVERIFY(guideOf(app).screen()->nextStep().patient);
    }

    void aChildWhoPlaysGetsNoHandAndNoNames()
    {
        const Learner app(Driver::Welcome::Shown);
        app.press("Frog");
        app.solveAndGoOn(3);
        const QSignalSpy said(&app.services().narrator, &Narrator::said);
        hurryTheHand(app);
        app.key(Qt::Key_Tab);
        QTest::qWait(50);
        QVERIFY(!handOf(app).isVisible());
        QCOMPARE(said.size(), 0);
    }

    void matingPracticeKeepsItsComputerDefender()
    {
        const Driver app;
        app.press("Little games");
        app.press("Mate with the Queen");
        QVERIFY(app.lacksButton("Someone beside me"));
        app.press("Pip");
        app.press("Fox, playing White");
        QVERIFY(app.lacksButton("Swap sides"));
        for (const char* name : {"Close", "More", "Give up", "Fox gives up", "Play again"}) {
            app.press(name);
        }
        QVERIFY(app.button("Fox, playing White"));
        QVERIFY(app.button("Pip, playing Black"));
    }

    void seatsChangeAgainAfterOopsBackToTheStart()
    {
        const GamesDriver app;
        app.startGame("Standard Chess");
        app.drag("e2e4");
        QVERIFY(!app.button("Owl, playing Black"));
        for (const char* name : {"Oops", "Owl, playing Black", "Play someone else", "Dot", "Play"}) {
            app.press(name);
        }
        QVERIFY(app.button("Dot, playing Black"));
        QCOMPARE(app.savedCount(), 2);
    }

    void twoChildrenPlayByTheSimplerRules()
    {
        const Driver app;
        app.services().family.changePlayer("second", [](Player& player) { player.switches.enPassant = false; });
        for (const char* name : {"Standard Chess", "Someone beside me", "Owl"}) {
            app.press(name);
        }
        QVERIFY(app.shows("because it is off for Owl"));
        app.press("Play");
        QVERIFY(!app.game().rules().switches.enPassant);
        app.goHome();
        app.startGame("Standard Chess", "Pip");
        QVERIFY(app.game().rules().switches.enPassant);
    }
};

ROOKLING_TEST(FirstLaunchTest)

} // namespace rookling::test

#include "first_launch_test.moc"
