#include "disk/backup_format.h"
#include "disk/backup_restore.h"
#include "storage/disk.h"

#include <QBuffer>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

namespace rookling::test {

class BackupTest : public QObject {
    Q_OBJECT

    static bool goOn(qsizetype /*done*/, qsizetype /*total*/) { return true; }

    /// A family with a named first player and one game of the same name.
    static void settle(const Disk& disk, const QString& name, const QString& moves)
    {
        AppCopy app(disk.path);
        app.family.changePlayer("first", [&name](Player& player) { player.name = name; });
        app.family.changeSettings([&name](Settings& settings) { settings.currentGame = name; });
        app.family.changeProgress("first", [&name](Progress& progress) { progress.noteFinished(name, 3, false); });
        app.save(name, moves);
    }

    /// Makes a backup beside the data folder, and returns its path.
    static QString backUp(const Disk& disk)
    {
        QString file = disk.root.filePath("family.rookling-backup");
        return writeBackup(file, disk.path, {}, goOn) ? file : QString();
    }

    static QMap<QString, QJsonObject> filesIn(const QString& backupFile)
    {
        QMap<QString, QJsonObject> files;
        const auto take = [&files](const QString& path, const QJsonObject& contents) {
            files[path] = contents;
            return true;
        };
        return readBackup(backupFile, goOn, take) ? files : QMap<QString, QJsonObject>();
    }

    Result<UnpackedBackup, BackupError> unpackOld(const Disk& disk, const ReportProgress& report = goOn) const
    {
        return unpackBackup(m_oldBackup, *readBackup(m_oldBackup, goOn), disk.path, {}, report);
    }

    static QMap<QString, QByteArray> liveFiles(const Disk& disk)
    {
        QMap<QString, QByteArray> files = filesUnder(disk.path);
        files.removeIf([](QMap<QString, QByteArray>::iterator file) { return !isDataPath(file.key()); });
        return files;
    }

    static std::optional<BackupError> errorIn(QByteArray bytes, const TakeFile& take = {})
    {
        QBuffer buffer(&bytes);
        buffer.open(QIODevice::ReadOnly);
        const Result<Backup, BackupError> backup = decodeBackup(buffer, goOn, take);
        return backup ? std::nullopt : std::optional(backup.error());
    }

    Disk m_old;
    QString m_oldBackup;

private slots:
    void initTestCase()
    {
        settle(m_old, QStringLiteral(u"Зоя"), "e2e4");
        m_oldBackup = backUp(m_old);
    }

    void restoresEverythingAndKeepsWhatItReplaces()
    {
        const Disk disk;
        settle(disk, "Ben", "d2d4");
        putBytes(disk.at("games/torn.json.damaged"), "{");
        const auto replaced = filesUnder(disk.path);
        const auto replacedBackup = filesIn(backUp(disk));
        QVERIFY(replacedBackup.contains("games/Ben.json"));

        DataFolder folder(disk.path);
        const QSignalSpy restored(&folder, &DataFolder::restored);
        const auto unpacked = unpackOld(disk);
        const QString kept = folder.restore((*unpacked)->path()).value_or(disk.path);
        QCOMPARE(restored.count(), 1);
        QCOMPARE(liveFiles(disk), filesUnder(m_old.path));
        auto keptFiles = filesUnder(kept);
        keptFiles.remove("before-restore.rookling-backup");
        QCOMPARE(filesIn(kept + "/before-restore.rookling-backup"), replacedBackup);
        QCOMPARE(keptFiles, replaced);
    }

    void aRestoreLeavesNoOldCopyToComeBack()
    {
        const Disk disk;
        {
            AppCopy app(disk.path);
            QVERIFY(app.family.addPlayer());
        }
        const auto unpacked = unpackOld(disk);
        QVERIFY(DataFolder(disk.path).restore((*unpacked)->path()));
        QCOMPARE(AppCopy(disk.path).family.players().size(), 2);
    }

    void theLastRestoreIsFoundThoughTheClockWasOnceAhead()
    {
        const Disk disk;
        putBytes(disk.at("before-restore-2999-01-01-000000/before-restore.rookling-backup"), "older");
        const auto unpacked = unpackOld(disk);
        const QString kept = DataFolder(disk.path).restore((*unpacked)->path()).value_or(QString());
        QCOMPARE(backupBeforeLastRestore(disk.path), kept + "/before-restore.rookling-backup");
    }

    void takesInWhatTheDiskCouldNotAndNamesWhatItLeavesOut()
    {
        const Disk disk;
        settle(disk, "Ben", "d2d4");
        putBytes(disk.at("games/torn.json"), "{");
        putBytes(disk.at("games/newer.json"), R"({"version": 99})");
        const QString file = disk.root.filePath("backup");
        const auto backup =
            writeBackup(file, disk.path, {{"games/Ben.json", {}}, {"games/new.json", R"({"version": 1})"}}, goOn);
        QCOMPARE(filesIn(file).keys(), backup->paths);
        QCOMPARE(backup->paths, QStringList({"games/new.json", "games/newer.json", "players/first.json",
                                             "players/second.json", "progress/first.json", "settings.json"}));
        QCOMPARE(backup->leftOut, {"games/torn.json"});
    }

