#include "app/driver.h"
#include "content/variants.h"
#include "pages/welcome/welcome_page.h"
#include "voice/narrator.h"
#include "widgets/gate.h"

#include <QSignalSpy>

namespace rookling::test {

class LimitGuardTest : public QObject {
    Q_OBJECT

    static void giveLimit(const Driver& app, const QString& id)
    {
        app.services().family.changePlayer(id, [](Player& player) { player.playTime.dailyMinutes = 30; });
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
        QTest::addColumn<QStringList>("presses");
        QTest::addColumn<bool>("asked");
        const QStringList guest{"Standard Chess", "Someone beside me", "Panda"};
        const QStringList sibling{"Standard Chess", "Someone beside me", "Owl"};
        QTest::newRow("she changes her picture") << "first" << QStringList{"Fox", "Owl"} << true;
        QTest::newRow("she keeps her picture") << "first" << QStringList{"Fox", "Fox"} << false;
        QTest::newRow("she takes her own turn") << "second" << QStringList{"Fox", "Owl"} << false;
        QTest::newRow("she adds herself") << "second" << QStringList{"Fox", "Someone new"} << true;
        QTest::newRow("she comes as a guest") << "second" << guest << false;
        QTest::newRow("she has a guest") << "first" << guest << false;
        QTest::newRow("she sits as herself") << "second" << sibling << false;
        QTest::newRow("nobody has a limit") << "" << guest << false;
    }

    void theGateAsksWhereALimitCouldBeShed()
    {
        QFETCH(const QString, limited);
        QFETCH(const QStringList, presses);
        QFETCH(const bool, asked);
        const Driver app;
        giveLimit(app, limited);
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
        giveLimit(app, "first");
        app.press("Fox");
        const QSignalSpy said(&app.services().narrator, &Narrator::said);
        app.press("Owl");
        QCOMPARE(said.size(), 1);
        QCOMPARE(said[0][0].toString(), "Please fetch a grown-up.");
        app.passGate();
        QVERIFY(app.shows("Hello, Owl!"));
    }

    void aHeadStartLocksNothing()
    {
        const Driver app;
        app.services().family.changePlayer("first", [](Player& player) { player.handicap.headStart = Square::D1; });
        pressAll(app, {"Standard Chess", "Someone beside me", "Panda", "As it is", "Play"});
        QCOMPARE(app.game().start(), Position::standardStart());
        pressAll(app, {"Home", "Fox", "Owl"});
        QVERIFY(app.shows("Hello, Owl!"));
    }

    void theCommandLineAsksNothing()
    {
        const Driver app;
        pressAll(app, {"Standard Chess", "Someone beside me", "Panda", "Play"});
        giveLimit(app, "first");
        app.window().startGameForTwo(*findVariant(captureTheKingId));
        QVERIFY(!asks(app));
        QCOMPARE(app.session().record().variantId, captureTheKingId);
    }
};

ROOKLING_TEST(LimitGuardTest)

} // namespace rookling::test

#include "limit_guard_test.moc"
