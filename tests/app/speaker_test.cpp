#include "app/sound_services.h"
#include "pages/services.h"
#include "support/test_runner.h"
#include "voice/recordings.h"
#include "voice/speaker.h"

#include <QDir>
#include <QScopeGuard>
#include <QSignalSpy>
#include <QStandardPaths>
#include <QTemporaryFile>

/// Skips the test unless this build has rookling-voice and the computer has these programs.
#define NEEDS(...)                                                                                                     \
    if (const QString missing = firstMissing({__VA_ARGS__}); !missing.isEmpty()) {                                     \
        QSKIP(qPrintable(missing + " is not installed."));                                                             \
    }

namespace rookling::test {

class SpeakerTest : public QObject {
    Q_OBJECT

    using Status = Speaker::Status;
    static constexpr int slow = 15'000;

    static QString firstMissing(const QStringList& programs)
    {
        for (const QString& program : programs) {
            if (QStandardPaths::findExecutable(program).isEmpty()) {
                return program;
            }
        }
        return Speaker::installedProgram().isEmpty() ? "rookling-voice" : "";
    }

    static Utterance longStory() { return {QString("One, two, three, four, five, six, seven. ").repeated(20)}; }

    /// Says a word, and checks that it is heard.
    static void hearWord(Speaker& speaker, const QString& device = "speakers")
    {
        Ear ear(device);
        QSignalSpy finished(&speaker, &Speaker::finished);
        speaker.say({"Hallo"});
        QVERIFY(finished.wait(slow));
        QTRY_VERIFY(ear.hears());
        QCOMPARE(speaker.speechStatus(), Status::Ready);
    }

    static void hearSound(Speaker& speaker, const QString& device = "speakers")
    {
        Ear ear(device);
        speaker.play(Sound::Move, 1);
        QTRY_VERIFY(ear.hears());
        QTRY_COMPARE(speaker.soundStatus(), Status::Ready);
    }

    static bool fallsSilent(Ear& ear)
    {
        const auto silent = [&ear] {
            ear.forget();
            QTest::qWait(700);
            return !ear.hears();
        };
        return QTest::qWaitFor(silent, 3000);
    }

    static void addEngines()
    {
        QTest::addColumn<QLocale>("locale");
        QTest::newRow("Flite") << QLocale("en");
        QTest::newRow("Speech Dispatcher") << QLocale("de");
    }

    std::unique_ptr<SoundServices> m_services;
    QLocale m_locale;

private slots:
    void init()
    {
        m_services = std::make_unique<SoundServices>();
        QLocale::setDefault(QLocale("en"));
    }

    void cleanup()
    {
        m_services.reset();
        QLocale::setDefault(m_locale);
    }

    void withoutItsProgramEveryLineEndsAtOnce_data()
    {
        QTest::addColumn<QString>("program");
        QTest::newRow("none") << QString();
        QTest::newRow("removed") << QDir::temp().filePath("no-such-folder/rookling-voice");
    }

    void withoutItsProgramEveryLineEndsAtOnce()
    {
        QFETCH(const QString, program);
        Speaker speaker(program);
        QSignalSpy finished(&speaker, &Speaker::finished);
        QCOMPARE(speaker.speechStatus(), Status::Unknown);
        speaker.say({"Replaced"});
        speaker.say({"Hello"});
        speaker.play(Sound::Win, 1);
        QCOMPARE(finished.size(), 0);
        QTRY_COMPARE(speaker.soundStatus(), Status::NotInstalled);
        QTRY_COMPARE(finished.size(), 1);
        QCOMPARE(speaker.speechStatus(), Status::NotInstalled);

        speaker.say({"Stopped"});
        speaker.stop();
        QVERIFY(!finished.wait(100));
        QCOMPARE(finished.size(), 1);
    }

    void theFirstLineWaitsForASlowStart()
    {
        NEEDS("pulseaudio", "parec")
        QVERIFY(m_services->startPulseAudio());
        const QTemporaryDir folder;
        QFile script(folder.filePath("slow-voice"));
        QVERIFY(script.open(QIODevice::WriteOnly));
        script.write("#!/bin/sh\nsleep 5\nexec '" + QCoreApplication::applicationDirPath().toUtf8() +
                     "/rookling-voice'\n");
        script.close();
        QVERIFY(script.setPermissions(QFile::ReadOwner | QFile::ExeOwner));
        Speaker speaker(script.fileName());
        QSignalSpy finished(&speaker, &Speaker::finished);
        Ear ear;
        speaker.say({"Hello"});
        QVERIFY(finished.wait(slow));
        QTRY_VERIFY(ear.hears());
    }

