#include "support/program.h"
#include "support/test_runner.h"
#include "voice/recordings.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

namespace rookling::test {

class PartsTest : public QObject {
    Q_OBJECT

private slots:
    void aCopyThatLacksAFileNamesItsParts_data()
    {
        QTest::addColumn<QStringList>("parts");
        QTest::newRow("rookling-voice") << QStringList{"speech", "sound"};
        QTest::newRow("recordings") << QStringList{"speech"};
        QTest::newRow("rookling-print") << QStringList{"printing"};
        QTest::newRow("rookling-network") << QStringList{"network"};
    }

    void aCopyThatLacksAFileNamesItsParts()
    {
        QFETCH(const QStringList, parts);
        QString expected = runProgram(ROOKLING_PROGRAM, {"--check-parts"}).output;
        QVERIFY2(expected.contains("network: loads"), qPrintable(expected));
        for (const QString& part : parts) {
            expected.replace(part + ": loads", part + ": missing");
        }

        const QFileInfo program(ROOKLING_PROGRAM);
        const QTemporaryDir package;
        const QDir copy(package.filePath("bin"));
        QVERIFY(copy.mkpath("."));
        if (QLatin1StringView(QTest::currentDataTag()) != u"recordings") {
            const QFileInfo recording = QDir(recordingsFolder("en")).entryInfoList({"*.opus"}).constFirst();
            const QString place = copy.filePath(program.dir().relativeFilePath(recording.filePath()));
            QVERIFY(copy.mkpath(QFileInfo(place).path()) && QFile::copy(recording.filePath(), place));
        }
        const QStringList names{program.fileName(), "rookling-voice*", "rookling-print*", "rookling-network*"};
        for (const QFileInfo& file : program.dir().entryInfoList(names, QDir::Files)) {
            if (file.baseName() != QLatin1StringView(QTest::currentDataTag())) {
                QVERIFY(QFile::copy(file.filePath(), copy.filePath(file.fileName())));
            }
        }
        const ProgramResult result = runProgram(copy.filePath(program.fileName()), {"--check-parts"});
        QCOMPARE(result.output, expected);
        QCOMPARE(result.status, 1);
    }
};

ROOKLING_TEST(PartsTest)

} // namespace rookling::test

#include "parts_test.moc"
