#include "app/learn/learner.h"
#include "disk/data_folder.h"
#include "family/play_timer.h"
#include "storage/disk.h"

#include <QFile>
#include <QFileInfo>

namespace rookling::test {

/// What other programs, a failing disk and a wrong clock do to a family's files.
class DamagedFilesTest : public QObject {
    Q_OBJECT

    static void setUpFox(const Learner& app)
    {
        Family& family = app.services().family;
        family.changePlayer("first", [](Player& player) {
            player.name = "Mia";
            player.playTime.dailyMinutes = 20;
            player.help.touchMove = true;
            player.journey.done << "meet-rook";
        });
        family.changeSettings([](Settings& settings) { settings.volume = 15; });
        app.finishBeforehand({"rook-1"});
    }

    static void spoil(const QString& path, bool removes)
    {
        QVERIFY(removes ? QFile::remove(path) : QFile::resize(path, QFileInfo(path).size() - 3));
    }

private slots:
    void aFileComesBackFromItsLastGoodCopy_data()
    {
        QTest::addColumn<QStringList>("paths");
        QTest::addColumn<bool>("removes");
        for (const char* paths :
             {"players/first.json", "progress/first.json", "settings.json", "players/first.json progress/first.json"}) {
            QTest::addRow("%s cut", paths) << QString(paths).split(u' ') << false;
            QTest::addRow("%s missing", paths) << QString(paths).split(u' ') << true;
        }
    }

    void aFileComesBackFromItsLastGoodCopy()
    {
        QFETCH(const QStringList, paths);
        QFETCH(const bool, removes);
        Learner app;
        setUpFox(app);
        // As after an upgrade: the copies are made by a start alone.
        app.restart([&app] { QVERIFY(QDir(app.dataPath() + "/last-good").removeRecursively()); });
        const Player before = app.services().family.activePlayer();
        app.restart([&] {
            for (const QString& path : paths) {
                spoil(app.dataPath() + u'/' + path, removes);
            }
        });
        QTRY_VERIFY(app.shows("last good cop"));
        QVERIFY(app.lacks("are lost"));
        app.restart();
        QVERIFY(app.lacks("last good cop"));
        QCOMPARE(app.services().family.activePlayer().name, "Mia");
        QCOMPARE(app.services().family.activePlayer().playTime.dailyMinutes, 20);
        QVERIFY(app.services().family.activePlayer().help == before.help);
        QVERIFY(app.services().family.activePlayer().journey == before.journey);
        QCOMPARE(app.record("rook-1").stars, 3);
        QCOMPARE(app.services().family.settings().volume, 15);
    }

    void withoutACopyTheNoticeSaysWhatIsLost_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<bool>("removes");
        QTest::addColumn<QString>("words");
        QTest::newRow("player") << "players/first.json" << false
                                << "time limit, time played, journey, help and switches";
        QTest::newRow("no player") << "players/first.json" << true
                                   << "time limit, time played, journey, help and switches";
        QTest::newRow("progress") << "progress/first.json" << false << "The stars that Mia won";
        QTest::newRow("settings") << "settings.json" << false << "The gate's code";
    }

    void withoutACopyTheNoticeSaysWhatIsLost()
    {
        QFETCH(const QString, path);
        QFETCH(const bool, removes);
        QFETCH(const QString, words);
        Learner app;
        setUpFox(app);
        app.restart([&] {
            spoil(app.dataPath() + u'/' + path, removes);
            spoil(app.dataPath() + "/last-good/" + path, removes);
        });
        QTRY_VERIFY(app.shows(words));
        if (path.startsWith(u"players")) {
            app.restart();
            QVERIFY(app.shows(words));
            app.setAndRestart({}, {});
            QVERIFY(app.lacks(words));
        }
    }

    void aRemovedPlayerStaysRemoved()
    {
        Learner app;
        app.setForChild("Fox", {"Remove", "Yes, remove"});
        QCOMPARE(app.services().family.players().size(), 1);
    }

    void aSyncProgramsCopiesAreLeftAloneAndToldOnce_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name :
             {"%1 (conflicted copy 2027-01-02)", "%1.sync-conflict-20270102-101112-ABCDEFG", "%1-DESKTOP-4F2K9",
              "%1-laptop", "%1 2", "%1 (1)", "%1_conflict-20270102-101112", "Copy of %1"}) {
            QTest::newRow(name) << name;
        }
    }

    void aSyncProgramsCopiesAreLeftAloneAndToldOnce()
    {
        QFETCH(const QString, name);
        Learner app;
        setUpFox(app);
        app.startGame("Standard Chess");
        app.drag("e2e4");
        QMap<QString, QByteArray> copies;
        app.restart([&, id = app.session().record().id] {
            for (const QString& path : QStringList{"players/first", "progress/first", "games/" + id}) {
                const QString copy =
                    app.dataPath() + u'/' + path.section(u'/', 0, 0) + u'/' + name.arg(path.section(u'/', 1)) + ".json";
                copies[copy] = bytesAt(app.dataPath() + u'/' + path + ".json");
                putBytes(copy, copies[copy]);
            }
        });
        QTRY_VERIFY(app.shows("Another program has made copies"));
        QCOMPARE(app.services().family.players().size(), 2);
        QCOMPARE(app.services().games.ids().size(), 1);
        app.restart();
        app.services().folder.flush();
        QCoreApplication::processEvents();
        QVERIFY(app.lacks("Another program has made copies"));
        for (const auto& [path, bytes] : copies.asKeyValueRange()) {
            QCOMPARE(bytesAt(path), bytes);
        }
    }

    void aDateThatWasFarAheadRightsItself()
    {
        Learner app;
        const QDate today = app.now().day;
        app.services().family.changePlayer("first", [today](Player& player) {
            player.playTime = {.dailyMinutes = 5, .day = today.addYears(1), .secondsPlayed = 300};
            player.mistakes.add(
                {.gameId = "game",
                 .puzzle = Task{.goal = Goal::Mate, .start = positionOf("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")}});
            player.mistakes.noteGo(player.mistakes.all().first().exerciseId(), false, today.addYears(1));
        });
        app.restart();
        QVERIFY(app.services().playTimer.outOfTime({"first"}).isEmpty());
        app.press("Puzzles");
        QVERIFY(app.button("From my games"));
    }
};

ROOKLING_TEST(DamagedFilesTest)

} // namespace rookling::test

#include "damaged_files_test.moc"