    void aLineThatWasHeldBackIsHeardAfterwards()
    {
        NEEDS("pulseaudio", "parec")
        QVERIFY(m_services->startPulseAudio());
        Speaker speaker;
        QSignalSpy finished(&speaker, &Speaker::finished);
        Ear ear;
        speaker.holdBack(true);
        speaker.say({"Hello"});
        QVERIFY(!finished.wait(500));
        QVERIFY(!ear.hears());
        speaker.holdBack(false);
        QVERIFY(finished.wait(slow));
        QTRY_VERIFY(ear.hears());
    }

    void aLineIsFinishedOnceAndOnlyWhenItHasBeenHeard_data() { addEngines(); }
    void aLineIsFinishedOnceAndOnlyWhenItHasBeenHeard()
    {
        NEEDS("pulseaudio", "parec", "speech-dispatcher")
        QFETCH(const QLocale, locale);
        QLocale::setDefault(locale);
        QVERIFY(m_services->startPulseAudio());
        QVERIFY(m_services->startDispatcher());
        Speaker speaker;
        QSignalSpy finished(&speaker, &Speaker::finished);
        Ear ear;
        speaker.say(longStory());
        QTRY_VERIFY_WITH_TIMEOUT(ear.hears(), slow);
        for (int tap = 0; tap < 20; ++tap) {
            speaker.say(longStory());
            QTest::qWait(3 * tap);
        }
        speaker.say({.text = "Hallo\nPip", .voice = "no such voice"});
        speaker.warmUp();
        QVERIFY(finished.wait(slow));
        QCOMPARE(speaker.speechStatus(), Status::Ready);
        QTest::qWait(200);
        ear.forget();
        QTest::qWait(500);
        QVERIFY(!ear.hears());

        speaker.say(longStory());
        QTRY_VERIFY(ear.hears());
        speaker.stop();
        QVERIFY(fallsSilent(ear));
        QCOMPARE(finished.size(), 1);

        speaker.say({" …\n"});
        QVERIFY(finished.wait());
        QCOMPARE(speaker.speechStatus(), Status::Ready);
    }

    void aRecordingIsHeardAndADamagedOneIsSpokenInstead()
    {
        NEEDS("pulseaudio", "parec")
        QVERIFY(m_services->startPulseAudio());
        const QStringList recording = recordingsOf("Please fetch a grown-up.");
        QFile whole(recording.value(0));
        QTemporaryFile torn;
        QVERIFY(whole.open(QIODevice::ReadOnly) && torn.open());
        torn.write(whole.read(whole.size() - 200));
        torn.flush();

        Speaker speaker;
        QSignalSpy finished(&speaker, &Speaker::finished);
        Ear ear;
        // Without words, the system's voice has nothing to say.
        speaker.say({.text = {}, .recordings = {torn.fileName()}});
        QVERIFY(finished.wait(slow));
        QVERIFY(!ear.hears());
        for (const Utterance& line : {Utterance{.text = {}, .recordings = recording},
                                      Utterance{.text = "Hello", .recordings = {torn.fileName()}},
                                      Utterance{.text = "Hello", .recordings = {"no-such-file.opus"}}}) {
            speaker.say(line);
            QVERIFY(finished.wait(slow));
            QTRY_VERIFY(ear.hears());
            QVERIFY(fallsSilent(ear));
        }
        QCOMPARE(finished.size(), 4);
    }

    void everySoundIsHeardAtItsVolume()
    {
        NEEDS("pulseaudio", "parec")
        QVERIFY(m_services->startPulseAudio());
        Speaker speaker;
        Ear ear;
        speaker.play(Sound::Move, 0.2);
        QTRY_VERIFY(ear.hears());
        QTest::qWait(600);
        const int quiet = ear.loudest();
        speaker.play(Sound::Move, 1);
        QTRY_VERIFY(ear.loudest() > 4 * quiet);

        for (const QFileInfo& sound : QDir(ROOKLING_SOURCE_DIR "/resources/sounds").entryInfoList({"*.wav"})) {
            // The program relies on this header: plain samples, one channel, 22,050 a second, 16 bits.
            QFile file(sound.filePath());
            QVERIFY(file.open(QIODevice::ReadOnly));
            QCOMPARE(file.read(40).mid(20).toHex(), "010001002256000044ac00000200100064617461");
        }
        for (const Sound sound : {Sound::Capture, Sound::Refusal, Sound::Danger, Sound::Win}) {
            Speaker alone;
            QVERIFY(fallsSilent(ear));
            alone.play(sound, 1);
            QTRY_VERIFY(ear.hears());
        }
    }

