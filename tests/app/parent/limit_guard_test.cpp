#include "app/driver.h"
#include "content/variants.h"
#include "pages/play/play_page.h"
#include "pages/welcome/welcome_page.h"
#include "voice/narrator.h"
#include "widgets/gate.h"

#include <QSignalSpy>

namespace rookling::test {

class LimitGuardTest : public QObject {
    Q_OBJECT

    static void giveLimit(const Driver& app, const QString& id, bool headStart)
    {
        app.services().family.changePlayer(id, [headStart](Player& player) {
            player.handicap.headStart = headStart ? SquareSet(Square::D1) : SquareSet();
            player.playTime.dailyMinutes = headStart ? 0 : 30;
        });
    }

    static void pressAll(const Driver& app, const QStringList& names)
    {
        for (const QString& name : names) {
            app.press(name);
        }
    }

    static bool asks(const Driver& app) { return !app.visible<GateSheet>().isEmpty(); }

private slots:
    void theGateAsksWhereALimitCouldBeShed_data()
    {
        QTest::addColumn<QString>("limited");
        QTest::addColumn<bool>("headStart");
        QTest::addColumn<QStringList>("presses");
        QTest::addColumn<bool>("asked");
        const QStringList guest{"Standard Chess", "Someone beside me", "Panda"};
        const QStringList sibling{"Standard Chess", "Someone beside me", "Owl"};
        for (const bool headStart : {false, true}) {
            const auto row = [headStart](const char* name) -> QTestData& {
                return QTest::addRow("%s, %s", name, headStart ? "head start" : "time limit");
            };
            row("she changes her picture") << "first" << headStart << QStringList{"Fox", "Owl"} << true;
            row("she keeps her picture") << "first" << headStart << QStringList{"Fox", "Fox"} << false;
            row("she takes her own turn") << "second" << headStart << QStringList{"Fox", "Owl"} << false;
            row("she adds herself") << "second" << headStart << QStringList{"Fox", "Someone new"} << true;
            row("she comes as a guest") << "second" << headStart << guest << false;
            row("she has a guest") << "first" << headStart << guest << headStart;
            row("she sits as herself") << "second" << headStart << sibling << false;
        }
        QTest::newRow("nobody has a limit") << "" << false << guest << false;
    }

    void theGateAsksWhereALimitCouldBeShed()
    {
        QFETCH(const QString, limited);
        QFETCH(const bool, headStart);
        QFETCH(const QStringList, presses);
        QFETCH(const bool, asked);
        const Driver app;
        giveLimit(app, limited, headStart);
        pressAll(app, presses);
        QCOMPARE(asks(app), asked);
        if (asked) {
            app.press("Close");
            QCOMPARE(app.services().family.activePlayer().id, "first");
            QVERIFY(app.visible<WelcomePage>().isEmpty());
            QVERIFY(app.lacksButton("Left hand"));
        }
    }

    void theCoachSendsForAGrownUpButKeepsTheQuestionToHimself()
    {
        const Driver app;
        app.services().narrator.setVoiceOn(true);
        giveLimit(app, "first", true);
        app.press("Fox");
        const QSignalSpy said(&app.services().narrator, &Narrator::said);
        app.press("Owl");
        QCOMPARE(said.size(), 1);
        QCOMPARE(said[0][0].toString(), "Please fetch a grown-up.");
        app.passGate();
        QVERIFY(app.shows("Hello, Owl!"));
    }

    void aGuestIsAskedAboutOnceUntilOthersSitDown()
    {
        const Driver app;
        giveLimit(app, "first", true);
        pressAll(app, {"Standard Chess", "Someone beside me", "Panda"});
        app.passGate();
        pressAll(app, {"Let's play", "Panda, playing Black", "Swap sides", "Home", "Keep playing"});
        QVERIFY(app.button("Panda, playing White"));

        app.goHome();
        app.startGame("Standard Chess", "Pip");
        app.goHome();
        app.startGame("Standard Chess"); // "Just play" seats a guest too.
        QVERIFY(asks(app));
        app.passGate();
        QCOMPARE(app.visible<PlayPage>().size(), 1);
    }

    void anOldGameIsNoWayRound()
    {
        Driver app;
        pressAll(app, {"Standard Chess", "Someone beside me", "Panda", "Let's play"});
        giveLimit(app, "first", true);
        app.restartToFirstScreen();
        pressAll(app, {"Fox", "Keep playing"});
        QVERIFY(asks(app));
        app.passGate();
        QCOMPARE(app.visible<PlayPage>().size(), 1);
    }

    void theCommandLineAsksNothing()
    {
        const Driver app;
        pressAll(app, {"Standard Chess", "Someone beside me", "Panda", "Let's play"});
        giveLimit(app, "first", true);
        app.window().startGameForTwo(*findVariant(captureTheKingId));
        QVERIFY(!asks(app));
        QCOMPARE(app.session().record().variantId, captureTheKingId);
    }
};

ROOKLING_TEST(LimitGuardTest)

} // namespace rookling::test

#include "limit_guard_test.moc"
