#include "content/variants.h"
#include "disk.h"
#include "disk/bin.h"
#include "disk/data_folder.h"
#include "family/family.h"
#include "learning/progress_standing.h"
#include "support/test_runner.h"

#include <QFile>
#include <QSignalSpy>
#include <QTemporaryDir>

namespace rookling::test {

class ProgressTest : public QObject {
    Q_OBJECT

    /// A letter for each go at the next of `ids`: a finish with that many stars, m or h for three stars after a
    /// mistake or a hint, x for a mistake alone, s for a skip, and a dot for none.
    static void play(Progress& progress, const QStringList& ids, const QString& goes)
    {
        for (qsizetype index = 0; index < goes.size(); ++index) {
            const QChar go = goes[index];
            if (go == u'm' || go == u'x') {
                progress.noteMistake(ids[index]);
            } else if (go == u'h') {
                progress.noteHint(ids[index]);
            } else if (go == u's') {
                progress.noteSkipped(ids[index]);
            }
            if (go.isDigit() || go == u'm' || go == u'h') {
                progress.noteFinished(ids[index], go.isDigit() ? go.digitValue() : 3, !go.isDigit());
            }
        }
    }

    static void earnStars(Family& family)
    {
        family.changeProgress("first", [](Progress& progress) { progress.noteFinished("rook-1", 3, false); });
    }

private slots:
    void isKeptForItsPlayerAndKeepsTheBestStars()
    {
        const Disk disk;
        AppCopy(disk.path).family.changeProgress("first", [](Progress& progress) {
            progress.noteMistake("rook-1");
            progress.noteHint("rook-1");
            progress.noteHint("rook-1");
            progress.noteFinished("rook-1", 3, true);
            progress.noteFinished("rook-1", 1, false);
        });
        const AppCopy app(disk.path);
        QCOMPARE(app.family.progress("first").of("rook-1"), (ExerciseRecord{3, 1, 2, false, 2}));
        QCOMPARE(app.family.progress("first").turn(), 2);
        QCOMPARE(app.family.progress("second").of("rook-1"), ExerciseRecord());
    }

    void goesIntoTheBinWithItsPlayerAndComesBack()
    {
        const Disk disk;
        {
            AppCopy app(disk.path);
            app.family.changePlayer("first", [](Player& player) { player.name = "Mia"; });
            earnStars(app.family);
            app.family.removePlayer("first");
            app.family.removePlayer("second"); // The last player stays.
        }
        {
            AppCopy app(disk.path);
            QCOMPARE(app.family.players().size(), 1);
            QCOMPARE(app.folder.list("progress"), QStringList());
            QVERIFY(app.family.bringBack(bin::items(app.folder).constFirst()));
            QCOMPARE(app.family.progress("first").of("rook-1").stars, 3);
        }
        AppCopy app(disk.path);
        QCOMPARE(app.family.players().first().name, "Mia");
        QCOMPARE(app.family.progress("first").of("rook-1").stars, 3);
        QCOMPARE(bin::items(app.folder).size(), 0);
    }

    void aPlayerComesBackFromWhatSurvives_data()
    {
        QTest::addColumn<bool>("emptied");
        QTest::addColumn<bool>("hasStars");
        QTest::newRow("an emptied file") << true << true;
        QTest::newRow("an emptied file, and only games") << true << false;
        QTest::newRow("a missing file") << false << true;
    }

    void aPlayerComesBackFromWhatSurvives()
    {
        QFETCH(const bool, emptied);
        QFETCH(const bool, hasStars);
        const Disk disk;
        {
            AppCopy app(disk.path);
            if (hasStars) {
                earnStars(app.family);
            }
            app.games.save(
                {.id = "won",
                 .variantId = standardChessId,
                 .game = gameOf(startFen, "e2e4 f7f6 d2d4 g7g5 d1h5"),
                 .seats = {{Seat{.playerId = "first", .name = "Mia", .picture = "frog"}, Seat::ofFriend(2)}}});
        }
        QVERIFY(QDir(disk.at("last-good")).removeRecursively());
        if (emptied) {
            putBytes(disk.at("players/first.json"), {});
        } else {
            QVERIFY(QFile::remove(disk.at("players/first.json")));
        }
        for (int start = 0; start < 2; ++start) {
            const AppCopy app(disk.path);
            const Player* player = app.family.findPlayer("first");
            QVERIFY(player);
            QCOMPARE(player->name, "Mia");
            QCOMPARE(player->picture, "frog");
            QVERIFY(player->results.hasBeaten(2));
            QCOMPARE(app.family.progress("first").of("rook-1").stars, hasStars ? 3 : 0);
        }
    }

