#include "app/driver.h"
#include "disk/safe_write.h"
#include "pages/grownups/grownups_page.h"
#include "voice/narrator.h"

#include <QSignalSpy>

namespace rookling::test {

class GateCodeTest : public QObject {
    Q_OBJECT

    static void enter(const Driver& app, const QString& digits)
    {
        for (const QChar digit : digits) {
            app.press(digit);
        }
    }

    static void setCode(Driver& app)
    {
        app.openGrownUps("This computer");
        app.press("Ask for a code");
        enter(app, "07700770");
        app.restart();
    }

    static bool opens(const Driver& app, const QString& digits)
    {
        app.press("Grown-ups");
        for (const QChar digit : digits) {
            app.key(static_cast<Qt::Key>(Qt::Key_0 + digit.digitValue()));
        }
        app.key(Qt::Key_Escape);
        const bool opened = !app.visible<GrownUpsPage>().isEmpty();
        app.goHome();
        return opened;
    }

private slots:
    void aCodeIsEnteredTwiceAndCanBeTakenAway()
    {
        Driver app;
        app.openGrownUps("This computer");
        app.press("Ask for a code");
        enter(app, "12341243");
        QVERIFY(app.shows("Those were not the same."));
        app.press("Close");
        QVERIFY(!app.button("Ask for a code")->isChecked());

        setCode(app);
        QVERIFY(!opens(app, "0771"));
        app.press("Grown-ups");
        QVERIFY(app.lacks("Enter these numbers"));
        enter(app, "0770");
        app.press("This computer");
        app.press("Ask for a code");
        app.goHome();
        app.press("Grown-ups");
        QVERIFY(app.shows("Enter these numbers"));
        QVERIFY(!app.button("0"));
    }

    void itIsNeitherShownNorSpoken()
    {
        Driver app;
        app.services().narrator.setVoiceOn(true);
        setCode(app);
        const QSignalSpy said(&app.services().narrator, &Narrator::said);
        const QSignalSpy announced(&app.services().narrator, &Narrator::announced);
        const auto shownAfter = [&app](const QString& digits) {
            app.press("Grown-ups");
            enter(app, digits);
            QString text = app.shownText();
            app.press("Close");
            return text;
        };
        QCOMPARE(shownAfter("077"), shownAfter("123"));
        app.press("Grown-ups");
        enter(app, "0770");
        app.press("This computer");
        QVERIFY(!app.shows("0770"));
        QCOMPARE(said.size(), 0);
        for (const QVariantList& announcement : announced) {
            QVERIFY(!announcement.first().toString().contains("077"));
        }
    }

    void guessingIsSlowEvenAcrossRestarts()
    {
        Driver app;
        setCode(app);
        for (const char* guess : {"0000", "0001", "0002"}) {
            QVERIFY(!opens(app, guess));
        }
        QVERIFY(!opens(app, "0770"));
        app.restart([&app] { app.now().day = app.now().day.addDays(1); });
        QVERIFY(!opens(app, "0770"));

        app.now().steady += std::chrono::minutes(1);
        QVERIFY(!opens(app, "0003"));
        app.now().steady += std::chrono::milliseconds(59'900);
        app.press("Grown-ups");
        QVERIFY(app.shows("Please wait a minute."));
        app.now().steady += std::chrono::milliseconds(100);
        QTRY_VERIFY(app.button("0"));
        enter(app, "0770");
        app.goHome();
        QVERIFY(!opens(app, "0004"));
        QVERIFY(opens(app, "0770"));
    }

    void aForgottenCodeIsErasedInTheFile_data()
    {
        QTest::addColumn<QString>("left");
        QTest::newRow("as the manual says") << "";
        QTest::newRow("in part") << "07";
        QTest::newRow("with letters") << "none";
    }

    void aForgottenCodeIsErasedInTheFile()
    {
        QFETCH(const QString, left);
        Driver app;
        setCode(app);
        app.restart([&] {
            QFile file(app.dataPath() + "/settings.json");
            QVERIFY(file.open(QIODevice::ReadOnly));
            QByteArray text = file.readAll();
            file.close();
            QVERIFY(text.contains(R"("gateCode": "0770")"));
            QVERIFY(writeSafely(file.fileName(), text.replace("\"0770\"", '"' + left.toLatin1() + '"')));
        });
        app.openGrownUps();
        QCOMPARE(app.visible<GrownUpsPage>().size(), 1);
    }
};

ROOKLING_TEST(GateCodeTest)

} // namespace rookling::test

#include "gate_code_test.moc"
