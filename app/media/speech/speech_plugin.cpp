#include "media/audio_output.h"

#include <QTextToSpeech>

#include <memory>

namespace rookling {

class SpeechPlugin : public QObject, public AudioOutput {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID ROOKLING_AUDIO_OUTPUT_IID)
    Q_INTERFACES(rookling::AudioOutput)

public:
    bool prepare(const QLocale& locale) override
    {
        if (m_speech && chooseVoice(locale)) {
            return true;
        }
        // The system's own choice comes first. Qt's "mock" engine only pretends to speak.
        QStringList engines = QStringList(QString()) + QTextToSpeech::availableEngines();
        return std::any_of(engines.begin(), engines.end(), [&](const QString& engine) {
            m_speech = std::make_unique<QTextToSpeech>(engine);
            return chooseVoice(locale);
        });
    }

    void play(const QString& what, double volume) override
    {
        m_speech->stop();
        m_speech->setVolume(volume);
        m_speech->say(what);
    }

    void stop() override { m_speech->stop(); }
    void release() override { m_speech.reset(); }

private:
    /// Silence is better than a voice of another language.
    bool chooseVoice(const QLocale& wanted)
    {
        if (m_speech->state() == QTextToSpeech::Error || m_speech->engine() == u"mock") {
            return false;
        }
        const QList<QLocale> locales = m_speech->availableLocales();
        // The script tells Mandarin's voices from Cantonese ones.
        const auto suits = [&wanted](const QLocale& locale) {
            return locale.language() == wanted.language() && locale.script() == wanted.script();
        };
        const auto related = std::find_if(locales.begin(), locales.end(), suits);
        if (!suits(m_speech->locale()) && related != locales.end()) {
            m_speech->setLocale(locales.contains(wanted) ? wanted : *related);
            // eSpeak lists a hundred novelty variants of each voice, such as "English+Whisper", in no order.
            for (const QVoice& voice : m_speech->availableVoices()) {
                if (!voice.name().contains(u'+') && m_speech->voice().name().contains(u'+')) {
                    m_speech->setVoice(voice);
                }
            }
        }
        m_speech->setRate(-0.1); // A little slower, for young ears.
        return suits(m_speech->locale()) && !m_speech->availableVoices().isEmpty();
    }

    std::unique_ptr<QTextToSpeech> m_speech;
};

} // namespace rookling

#include "speech_plugin.moc"
