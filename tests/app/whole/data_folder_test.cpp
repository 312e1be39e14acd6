#include "app/games/games_driver.h"
#include "widgets/sheet.h"

namespace rookling::test {

/// What the window does when its files are replaced, shared or cannot be written.
class DataFolderTest : public QObject {
    Q_OBJECT

    static void restore(const GamesDriver& app, const QString& path)
    {
        app.openGrownUps("Data");
        app.press("Choose a backup");
        app.answerDialog(path);
        app.press("Yes, restore");
        GamesDriver::waitForWork();
        QVERIFY(app.shows("Everything is restored"));
        app.press("OK");
    }

private slots:
    void aBackupComesBackOnAnotherComputerAndCanBeUndone()
    {
        const QTemporaryDir stick;
        const QString path = stick.filePath("family.rookling-backup");
        {
            const GamesDriver old;
            old.services().family.changePlayer("first", [](Player& player) { player.name = "Mia"; });
            old.startGame("Standard Chess");
            old.drag("e2e4 e7e5");
            old.openGrownUps("Data");
            old.press("Save a backup");
            old.answerDialog(path);
            QVERIFY(old.shows("The backup is saved"));
            QVERIFY(old.shows("Games: 1"));
        }
        GamesDriver app;
        app.startGame("Capture the King");
        app.drag("d2d4");
        restore(app, path);
        app.goHome();
        QVERIFY(app.button("Mia"));
        app.press("Keep playing");
        app.drag("g1f3");
        app.restart();
        QCOMPARE(app.moves(), "e2e4 e7e5 g1f3");
        QCOMPARE(app.savedCount(), 1);

        app.openGrownUps("Data");
        QTRY_VERIFY(app.button("Undo the last restore"));
        app.press("Undo the last restore");
        GamesDriver::waitForWork();
        app.press("Yes, restore");
        GamesDriver::waitForWork();
        QCOMPARE(app.moves(), "d2d4");
    }

    void aRestoreTakesAGameThatItLacksOffTheBoardAndBringsItsLanguage()
    {
        const GamesDriver app;
        app.openGrownUps("Data");
        app.press("Save a backup");
        app.answerDialog(app.pathOf("empty.rookling-backup"));
        app.press("OK");
        app.services().language.choose("de");
        app.goHome();
        app.startGame("Standard Chess");
        app.drag("e2e4");
        restore(app, app.pathOf("empty.rookling-backup"));
        app.goHome();
        QVERIFY(app.shows("Standard Chess"));
        QVERIFY(app.lacksButton("Keep playing"));
        QCOMPARE(app.savedCount(), 0);
    }

    void aRestoreThatChangesTheCodeSaysSoFirst()
    {
        const GamesDriver app;
        const auto setCode = [&app](const char* code) {
            app.services().family.changeSettings([code](Settings& settings) { settings.gateCode = code; });
        };
        app.openGrownUps("Data");
        for (const char* code : {"", "1234"}) {
            setCode(code);
            app.press("Save a backup");
            app.answerDialog(app.pathOf(QString("code%1.rookling-backup").arg(code)));
            app.press("OK");
        }
        const auto check = [&app](const char* name) {
            app.press("Choose a backup");
            app.answerDialog(app.pathOf(name));
        };
        check("code1234.rookling-backup");
        QVERIFY(app.lacks("code for grown-ups"));
        QVERIFY(!app.visible<Sheet>().constFirst()->nextStep().widget);
        app.press("Not now");
        check("code.rookling-backup");
        QVERIFY(app.shows("yours will be switched off"));
        app.press("Not now");
        setCode("9876");
        check("code1234.rookling-backup");
        QVERIFY(app.shows("You will need that code"));
    }

    void aFileThatIsNoBackupChangesNothing()
    {
        const GamesDriver app;
        app.startGame("Standard Chess");
        app.drag("e2e4");
        app.openGrownUps("Data");
        app.press("Choose a backup");
        app.answerDialog(app.writeFile("list.rookling-backup", "milk\neggs\n"));
        QVERIFY(app.shows("not a Rookling backup"));
        QCOMPARE(app.moves(), "e2e4");
    }

    void aBackupThatIsTakenAwayBeforeTheYesChangesNothing()
    {
        const GamesDriver app;
        const QString path = app.pathOf("gone.rookling-backup");
        app.openGrownUps("Data");
        app.press("Save a backup");
        app.answerDialog(path);
        app.press("OK");
        app.goHome();
        app.startGame("Standard Chess");
        app.drag("e2e4");
        app.openGrownUps("Data");
        app.press("Choose a backup");
        app.answerDialog(path);
        QVERIFY(QFile::remove(path));
        app.press("Yes, restore");
        GamesDriver::waitForWork();
        QVERIFY(app.shows("Nothing was changed"));
        QVERIFY(app.shows("This file cannot be opened"));
        QCOMPARE(app.moves(), "e2e4");
        QCOMPARE(app.savedCount(), 1);
    }

    void quittingWithUnsavedChangesAsksFirst()
    {
        const GamesDriver app;
        QFile inTheWay(app.dataPath() + "/games");
        app.services().folder.flush();
        QVERIFY(inTheWay.open(QIODevice::WriteOnly));
        app.startGame("Standard Chess");
        app.drag("e2e4");
        QVERIFY(!app.window().close());
        app.press("Stay open");
        QVERIFY(!app.window().close());
        app.press("Quit anyway");
        QVERIFY(app.window().isVisible());
        app.passGate();
        QVERIFY(!app.window().isVisible());
    }

    void playGoesOnWhileSavingFailsAndTheNoticeGoesWhenItWorksAgain()
    {
        GamesDriver app;
        QFile inTheWay(app.dataPath() + "/games");
        app.services().folder.flush();
        QVERIFY(inTheWay.open(QIODevice::WriteOnly));
        inTheWay.close();
        app.startGame("Standard Chess");
        app.drag("e2e4 e7e5");
        QTRY_VERIFY(app.shows("cannot save"));
        QVERIFY(inTheWay.remove());
        QTRY_VERIFY(app.lacks("cannot save"));
        app.restart();
        QCOMPARE(app.moves(), "e2e4 e7e5");
    }
};

ROOKLING_TEST(DataFolderTest)

} // namespace rookling::test

#include "data_folder_test.moc"
