#include "disk/backup_restore.h"
#include "disk/bin.h"
#include "family/progress.h"
#include "homework/homework_shelf.h"
#include "notation/coordinates.h"
#include "session/game_session.h"
#include "session/pace.h"
#include "storage/disk.h"

#include <QJsonArray>

namespace rookling::test {

/// The files under tests/data were written by the real app, and never change. Every later version must open them.
class FormatTest : public QObject {
    Q_OBJECT

    static QString sampleOf(int version)
    {
        return ROOKLING_SOURCE_DIR "/tests/data/format-" + QString::number(version);
    }

    static void addBothWays()
    {
        QTest::addColumn<bool>("fromBackup");
        QTest::newRow("the data folder") << false;
        QTest::newRow("its backup") << true;
    }

    static void putSample(int version, const Disk& disk)
    {
        QFETCH(bool, fromBackup);
        const QMap<QString, QByteArray> sample = filesUnder(sampleOf(version) + "/folder");
        if (fromBackup) {
            const QString file = sampleOf(version) + "/family.rookling-backup";
            const auto goOn = [](qsizetype, qsizetype) { return true; };
            const auto backup = readBackup(file, goOn);
            QVERIFY(backup);
            QCOMPARE(backup->paths, sample.keys());
            const auto unpacked = unpackBackup(file, *backup, disk.path, {}, goOn);
            QVERIFY(unpacked);
            QVERIFY(DataFolder(disk.path).restore((*unpacked)->path()));
        } else {
            for (const auto& [path, bytes] : sample.asKeyValueRange()) {
                putBytes(disk.at(path), bytes);
            }
        }
    }

    static void checkFamily(const Family& family)
    {
        QCOMPARE(family.players().size(), 2);
        const Player& first = family.activePlayer();
        QCOMPARE(first.name, QStringLiteral(u"Зоя"));
        QCOMPARE(first.picture, "fox");
        QCOMPARE(first.help, learningHelp);
        QCOMPARE(namesOf(first.handicap.headStart), "d1");
        QCOMPARE(family.players().last().name, QStringLiteral(u"美咲"));
        for (const Player& player : family.players()) {
            QCOMPARE(player.switches, (Switches{.enPassant = false, .storybookCastling = true}));
            QVERIFY(!player.readAloud);
            QVERIFY(!player.showsTheWay);
        }
        QVERIFY(family.settings().clocks);
    }