    void soundsAndVoiceFollowHeadphones_data() { addEngines(); }
    void soundsAndVoiceFollowHeadphones()
    {
        NEEDS("pulseaudio", "parec", "pactl", "speech-dispatcher")
        QFETCH(const QLocale, locale);
        QLocale::setDefault(locale);
        QVERIFY(m_services->startPulseAudio());
        QVERIFY(m_services->startDispatcher());
        Speaker speaker;
        hearSound(speaker);
        Ear speakers;
        speaker.say(longStory());
        QTRY_VERIFY_WITH_TIMEOUT(speakers.hears(), slow);

        QVERIFY(m_services->plugIn("headphones"));
        hearWord(speaker, "headphones");
        hearSound(speaker, "headphones");
        QVERIFY(fallsSilent(speakers));

        QVERIFY(m_services->plugIn("television"));
        hearWord(speaker, "television");
        hearSound(speaker, "television");
    }

    void aServiceThatEndsIsUsedAgainWhenItIsBack_data() { addEngines(); }
    void aServiceThatEndsIsUsedAgainWhenItIsBack()
    {
        NEEDS("pulseaudio", "parec", "speech-dispatcher")
        QFETCH(const QLocale, locale);
        QLocale::setDefault(locale);
        const bool flite = locale.language() == QLocale::English;
        Service& service = flite ? m_services->pulseAudio : m_services->dispatcher;
        const auto start = [&] { return flite ? m_services->startPulseAudio() : m_services->startDispatcher(); };
        QVERIFY(flite || m_services->startPulseAudio());
        Speaker speaker;
        QSignalSpy finished(&speaker, &Speaker::finished);
        speaker.say(longStory());
        QVERIFY(finished.wait());
        QCOMPARE(speaker.speechStatus(), Status::NothingToHear);

        // It ends in mid-line.
        QVERIFY(start());
        Ear ear;
        speaker.say(longStory());
        QTRY_VERIFY_WITH_TIMEOUT(ear.hears(), slow);
        service.kill();
        QTRY_COMPARE(finished.size(), 2);
        QCOMPARE(speaker.speechStatus(), Status::NothingToHear);
        QVERIFY(start());
        hearWord(speaker);
        hearSound(speaker);

        // It ends and comes back between two lines.
        service.kill();
        QVERIFY(start());
        hearWord(speaker);
        hearSound(speaker);
    }

    void aServiceThatHangsHoldsNothingUp_data() { addEngines(); }
    void aServiceThatHangsHoldsNothingUp()
    {
        NEEDS("pulseaudio", "parec", "speech-dispatcher")
        QFETCH(const QLocale, locale);
        QLocale::setDefault(locale);
        const bool flite = locale.language() == QLocale::English;
        const Service& service = flite ? m_services->pulseAudio : m_services->dispatcher;
        QVERIFY(m_services->startPulseAudio());
        QVERIFY(m_services->startDispatcher());
        auto speaker = std::make_unique<Speaker>();
        QSignalSpy finished(speaker.get(), &Speaker::finished);
        Ear ear;
        speaker->say(longStory());
        QTRY_VERIFY_WITH_TIMEOUT(ear.hears(), slow);
        service.signal("STOP");
        QVERIFY(finished.wait(slow));
        QCOMPARE(speaker->speechStatus(), Status::NothingToHear);
        speaker->say(longStory());
        QVERIFY(finished.wait(slow));

        service.signal("CONT");
        QVERIFY2(fallsSilent(ear), "What was given up is said after all.");
        hearWord(*speaker);
        hearSound(*speaker);

        service.signal("STOP");
        speaker->say(longStory());
        speaker->play(Sound::Win, 1);
        QTest::qWait(300);
        const QDeadlineTimer aSecond(1000);
        speaker.reset();
        QVERIFY(!aSecond.hasExpired());
    }

    void theProgramEndsWithTheAppEvenWhileAServiceHangs()
    {
        NEEDS("pulseaudio")
        QVERIFY(m_services->startPulseAudio());
        m_services->pulseAudio.signal("STOP");
        QProcess program;
        program.start(Speaker::installedProgram(), QStringList());
        program.write(voice::Request{voice::Request::Kind::PrepareSound}.toLine());
        QVERIFY(!program.waitForReadyRead(300));
        QCOMPARE(program.state(), QProcess::Running);
        program.closeWriteChannel();
        QVERIFY(program.waitForFinished(5000));
    }