    void aStrangeFileLosesNothing_data()
    {
        QTest::addColumn<QByteArray>("contents");
        QTest::addColumn<int>("setAside");
        QTest::addColumn<QByteArray>("kept");
        const auto row = [](const char* name, const char* contents, int setAside, const char* kept) {
            QTest::newRow(name) << QByteArray(contents) << setAside << QByteArray(kept);
        };
        row("cut short", R"({"version": 1, "exercises": {"a")", 1, "rook-1");
        row("another shape", R"({"version": 1, "exercises": []})", 1, "rook-1");
        row("newer", R"({"version": 99, "exercises": {"a": {"stars": 3}}})", 0, R"("version": 99)");
        row("stars out of range", R"({"version": 1, "exercises": {"a": {"stars": 9, "hints": 7}}})", 0,
            R"("hints": 7)");
        row("unknown exercise", R"({"version": 1, "exercises": {"gone-1": {"stars": 2}}})", 0, "gone-1");
    }

    void aStrangeFileLosesNothing()
    {
        QFETCH(const QByteArray, contents);
        QFETCH(const QByteArray, kept);
        const Disk disk;
        putBytes(disk.at("progress/first.json"), contents);
        DataFolder folder(disk.path);
        const QSignalSpy setAside(&folder, &DataFolder::fileSetAside);
        Family family(folder);
        family.load();
        QCOMPARE(family.progress("first").of("a").stars, 0);
        earnStars(family);
        folder.flush();
        QTEST(static_cast<int>(setAside.size()), "setAside");
        QVERIFY(bytesAt(disk.at("progress/first.json")).contains(kept));
    }

    void choosesTheNextPuzzle_data()
    {
        QTest::addColumn<QString>("goes");
        QTest::addColumn<QString>("justSeen");
        QTest::addColumn<QString>("next");
        QTest::newRow("the easiest first") << ""
                                           << ""
                                           << "a";
        QTest::newRow("a missed one waits") << "m33"
                                            << "c"
                                            << "d";
        QTest::newRow("and returns after three") << "m333"
                                                 << "d"
                                                 << "a";
        QTest::newRow("a hint is a miss") << "3h333"
                                          << "e"
                                          << "b";
        QTest::newRow("so is a skip") << "s333"
                                      << "d"
                                      << "a";
        QTest::newRow("so is leaving after a mistake") << "x333"
                                                       << ""
                                                       << "a";
        QTest::newRow("sooner if nothing is new") << "3333mm"
                                                  << ""
                                                  << "e";
        QTest::newRow("never twice running") << "33333m"
                                             << "f"
                                             << "";
        QTest::newRow("nothing left") << "333333"
                                      << ""
                                      << "";
    }

    void choosesTheNextPuzzle()
    {
        QFETCH(const QString, goes);
        QFETCH(const QString, justSeen);
        const QStringList ids{"a", "b", "c", "d", "e", "f"};
        Progress progress;
        play(progress, ids, goes);
        QTEST(nextPuzzle(ids, progress, justSeen), "next");
    }

    void judgesAChapter_data()
    {
        QTest::addColumn<QString>("chapter");
        QTest::addColumn<QString>("goes");
        QTest::addColumn<bool>("mastered");
        QTest::addColumn<bool>("hard");
        QTest::addColumn<int>("rating");
        QTest::newRow("untouched") << "king"
                                   << "" << false << false << 0;
        QTest::newRow("going well") << "king"
                                    << "333" << false << false << 0;
        QTest::newRow("one slip") << "king"
                                  << "m" << false << false << 0;
        QTest::newRow("finished with two slips") << "king"
                                                 << "3m33h333" << true << false << 3;
        QTest::newRow("every star, but with help") << "king"
                                                   << "hhhmmm33" << false << true << 3;
        QTest::newRow("the long way round") << "king"
                                            << "12" << false << true << 0;
        QTest::newRow("one star short") << "king"
                                        << "23333333" << true << false << 3;
        QTest::newRow("many stars short") << "king"
                                          << "22222233" << false << true << 2;
        QTest::newRow("stuck") << "king"
                               << "3xxx" << false << true << 0;
        QTest::newRow("a dozen of a long set") << "mate-in-one"
                                               << "333333333333" << true << false << 0;
    }

    void judgesAChapter()
    {
        QFETCH(const QString, chapter);
        QFETCH(const QString, goes);
        Progress progress;
        play(progress, findChapter(chapter)->exerciseIds({}), goes);
        const Standing standing = standingAt(*findChapter(chapter), progress, {});
        QTEST(standing.isMastered(), "mastered");
        QTEST(standing.isHard(), "hard");
        QTEST(standing.rating(), "rating");
    }
};

ROOKLING_TEST(ProgressTest)

} // namespace rookling::test

#include "progress_test.moc"