    /// In the order in which they were played.
    static void checkGames(const QList<GameRecord>& games)
    {
        QCOMPARE(games.size(), 5);
        const GameRecord& undone = games[0];
        QVERIFY(undone.game.moves() == gameOf(startFen, "e2e4 e7e5 g1f3").moves());
        QCOMPARE(undone.game.rules(), RuleSet());
        QCOMPARE(namesOf(undone.undoneMoves), "b8c6");
        QCOMPARE(undone.takeBacksUsed[Color::Black], 1);
        QCOMPARE(undone.seats[Color::White],
                 (Seat{.playerId = "first", .name = QStringLiteral(u"Зоя"), .picture = "fox"}));
        QCOMPARE(undone.started.toString(Qt::ISODateWithMs), "2026-12-25T03:38:12.738Z");
        QVERIFY(!undone.clock);

        const GameRecord& won = games[1];
        QCOMPARE(won.variantId, captureTheKingId);
        QVERIFY(won.game.outcome() == (Outcome{Ending::KingCaptured, Color::Black}));
        QCOMPARE(won.game.rules().switches, (Switches{.enPassant = false, .storybookCastling = true}));
        QCOMPARE(namesOf(won.terms.headStarts[Color::White]), "d1");
        QVERIFY(won.clock);
        QVERIFY(won.clock->remaining[Color::Black].count() == 596'229);
        QVERIFY(won.clock->atPly.size() == 7);

        QCOMPARE(games[2].variantId, "pawn-race");
        QCOMPARE(fenOf(games[2].game.position()), "8/ppppppp1/8/7p/P7/8/1PPPPPPP/8 w - - 0 2");

        QCOMPARE(games[3].seats[Color::Black].friendLevel, 2);
        QCOMPARE(games[3].seed, 2'134'910'409U);

        const QuestState* quests = games[4].game.quests();
        QVERIFY(quests);
        QVERIFY(quests->of(Color::White).card == (QuestCard{QuestCard::Task::Move, PieceType::Bishop, 3}));
        QVERIFY(quests->of(Color::Black).card == (QuestCard{QuestCard::Task::CaptureWith, PieceType::Queen}));
    }

private slots:
    void todaysFormatHasASample() { QVERIFY(QDir(sampleOf(StoredFile::formatVersion)).exists()); }

    void badgesRunsAndHiddenTilesOfFormat1AreCarriedOver()
    {
        const Disk disk;
        putBytes(disk.at("settings.json"), R"({"version": 1, "hiddenTiles": ["puzzles"]})");
        putBytes(disk.at("players/a.json"),
                 R"({"version": 1, "beatenFriends": 5, "run": -3, "runLevel": 4, "help": {"readAloud": true}})");
        for (const char* name : {"as it was", "saved again", "and again"}) {
            AppCopy app(disk.path);
            const Player& player = app.family.activePlayer();
            QVERIFY(player.results.hasBeaten(1));
            QVERIFY(!player.results.hasBeaten(2));
            QVERIFY(player.results.hasBeaten(3));
            QCOMPARE(player.results.suitedLevel(1), 3);
            QCOMPARE(player.hiddenTiles, {"puzzles"});
            QVERIFY(player.showsTheWay);
            app.family.changePlayer("a", [name](Player& changed) { changed.name = name; });
        }
        QCOMPARE(disk.json("players/a.json")["results"].toArray().size(), 5);
    }

    void opensFormat1_data() { addBothWays(); }

    void opensFormat1()
    {
        const Disk disk;
        putSample(1, disk);
        const auto before = filesUnder(disk.path);

        AppCopy app(disk.path);
        checkFamily(app.family);
        QVERIFY(app.family.progress("first").of("rook-1") == (ExerciseRecord{.stars = 3, .turn = 1}));
        QList<GameRecord> games;
        for (const QString& id : app.folder.list("games")) {
            games << app.games.load(id).value_or(GameRecord());
        }
        checkGames(games);
        QCOMPARE(app.family.settings().currentGame, games.value(4).id);
        app.folder.flush();
        QCOMPARE(filesUnder(disk.path), before);
    }

    void opensFormat3_data() { addBothWays(); }

    void opensFormat3()
    {
        const Disk disk;
        putSample(3, disk);
        AppCopy app(disk.path);
        QCOMPARE(app.family.players().size(), 2);
        QCOMPARE(app.games.loadThoseByPost().at(0).postKey, "3f1c699d");
        const GameRecord newest = app.games.load(app.games.ids().value(0)).value();
        QCOMPARE(newest.origin.purpose, Origin::Purpose::Journey);
        QCOMPARE(newest.origin.id, "game-with-bumble/standard");
        QCOMPARE(newest.otherSeat(), Seat::ofFriend(3));
        for (const QString& id : app.games.ids()) {
            QVERIFY2(app.games.load(id), qPrintable(id));
        }
    }

    void opensFormat2_data() { addBothWays(); }

    void opensFormat2()
    {
        const Disk disk;
        putSample(2, disk);
        const auto before = filesUnder(disk.path);

        AppCopy app(disk.path);
        QCOMPARE(app.family.settings().gateCode, "2580");
        QCOMPARE(app.family.players().size(), 2);
        QCOMPARE(app.family.players().last().name, QStringLiteral(u"Zoë"));
        QCOMPARE(app.family.players().last().help, learningHelp);

        const Player& cat = app.family.players().first();
        QCOMPARE(cat.help, firstStepsHelp);
        QVERIFY(!cat.switches.enPassant);
        QCOMPARE(cat.playTime.dailyMinutes, 5);
        QCOMPARE(cat.playTime.day, QDate(2026, 12, 25));
        QCOMPARE(cat.playTime.extraMinutes, 31);
        QCOMPARE(cat.journey.done, (QStringList{"rook/meadow-start", "rook/meet-rook"}));
        QVERIFY(cat.album.has("checkmate"));
        QVERIFY(cat.results.hasFinished("mate-queen"));
        QCOMPARE(toUci(cat.mistakes.all().at(0).puzzle->leadIn->move), "g2g4");
        QCOMPARE(cat.mistakes.all().at(1).timesRight, 1);
        QCOMPARE(app.family.progress(cat.id).of("rook-1").stars, 3);

        for (const QString& id : app.games.ids()) {
            QVERIFY2(app.games.load(id), qPrintable(id));
        }
        QVERIFY(app.lines().contains("f2f3 e7e5 g2g4 d8h4"));
        QCOMPARE(app.games.load("20261225-194413010-4496f99d")->seats[Color::Black], Seat::ofFriend(2));
        const GameRecord byPost = *app.games.load("20261225-204309856-10ccfb70-post-3f1c699d");
        QVERIFY(byPost.isByPost());
        QCOMPARE(byPost.seats[Color::Black].name, "Oma");
        QCOMPARE(byPost.posted, 1);
        QCOMPARE(app.family.players().last().results.games().constFirst().partner, cat.id);

        QCOMPARE(byPost.postKey, "3f1c699d");

        HomeworkShelf shelf(app.folder, app.family, app.session);
        shelf.load();
        const HomeworkSet forks = shelf.setsOf(cat.id).value(0);
        QCOMPARE(forks.title, "Forks");
        QCOMPARE(forks.puzzles.size(), 2);
        QCOMPARE(forks.puzzles.first().exercise()->prompt, "Win the rook.");
        QCOMPARE(app.family.progress(cat.id).of(forks.puzzles.first().id).mistakes, 1);

        const QList<BinItem> deleted = bin::items(app.folder);
        QCOMPARE(deleted.size(), 1);
        QCOMPARE(SavedGames::gameIn(deleted.first())->game.plyCount(), 7);
        app.folder.flush();
        QCOMPARE(filesUnder(disk.path), before);
    }
};

ROOKLING_TEST(FormatTest)

} // namespace rookling::test

#include "format_test.moc"