    void quittingSilencesTheVoice()
    {
        NEEDS("pulseaudio", "parec", "speech-dispatcher")
        QLocale::setDefault(QLocale("de"));
        QVERIFY(m_services->startPulseAudio());
        QVERIFY(m_services->startDispatcher());
        Ear ear;
        {
            Speaker speaker;
            speaker.say(longStory());
            QTRY_VERIFY_WITH_TIMEOUT(ear.hears(), slow);
        }
        QVERIFY(fallsSilent(ear));
    }

    void otherProgramsAreNeverCutOff()
    {
        NEEDS("pulseaudio", "parec", "speech-dispatcher", "spd-say")
        QLocale::setDefault(QLocale("de"));
        QVERIFY(m_services->startPulseAudio());
        QVERIFY(m_services->startDispatcher());
        Ear ear;
        Service other;
        other.start("spd-say", {"--wait", "--priority", "text", longStory().text});
        QTRY_VERIFY_WITH_TIMEOUT(ear.hears(), slow);
        {
            Speaker speaker;
            QSignalSpy finished(&speaker, &Speaker::finished);
            speaker.say({"Eins"});
            speaker.stop();
            speaker.say({"Zwei"});
            QVERIFY(finished.wait(slow));
            QCOMPARE(speaker.speechStatus(), Status::Ready);
        }
        QTest::qWait(500);
        ear.forget();
        QTRY_VERIFY(ear.hears());
        QVERIFY(other.isRunning());
    }

    void eachLanguageGetsItsBestVoice()
    {
        NEEDS("pulseaudio", "speech-dispatcher")
        QVERIFY(m_services->startPulseAudio());
        QVERIFY(m_services->startDispatcher(true));
        Speaker speaker;
        const QList<std::pair<QString, QString>> best{{"de", "other/anna"},
                                                      {"ar", "espeak-ng/Arabic"},
                                                      {"es", "espeak-ng/Spanish (Spain)"},
                                                      {"fr", "espeak-ng/French (France)"},
                                                      {"ja", "espeak-ng/Japanese"},
                                                      {"pt_BR", "espeak-ng/Portuguese (Brazil)"},
                                                      {"ru", "espeak-ng/Russian"},
                                                      {"zh_CN", "espeak-ng/Chinese (Mandarin, latin as Pinyin)"},
                                                      {"en", "flite/rms"}};
        for (const auto& [language, id] : best) {
            QLocale::setDefault(QLocale(language));
            QVERIFY(speaker.voices().isEmpty());
            speaker.warmUp();
            QTRY_COMPARE_WITH_TIMEOUT(speaker.speechStatus(), Status::Ready, slow);
            QCOMPARE(speaker.voices().first().id, id);
        }
        QTRY_COMPARE(speaker.soundStatus(), Status::Ready);

        QLocale::setDefault(QLocale(QLocale::Zulu));
        speaker.warmUp();
        QTRY_COMPARE_WITH_TIMEOUT(speaker.speechStatus(), Status::NothingToHear, slow);
    }

    void eachCountryHearsItsNearestVoice_data()
    {
        QTest::addColumn<QByteArray>("system");
        QTest::addColumn<QString>("texts");
        QTest::addColumn<QString>("voice");
        const auto add = [](const char* system, const char* texts, const char* voice) {
            QTest::newRow(system) << QByteArray(system) << texts << voice;
        };
        add("zh_TW", "zh_CN", "Chinese (Mandarin, latin as Pinyin)");
        add("zh_HK", "zh_CN", "Chinese (Cantonese)");
        add("pt_PT", "pt_PT", "Portuguese (Portugal)");
        add("es_MX", "es_MX", "Spanish (Latin America)");
        add("fr_CA", "fr_CA", "French (France)");
        add("ar_EG", "ar_LY", "Arabic");
    }

    void eachCountryHearsItsNearestVoice()
    {
        NEEDS("pulseaudio", "parec", "speech-dispatcher")
        QFETCH(const QByteArray, system);
        QFETCH(const QString, texts);
        QVERIFY(m_services->startPulseAudio());
        QVERIFY(m_services->startDispatcher());
        const auto restore = qScopeGuard([before = qgetenv("LC_ALL")] { qputenv("LC_ALL", before); });
        qputenv("LC_ALL", system + ".UTF-8");
        QLocale::setDefault(QLocale(texts));
        Speaker speaker;
        hearWord(speaker);
        QTEST(speaker.voices().value(0).name, "voice");
    }
};

ROOKLING_TEST(SpeakerTest)

} // namespace rookling::test

#undef NEEDS

#include "speaker_test.moc"