    void noticesEveryCutAndEveryChangedByte()
    {
        const QByteArray whole = bytesAt(m_oldBackup).trimmed();
        QVERIFY(!errorIn(whole));
        QVERIFY(!errorIn(QByteArray(whole).replace("\n", "\r\n")));
        const qsizetype signature = whole.indexOf(',');
        for (qsizetype at = 0; at < whole.size(); ++at) {
            QCOMPARE(errorIn(whole.first(at)), at < signature ? BackupError::NotABackup : BackupError::CutShort);
            QByteArray changed = whole;
            changed[at] = static_cast<char>(changed[at] ^ 1);
            QVERIFY(errorIn(changed));
        }
        QCOMPARE(errorIn(QByteArray(whole).replace("e2e4", "e2e3")), BackupError::Garbled);
        QCOMPARE(errorIn(QByteArray(whole).replace("\"version\":1", "\"version\":2")), BackupError::Newer);
        QVERIFY(!errorIn(whole + "\n\n \n"));
        QCOMPARE(errorIn(whole + "\n\n" + whole), BackupError::Garbled);
        QCOMPARE(readBackup(m_old.path, goOn).error(), BackupError::CannotRead);
    }

    void refusesForeignPaths_data()
    {
        QTest::addColumn<QString>("path");
        for (const char* path : {"../a.json", "games/../../a.json", "/tmp/a.json", "games/..\\..\\a.json", "C:a.json",
                                 "games/a:b.json", "games/a/b.json", "games/a.exe", "games/NUL.json", "games/.json",
                                 "games/a.json\n", "games", "other/a.json", "a.json", "players/FIRST.json"}) {
            QTest::newRow(QByteArray(path).toPercentEncoding("/.:")) << path;
        }
    }

    void refusesForeignPaths()
    {
        QFETCH(QString, path);
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        BackupEncoder encoder(buffer);
        QVERIFY(encoder.begin(QDateTime::currentDateTimeUtc()) && encoder.add("players/first.json", {{"version", 1}}) &&
                encoder.add(path, {{"version", 1}}) && encoder.finish());
        QStringList taken;
        const auto take = [&taken](const QString& each, const QJsonObject&) {
            taken << each;
            return true;
        };
        QCOMPARE(errorIn(buffer.data(), take), BackupError::ForeignPath);
        QCOMPARE(taken, {"players/first.json"});
    }

    void aLongFileComesThroughWhole()
    {
        // Lines are read in parts of 4 KiB, and their ends must be found on either side of that.
        const Disk disk;
        QMap<QString, QJsonObject> files;
        for (int size = 4000; size < 4100; ++size) {
            const QString path = QString("games/%1.json").arg(size);
            files[path] = {{"version", 1}, {"comment", QString(size, u'x')}};
            putBytes(disk.at(path), QJsonDocument(files[path]).toJson());
        }
        const QString file = backUp(disk);
        QCOMPARE(filesIn(file), files);
        putBytes(file, bytesAt(file).replace("\n", "\r\n"));
        QCOMPARE(filesIn(file), files);
    }

    void filesComeOutOfABackupAsItIsRead()
    {
        const Disk disk;
        for (int number = 0; number < 100; ++number) {
            putBytes(disk.at(QString("games/%1.json").arg(number)),
                     StoredFile::encode({{"comment", QString(10000, u'x')}}));
        }
        QFile file(backUp(disk));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QList<qint64> readSoFar;
        QVERIFY(decodeBackup(file, goOn, [&](const QString&, const QJsonObject&) {
            readSoFar << file.pos();
            return true;
        }));
        QCOMPARE(readSoFar.size(), 100);
        QVERIFY(readSoFar.first() < 20000);
    }

    void stoppingAnywhereLeavesNoTrace()
    {
        const Disk disk;
        settle(disk, "Ben", "d2d4");
        const QString earlier = backUp(disk);
        const auto before = filesUnder(disk.root.path());
        int steps = 0;
        QVERIFY(unpackOld(disk, [&steps](qsizetype, qsizetype) { return ++steps > 0; }));
        QVERIFY(steps >= 10);
        for (int stopAt = 0; stopAt < steps; ++stopAt) {
            int step = 0;
            QCOMPARE(unpackOld(disk, [&](qsizetype, qsizetype) { return step++ < stopAt; }).error(),
                     BackupError::Stopped);
            QCOMPARE(filesUnder(disk.root.path()), before);
        }
        const auto stopped = writeBackup(earlier, m_old.path, {}, [](qsizetype done, qsizetype) { return done < 3; });
        QCOMPARE(stopped.error(), BackupError::Stopped);
        QCOMPARE(filesUnder(disk.root.path()), before);
    }

