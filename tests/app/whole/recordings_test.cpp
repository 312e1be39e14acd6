#include "app/learn/learner.h"
#include "content/friends.h"
#include "content/text.h"
#include "support/test_runner.h"
#include "voice/common/samples.h"
#include "voice/narrator.h"

#include <QScopeGuard>
#include <QSignalSpy>
#include <QTest>

#include <cmath>
#include <numbers>

namespace rookling::test {

class RecordingsTest : public QObject {
    Q_OBJECT

    /// The rows of lines.tsv.
    static QList<QStringList> rows()
    {
        QFile file(recordingsFolder("en") + "/lines.tsv");
        QList<QStringList> rows;
        for (const QString& row :
             QString::fromUtf8(file.open(QIODevice::ReadOnly) ? file.readAll() : "").split(u'\n', Qt::SkipEmptyParts)) {
            rows << row.split(u'\t');
        }
        return rows;
    }

    /// Each as "speaker: text".
    static QString heard(const QStringList& files)
    {
        static const QList<QStringList> all = rows();
        QStringList lines;
        for (const QString& file : files) {
            const auto row = std::ranges::find(all, QFileInfo(file).fileName(),
                                               [](const QStringList& each) { return each.first(); });
            lines << row->sliced(1).join(": ");
        }
        return lines.join(" | ");
    }

    static voice::Samples tone(int rate)
    {
        voice::Samples samples(rate);
        for (int index = 0; index < rate; ++index) {
            samples[index] = static_cast<qint16>(9000 * std::sin(2 * std::numbers::pi * 220 * index / rate));
        }
        return samples;
    }

    static int pitchOf(const voice::Samples& samples, int rate)
    {
        int waves = 0;
        for (qsizetype index = 1; index < samples.size(); ++index) {
            waves += samples[index - 1] < 0 && samples[index] >= 0 ? 1 : 0;
        }
        return static_cast<int>(qsizetype{waves} * rate / samples.size());
    }

private slots:
    /// The tool and the app must agree on where a sentence ends, and on the file's name.
    void everyRecordingIsFoundByItsText()
    {
        const Driver app;
        const Narrator& narrator = app.services().narrator;
        QCOMPARE_GT(rows().size(), 5000);
        for (const QStringList& row : rows()) {
            const QStringList file{recordingsFolder() + u'/' + row[0]};
            QVERIFY2(narrator.recordingsFor(row[2]) == file || narrator.recordingsFor(row[2], row[1]) == file,
                     qPrintable(row[2]));
        }
    }

    void whatIsHeard_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("recordings");
        QTest::newRow("a typed name") << "Hello, Zoë Ann!"
                                      << "coach: Hello, Fox!";
        QTest::newRow("a square") << "That square is a4."
                                  << "coach: That square is a4.";
        QTest::newRow("a move") << "A better move: Nxh6+."
                                << "coach: A better move: | coach: knight takes on h6 | coach: check";
        QTest::newRow("a large number") << "You have 137 of 400."
                                        << "coach: You have | coach: 137 | coach: of | coach: 400";
        QTest::newRow("a quotation") << "“I am a tree.”"
                                     << "plum-king: “I am a tree.”";
        QTest::newRow("a teacher's words") << "Well done! The Lucena position needs a bridge."
                                           << "";
        QTest::newRow("nothing") << ""
                                 << "";
    }

    void whatIsHeard()
    {
        QFETCH(const QString, words);
        const Driver app;
        app.services().family.changePlayer("first", [](Player& player) { player.name = "Zoë Ann"; });
        app.press("Little games");
        QTEST(heard(app.services().narrator.recordingsFor(words)), "recordings");
    }

    void eachFriendSpeaksInItsOwnVoice()
    {
        const Driver app;
        for (const Friend& who : friends()) {
            for (const QString& line : who.answers) {
                const QString lines = heard(app.services().narrator.recordingsFor(translated(line), who.role()));
                QVERIFY2(lines.startsWith(who.role()) && !lines.contains("coach"), qPrintable(line));
            }
        }
    }

    void aGrownUpsChoiceAndAnotherLanguageGetTheSystemsVoice()
    {
        const Driver app;
        Narrator& narrator = app.services().narrator;
        const auto isRecorded = [&narrator] {
            const QSignalSpy begun(&narrator, &Narrator::sentenceBegun);
            narrator.sayNow("Well done!");
            return begun.constLast().at(2).toBool();
        };
        QVERIFY(isRecorded());
        app.services().family.changeSettings([](Settings& settings) { settings.voice = "flite/slt"; });
        QVERIFY(!isRecorded());
        app.services().family.changeSettings([](Settings& settings) { settings.voice.clear(); });
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        QLocale::setDefault(QLocale("de"));
        QVERIFY(!isRecorded());
    }

    void anotherSpeedOrRateKeepsThePitch()
    {
        for (const double factor : {0.67, 0.9, 1.2, 1.5}) {
            const voice::Samples samples = voice::stretched(tone(24000), 24000, factor);
            QCOMPARE_LT(std::abs(static_cast<double>(samples.size()) / 24000 - factor), 0.03);
            QCOMPARE_LT(std::abs(pitchOf(samples, 24000) - 220), 6);
        }
        const voice::Samples samples = voice::resampled(tone(24000), 24000, 44100);
        QCOMPARE(samples.size(), 44100);
        QCOMPARE_LT(std::abs(pitchOf(samples, 44100) - 220), 2);
    }
};

ROOKLING_TEST(RecordingsTest)

} // namespace rookling::test

#include "recordings_test.moc"
