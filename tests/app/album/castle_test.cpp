#include "app/learn/learner.h"
#include "coach/castle_figures.h"
#include "content/castle.h"
#include "content/tale.h"
#include "pages/castle/castle_view.h"
#include "pages/learn/rest_page.h"
#include "widgets/character.h"

#include <QWindow>

namespace rookling::test {

/// Her castle, the end of a sitting, and the next day.
class CastleTest : public QObject {
    Q_OBJECT

    static QPoint middleOf(const QWidget* widget) { return widget->mapTo(widget->window(), widget->rect().center()); }

    static void carry(const Driver& app, QPoint from, QPoint to)
    {
        QWindow* window = app.window().windowHandle();
        QTest::mousePress(window, Qt::LeftButton, {}, from);
        QTest::mouseMove(window, (from + to) / 2);
        QTest::mouseMove(window, to);
        QTest::mouseRelease(window, Qt::LeftButton, {}, to);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    static Character* inCastle(const Driver& app, const QString& name)
    {
        const QList<Character*> all = app.visible<Character>();
        const auto found = std::ranges::find(all, name, &Character::accessibleName);
        return found == all.end() ? nullptr : *found;
    }

    /// Time counts only between presses that are close together.
    static void playFor(Learner& app, int minutes)
    {
        for (int minute = 0; minute < minutes; ++minute) {
            app.now().steady += std::chrono::minutes(1);
            app.key(Qt::Key_Shift);
        }
    }

private slots:
    void allThatTheFileNamesExists()
    {
        for (const Castle::Resident& resident : castle().residents) {
            QVERIFY2(findTalePart(resident.story), qPrintable(resident.story));
            QVERIFY(resident.picture.isEmpty() || QFile::exists(":/" + resident.picture + ".svg"));
        }
        for (const Castle::Present& present : castle().presents) {
            QVERIFY2(QFile::exists(":/" + present.picture + ".svg"), qPrintable(present.picture));
        }
        for (const Castle::Idea& idea : castle().ideas) {
            QVERIFY2(journey().findStop(idea.after), qPrintable(idea.after));
        }
    }

    void thoseWhomSheHasMetMoveInAndAnswer()
    {
        const Learner app;
        app.goOnAt("queen/queen");
        for (const char* name : {"Map", "Home", "My castle", "Pip"}) {
            app.press(name);
        }
        QVERIFY(app.shows("Peep! That tickles!"));
        app.press("Pip");
        QVERIFY(app.shows("I used to live in an egg!"));
        QVERIFY(app.button("Bishop") && app.button("Queen"));
        QVERIFY(app.lacksButton("King") && app.lacksButton("Dot"));
    }

    void aStickerStaysWhereShePutsIt()
    {
        Learner app;
        app.services().family.changePlayer("first", [](Player& player) { player.album.earned = {"rook", "knight"}; });
        app.press("My castle");
        const QPoint place = middleOf(app.visible<CastleView>().constFirst()) + QPoint(90, -60);
        carry(app, middleOf(app.button("Rook express")), place);
        app.press("Over the fence");
        app.restart();
        app.press("My castle");
        QVERIFY(inCastle(app, "Over the fence"));
        QCOMPARE_LE((middleOf(inCastle(app, "Rook express")) - place).manhattanLength(), 8);

        const QPoint before = app.child().castle.things.first().place;
        inCastle(app, "Rook express")->setFocus();
        app.key(Qt::Key_Left);
        QCOMPARE(app.child().castle.things.last().place, before - QPoint(5, 0));

        carry(app, middleOf(inCastle(app, "Rook express")), middleOf(app.button("More stickers")));
        QVERIFY(!inCastle(app, "Rook express"));
        QVERIFY(app.child().album.has("rook"));
    }

    void aSittingEndsWithWhatSheWonAndWhatComesNext()
    {
        Learner app;
        app.goOnAt("capturing/capturing");
        playFor(app, 5);
        while (app.screen() != nullptr) {
            app.solveAndGoOn();
        }
        QCOMPARE(app.visible<RestPage>().size(), 1);
        QVERIFY2(app.shows("You won 15 stars."), qPrintable(app.shownText()));
        QVERIFY(app.shows("Next time, we go on to “Keeping safe”."));
        QVERIFY(app.lacks("On a real board"));
        app.press("Keep going");
        QVERIFY(app.button("Keeping safe, the next stop"));

        app.goHome();
        app.press("Playground");
        playFor(app, 7);
        app.solveAndGoOn();
        QVERIFY(app.screen());
        playFor(app, 1);
        app.solveAndGoOn();
        QVERIFY(app.shows("You solved 2 tasks."));
        QVERIFY(app.shows("On a real board, play Pawn Race with a grown-up!"));
        app.press("Stop for now");
        app.press("Go home");
        QVERIFY(app.button("My journey"));
    }

    void aLongStopHasARestBetweenItsSteps()
    {
        Learner app;
        app.goOnAt("rook/broom");
        playFor(app, 8);
        app.solveAndGoOn();
        app.press("Keep going");
        QVERIFY(app.shows("My broom!"));
    }

    void parcelsBringSomethingNewForFiftyDays()
    {
        QSet<QString> ids;
        for (int parcel = 0; parcel < 50; ++parcel) {
            QVERIFY(castleThing(presentId(parcel), {}));
            ids << presentId(parcel);
        }
        QCOMPARE(ids.size(), 50);
    }

    void anyLaterDayHasARecapAndAParcel_data()
    {
        QTest::addColumn<int>("daysAway");
        QTest::newRow("tomorrow") << 1;
        QTest::newRow("after a holiday") << 40;
    }

    void anyLaterDayHasARecapAndAParcel()
    {
        QFETCH(const int, daysAway);
        Learner app;
        app.goOnAt("queen/queen");
        app.solveAndGoOn(4);
        app.restart();
        QVERIFY(app.lacks("Welcome back"));
        app.press("My castle");
        QVERIFY(app.lacksButton("A parcel"));

        for (const char* present : {"A kite", "A duck pond"}) {
            app.restart([&] { app.now().day = app.now().day.addDays(daysAway); });
            QVERIFY(app.shows("Welcome back, Fox! Do you remember? We fetched cakes with the Queen."));
            QCOMPARE(app.visible<Page>().constFirst()->nextStep().widget, app.button("My castle"));
            app.press("My castle");
            app.press("A parcel");
            app.solveAndGoOn();
            QTRY_VERIFY(app.shows("Look what was in it!"));
            app.press(present);
            QVERIFY(inCastle(app, present));
            app.restart();
            app.press("My castle");
            QVERIFY(inCastle(app, "A kite"));
            QVERIFY(app.lacksButton("A parcel"));
        }
    }

    void aSolvedParcelWaitsForAChildWhoLeaves()
    {
        Learner app;
        app.goOnAt("queen/queen");
        app.solveAndGoOn(4);
        app.restart([&app] { app.now().day = app.now().day.addDays(1); });
        app.press("My castle");
        app.press("A parcel");
        app.solve();
        app.restart();
        app.press("My castle");
        app.press("A parcel");
        QTRY_VERIFY(app.shows("Look what was in it!"));
        QVERIFY(!app.child().castle.parcelEarned);
    }
};

ROOKLING_TEST(CastleTest)

} // namespace rookling::test

#include "castle_test.moc"