    void aBackupThatChangesAfterItsCheckRestoresNothing()
    {
        const Disk disk;
        settle(disk, "Ben", "d2d4");
        const auto before = filesUnder(disk.path);
        const QByteArray whole = bytesAt(m_oldBackup);
        const Backup checked = *readBackup(m_oldBackup, goOn);
        const QString file = disk.root.filePath("changed");
        QCOMPARE(unpackBackup(file, checked, disk.path, {}, goOn).error(), BackupError::CannotRead);
        for (const auto& [bytes, error] : {std::pair(whole.chopped(100), BackupError::CutShort),
                                           {QByteArray(whole).replace("e2e4", "e2e3"), BackupError::Garbled},
                                           {bytesAt(backUp(disk)), BackupError::Garbled}}) {
            putBytes(file, bytes);
            QCOMPARE(unpackBackup(file, checked, disk.path, {}, goOn).error(), error);
            QCOMPARE(filesUnder(disk.path), before);
        }
    }

    void aDiskThatFillsUpKeepsTheEarlierBackup()
    {
#ifdef Q_OS_UNIX
        const Disk disk;
        settle(disk, "Ben", "d2d4");
        const QString earlier = backUp(disk);
        putBytes(disk.at("games/long.json"), StoredFile::encode({{ "comment", QString(100000, u'x') }}));
        const auto before = filesUnder(disk.root.path());
        const auto size = static_cast<rlim_t>(bytesAt(earlier).size());
        rlimit usual{};
        QCOMPARE(getrlimit(RLIMIT_FSIZE, &usual), 0);
        for (const rlim_t room : {rlim_t{0}, rlim_t{50000}, size + 100000}) {
            const rlimit tight{room, usual.rlim_max};
            QCOMPARE(setrlimit(RLIMIT_FSIZE, &tight), 0);
            qsizetype left = 0;
            const auto backup = writeBackup(earlier, disk.path, {}, [&left](qsizetype done, qsizetype total) {
                left = total - done - 1;
                return true;
            });
            const auto unpacked = unpackOld(disk);
            setrlimit(RLIMIT_FSIZE, &usual);
            QCOMPARE(backup.error(), BackupError::CannotWrite);
            QVERIFY(room > 50000 || left > 0); // It writes as it goes, and so stops at once.
            QCOMPARE(unpacked.error(), BackupError::CannotWrite);
            QCOMPARE(filesUnder(disk.root.path()), before);
        }
#else
        QSKIP("This system has no limit on file sizes to set.");
#endif
    }

    /// No lock stops a rename on Linux, so here the folder is out of reach in another way.
    void aRestoreWaitsForAFolderThatIsHeldForAWhile()
    {
        const Disk disk;
        settle(disk, "Ben", "d2d4");
        const auto unpacked = unpackOld(disk);
        const QString path = (*unpacked)->path();
        QVERIFY(QDir().rename(path, path + "-held"));
        const auto scanner = std::async(std::launch::async, [&path] {
            QThread::msleep(400);
            QDir().rename(path + "-held", path);
        });
        QVERIFY(DataFolder(disk.path).restore(path));
        QCOMPARE(liveFiles(disk), filesUnder(m_old.path));
    }

    void anInterruptedRestoreIsWholeOrNotAtAll_data()
    {
        QTest::addColumn<int>("renames");
        for (int renames = 0; renames <= 9; ++renames) {
            QTest::addRow("after %d renames", renames) << renames;
        }
    }

    void anInterruptedRestoreIsWholeOrNotAtAll()
    {
        QFETCH(int, renames);
        const Disk disk;
        settle(disk, "Ben", "d2d4");
        const auto replaced = filesUnder(disk.path);
        const auto unpacked = unpackOld(disk);
        const QString kept = "before-restore-2026-01-02-030405/";
        QList<std::pair<QString, QString>> steps{{(*unpacked)->path(), kept.chopped(1)}};
        for (const char* item : {"games", "players", "progress", "settings.json"}) {
            steps.append({{item, kept + item}, {kept + "incoming/" + item, item}});
        }
        for (const auto& [from, to] : steps.first(renames)) {
            QVERIFY(QDir(disk.path).rename(from, to));
        }

        const AppCopy restarted(disk.path);
        QCOMPARE(liveFiles(disk), renames == 0 ? replaced : filesUnder(m_old.path));
        QCOMPARE(QFile::exists(disk.at(kept + "games/Ben.json")), renames > 0);
        QVERIFY(!QFile::exists(disk.at(kept + "incoming")));
    }
};

ROOKLING_TEST(BackupTest)

} // namespace rookling::test

#include "backup_test.moc"
