#include "session/background_job.h"
#include "support/test_runner.h"
#include "widgets/art.h"
#include "widgets/start_pictures.h"

#include <QPainter>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

namespace rookling::test {

class StartPicturesTest : public QObject {
    Q_OBJECT

    static constexpr auto fileName = "start-pictures.cache";

    /// One start-up that shows these pictures, each a colour. Returns those that had to be drawn.
    static QStringList start(const QTemporaryDir& folder, const QStringList& colors, bool mayWrite = true, int side = 9)
    {
        QStringList drawn;
        StartPictures pictures(folder.path());
        for (const QString& color : colors) {
            QImage screen(side, side, QImage::Format_RGB32);
            QPainter painter(&screen);
            const auto paint = [&](QPainter& inner, const QRectF& bounds) {
                drawn << color;
                inner.fillRect(bounds, QColor(color));
            };
            art::LargePicture().draw(painter, color, paint, screen.rect());
            if (screen.pixelColor(side - 1, side - 1) != QColor(color)) {
                drawn << "a wrong picture";
            }
        }
        pictures.finish(mayWrite);
        workerThreads()->waitForDone();
        return drawn;
    }

private slots:
    void theLastTwoScreensAreKept()
    {
        const QTemporaryDir folder;
        QCOMPARE(start(folder, {"red", "blue"}), QStringList({"red", "blue"}));
        QCOMPARE(start(folder, {"red", "blue"}), QStringList());
        QCOMPARE(start(folder, {"red", "green"}), QStringList{"green"});
        QCOMPARE(start(folder, {"red", "blue"}), QStringList());
        QCOMPARE(start(folder, {"pink"}), QStringList{"pink"});
        QCOMPARE(start(folder, {"green", "blue"}), QStringList{"blue"});
        QCOMPARE(start(folder, {"blue"}, true, 10), QStringList{"blue"});
    }

    void aWindowThatDoesNotHoldTheFolderWritesNothing()
    {
        const QTemporaryDir folder;
        start(folder, {"red"}, false);
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void aDamagedFileShowsNoWrongPicture()
    {
        const QTemporaryDir folder;
        start(folder, {"red"}, true, 2);
        QFile file(folder.filePath(fileName));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray sound = file.readAll();
        file.close();
        for (qsizetype place = 0; place < sound.size(); ++place) {
            QByteArray flipped = sound;
            flipped[place] = static_cast<char>(~flipped[place]);
            for (const QByteArray& bytes : {flipped, sound.first(place)}) {
                QVERIFY(file.open(QIODevice::WriteOnly));
                file.write(bytes);
                file.close();
                QVERIFY2(!start(folder, {"red"}, false, 2).contains("a wrong picture"), QByteArray::number(place));
            }
        }
        QCOMPARE(start(folder, {"red"}, true, 2), QStringList{"red"});
        QCOMPARE(start(folder, {"red"}, true, 2), QStringList());
    }

    void theProgramKeepsItsPicturesAndAnotherBuildIgnoresThem()
    {
        const QTemporaryDir folder;
        QProcess program;
        program.start(ROOKLING_PROGRAM, {"--data-dir", folder.path(), "--rules", "standard"});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(folder.filePath(fileName)), 30'000);
        program.kill();
        program.waitForFinished();

        const QString icon = "art/app-icon 128x128 100";
        QFile file(folder.filePath(fileName));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QByteArray storedName;
        QDataStream stream(&storedName, QIODevice::WriteOnly);
        stream << icon;
        QVERIFY(file.readAll().contains(storedName));
        const StartPictures pictures(folder.path());
        QVERIFY(StartPictures::find(icon).isNull());
    }
};

ROOKLING_TEST(StartPicturesTest)

} // namespace rookling::test

#include "start_pictures_test.moc"
