#include "app/games/games_driver.h"
#include "coach/coach_card.h"
#include "support/program.h"

#include <QDialogButtonBox>
#include <QJsonDocument>
#include <QLibraryInfo>
#include <QPushButton>

namespace rookling::test {

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    void theSystemChoosesTheLanguage_data()
    {
        QTest::addColumn<QStringList>("wishes");
        QTest::addColumn<QString>("code");
        QTest::newRow("a region") << QStringList{"de-AT"} << "de";
        QTest::newRow("Portugal") << QStringList{"pt-PT"} << "pt_BR";
        QTest::newRow("a script") << QStringList{"zh-Hans-CN"} << "zh_CN";
        QTest::newRow("Taiwan") << QStringList{"zh-Hant-TW", "en"} << "zh_CN";
        QTest::newRow("Hong Kong") << QStringList{"zh_HK"} << "zh_CN";
        QTest::newRow("as in LANG") << QStringList{"FR_ca.UTF-8"} << "fr";
        QTest::newRow("the second wish") << QStringList{"ca-ES", "es-ES", "en"} << "es";
        QTest::newRow("English first") << QStringList{"en-GB", "ru"} << "en";
        QTest::newRow("none") << QStringList{"fi", "C", ""} << "en";
    }

    void theSystemChoosesTheLanguage()
    {
        QFETCH(QStringList, wishes);
        const Driver app({.ofSystem = wishes});
        QTEST(app.services().language.inUse(), "code");
    }

    void thePickerKeepsTheGameAndSurvivesARestart()
    {
        Driver app;
        app.startGame("Standard Chess");
        app.drag("e2e4 e7e5");
        app.openGrownUps("This computer");
        for (const char* name : {"English", "Español", "Français", "Русский", "日本語", "简体中文", "العربية"}) {
            QVERIFY2(app.button(name), name);
        }
        app.press("Deutsch");
        QVERIFY(app.shows("Sprache"));
        QVERIFY(app.button("Deutsch")->isChecked());
        app.goHome();
        app.press("Keep playing");
        QVERIFY(app.shows("e4, weißer Bauer"));
        app.drag("g1f3");
        app.restart();
        QVERIFY(app.shows("f3, weißer Springer"));
        app.openGrownUps("This computer");
        app.press("The same as this computer");
        QVERIFY(app.shows("Your games stay as they are."));
    }

    void theCommandLineWinsUntilALanguageIsPickedAndIsNotSaved()
    {
        const Driver app({"fr", {"es"}});
        app.openGrownUps("This computer");
        QVERIFY(app.button("Français")->isChecked());
        QVERIFY(app.services().family.settings().language.isEmpty());
        app.press("The same as this computer");
        QCOMPARE(app.services().language.inUse(), "es");
    }

    void anUnknownLanguageInTheSettingsFallsBackToTheSystems()
    {
        Driver app({.ofSystem = {"ru"}});
        app.services().family.changeSettings([](Settings& settings) { settings.language = "tlh"; });
        app.restart();
        QCOMPARE(app.services().language.inUse(), "ru");
    }

    void theGateCanAskInEnglishWithoutChangingTheLanguage()
    {
        const Driver app({"ja"});
        app.press("Grown-ups");
        QVERIFY(app.lacks("Enter these numbers"));
        const QAbstractButton* globe = app.button("English");
        QCOMPARE(globe->width(), globe->height());
        QVERIFY(globe->width() < app.button("1")->width());
        app.press("English");
        QVERIFY(app.shows("Enter these numbers"));
        QCOMPARE(app.services().language.inUse(), "ja");
    }

    void arabicMirrorsThePageButNotTheBoardOrTheFiles()
    {
        const GamesDriver app({"ar"});
        app.startGame("Standard Chess");
        app.drag("e2e4");
        QVERIFY(app.visible<CoachCard>().first()->x() < app.board().x());
        QVERIFY(app.pointOf("a1").x() < app.pointOf("h1").x());
        QCOMPARE(app.window().locale().toString(12), "12");
        QVERIFY(QRegularExpression("^[0-9]{8}-").match(app.session().record().id).hasMatch());
    }

    void qtsOwnDialogsFollow()
    {
        if (!QFile::exists(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_de.qm")) {
            QSKIP("Qt's translations are not installed.");
        }
        const Driver app({"de"});
        QCOMPARE(QDialogButtonBox(QDialogButtonBox::Cancel).button(QDialogButtonBox::Cancel)->text(), "Abbrechen");
    }

    void theProgramTakesLangAndNamesAnUnknownOne()
    {
        const ProgramResult unknown = runProgram(ROOKLING_PROGRAM, {"--lang", "xx"});
        QCOMPARE(unknown.status, 1);
        QVERIFY(unknown.errors.contains("xx"));
        QVERIFY(unknown.errors.contains("pt_BR"));
        QVERIFY(runProgram(ROOKLING_PROGRAM, {"--lang", "de", "--help"}).output.contains("Kinder"));
    }
};

ROOKLING_TEST(LanguageTest)

} // namespace rookling::test

#include "language_test.moc"
