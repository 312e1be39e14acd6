#include "app/driver.h"

namespace rookling::test {

/// A check that something is absent must not go on passing once its words have left the app.
class DriverTest : public QObject {
    Q_OBJECT

private slots:
    void lacksKnowsTheAppsTexts()
    {
        const Driver app;
        app.startGame("Standard Chess");
        QVERIFY(app.lacks("clocks are resting"));
        QVERIFY(app.lacks("Fox wins!"));
        QVERIFY(app.lacks("1 crown won."));
        QVERIFY(app.lacks("d4, white pawn"));
        QVERIFY(app.lacksButton("Oops"));
        QVERIFY(!app.lacks("d2, white pawn"));
        QVERIFY(!app.lacks("Your turn"));
        QVERIFY(!app.lacksButton("Flip"));
    }

    void lacksFailsOnARewordedText_data()
    {
        QTest::addColumn<QString>("words");
        for (const char* words : {"clocks are napping", "Fox triumphs!", "crown(s)", "d4, pale pawn", "Fox, glad"}) {
            QTest::newRow(words) << words;
        }
    }

    void lacksFailsOnARewordedText()
    {
        QFETCH(QString, words);
        const Driver app;
        QEXPECT_FAIL("", "The app has no such text.", Continue);
        const bool lacking = app.lacks(words);
        QVERIFY(lacking);
    }

    void lacksButtonFailsOnAPartOfAName()
    {
        const Driver app;
        QEXPECT_FAIL("", "The button is called Rub out this move.", Continue);
        const bool lacking = app.lacksButton("Rub out this");
        QVERIFY(lacking);
    }
};

ROOKLING_TEST(DriverTest)

} // namespace rookling::test

#include "driver_test.moc"
