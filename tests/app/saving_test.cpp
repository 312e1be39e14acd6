#include "app/driver.h"
#include "support/program.h"

#include <QJsonDocument>

namespace rookling::test {

class SavingTest : public QObject {
    Q_OBJECT

    static QString gameFile(const Driver& app)
    {
        return app.dataPath() + "/games/" + app.session().record().id + ".json";
    }

    static QByteArray contentsOf(const QString& path)
    {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    static void overwrite(const QString& path, const QByteArray& bytes)
    {
        QFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(bytes);
    }

private slots:
    void everyChangeReachesTheDiskWithoutClosing()
    {
        const Driver app;
        app.startGame("Standard Chess");
        const auto savedMoves = [&app] {
            return QJsonDocument::fromJson(contentsOf(gameFile(app)))["moves"].toString();
        };
        app.drag("e2e4 e7e5");
        QTRY_COMPARE(savedMoves(), "e2e4 e7e5");
        app.press("Oops");
        QTRY_COMPARE(savedMoves(), "e2e4");
    }

    void reopensOnAnUnfinishedGameOnly()
    {
        Driver app;
        app.startGame("Capture the King");
        app.drag("f2f3 e7e5 g2g4 d8h4 a2a3");
        app.press("Oops");
        app.restart();
        app.press("Redo");
        app.drag("h4e1");
        QVERIFY(app.shows("Owl wins!"));
        app.restart();
        QVERIFY(app.button("Standard Chess"));
        QVERIFY(app.lacksButton("Keep playing"));
    }

    void aNewGameKeepsTheUnfinishedOneButNoEmptyOnes()
    {
        const Driver app;
        app.startGame("Standard Chess");
        app.drag("e2e4");
        const QString first = app.session().record().id;
        for (const char* name : {"Standard Chess", "Capture the King"}) {
            app.press("Home");
            app.startGame(name);
        }
        app.services().folder.flush();
        QCOMPARE(app.services().folder.list("games").size(), 2);
        QCOMPARE(app.services().games.load(first)->game.plyCount(), 1);
    }

    void aDamagedSaveIsSetAside_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::newRow("not JSON") << QByteArray("{") << QByteArray("\x01");
        QTest::newRow("an impossible move") << QByteArray("e7e5") << QByteArray("e7e4");
        QTest::newRow("no version") << QByteArray("version") << QByteArray("edition");
    }

    void aDamagedSaveIsSetAside()
    {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        Driver app;
        app.startGame("Standard Chess");
        app.drag("e2e4 e7e5");
        const QString path = gameFile(app);
        QByteArray damaged;
        app.restart([&] { overwrite(path, damaged = contentsOf(path).replace(from, to)); });
        QVERIFY(app.shows("damaged"));
        app.startGame("Standard Chess");
        app.drag("d2d4");
        app.restart();
        QVERIFY(app.shows("d4, white pawn"));
        QVERIFY(app.lacks("damaged"));
        QCOMPARE(contentsOf(path + ".damaged"), damaged);
    }

    void anUnknownSettingFallsBackAlone()
    {
        Driver app;
        app.restart([&app] {
            overwrite(
                app.dataPath() + "/settings.json",
                R"({"version": 1, "seating": "on the moon", "volume": 900, "motion": "no", "coordinates": false})");
            overwrite(app.dataPath() + "/players/first.json",
                      R"({"version": 1, "name": "Mia", "picture": 4, "help": {"takeBacks": "ten", "danger": true}})");
        });
        QVERIFY(app.services().family.settings() == (Settings{.coordinates = false, .activePlayer = "first"}));
        QCOMPARE(app.services().family.activePlayer().help, (HelpSettings{.danger = true, .finishing = true}));
        QVERIFY(app.button("Mia"));
        QVERIFY(app.lacks("damaged"));
    }

    void theProgramAnswersWithoutADisplay_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("words");
        QTest::newRow("help") << QStringList{"--help"} << 0 << "--data-dir";
        QTest::newRow("version") << QStringList{"--version"} << 0 << ROOKLING_VERSION;
        QTest::newRow("unknown option") << QStringList{"--colour"} << 1 << "colour";
        QTest::newRow("unknown rules") << QStringList{"--rules", "go"} << 1 << "capture-the-king";
#ifndef Q_OS_WIN // Where there always is one, and Qt would wait on a message box.
        QTest::newRow("no display") << QStringList() << 1 << "no display";
#endif
    }

    void theProgramAnswersWithoutADisplay()
    {
        QFETCH(QStringList, arguments);
        QFETCH(QString, words);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QPA_PLATFORM", "no-such-platform");
        const ProgramResult result = runProgram(ROOKLING_PROGRAM, arguments, {}, environment);
        QTEST(result.status, "status");
        QVERIFY2((result.output + result.errors).contains(words), qPrintable(result.errors));
        QCOMPARE(result.errors.count(u'\n'), result.status);
    }
};

ROOKLING_TEST(SavingTest)

} // namespace rookling::test

#include "saving_test.moc"
