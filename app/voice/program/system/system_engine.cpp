#include "voice/common/pronunciation.h"
#include "voice/common/voice_choice.h"
#include "voice/program/engine.h"

#include <QAudioDevice>
#include <QCoreApplication>
#include <QDir>
#include <QMediaDevices>
#include <QPluginLoader>
#include <QTextToSpeech>

#include <map>

namespace rookling::voice {
namespace {

/// The voices of Windows and macOS, through Qt TextToSpeech.
class SystemEngine : public Engine {
public:
    QList<VoiceInfo> voices(const QLocale& locale) override
    {
        // The system's own choice comes first. Windows has an older engine too, which may know another language.
        for (const QString& engine : QStringList(QString()) + QTextToSpeech::availableEngines()) {
            // Qt's "mock" engine only pretends to speak.
            if (engine == u"mock") {
                continue;
            }
            if (QList<VoiceInfo> suitable = suitableVoices(listVoices(engine, locale), locale); !suitable.isEmpty()) {
                return suitable;
            }
        }
        return {};
    }

    bool prepare(const QString& voice) override
    {
        const QAudioDevice device = QMediaDevices::defaultAudioOutput();
        const auto found = m_voices.find(voice);
        if (device.isNull() || found == m_voices.end()) {
            return false;
        }
        // On Windows an engine keeps the device that it was made with.
        const QString engine = voice.section(u'/', 0, 0);
        if (m_speech == nullptr || m_speech->engine() != engine || device != m_device) {
            m_device = device;
            m_speech = std::make_unique<QTextToSpeech>(engine);
            connect(m_speech.get(), &QTextToSpeech::stateChanged, this, &SystemEngine::follow);
        }
        m_speech->setVoice(found->second);
        return true;
    }

    bool say(const Utterance& utterance, const QLocale& locale) override
    {
        m_speech->setVolume(utterance.volume);
        m_speech->setRate(0.4 * utterance.rate - 0.1);
        m_speech->setPitch(0.6 * utterance.pitch);
        m_stage = Stage::Asked;
        m_speech->say(spokenLines(utterance.text, locale).join(u' '));
        if (m_speech->state() == QTextToSpeech::Speaking) {
            m_stage = Stage::Speaking;
        }
        return m_stage != Stage::Silent;
    }

    void stop() override
    {
        m_stage = Stage::Silent;
        // A stopped line reports its end later, which could pass for the end of the next. A new engine has no past.
        m_speech->stop(QTextToSpeech::BoundaryHint::Immediate);
        m_speech.reset();
    }

    bool isComplete() override
    {
        // QTextToSpeech reports a plug-in that does not load just as it does a computer without voices.
        for (const QString& folder : QCoreApplication::libraryPaths()) {
            for (const QFileInfo& file : QDir(folder + "/texttospeech").entryInfoList(QDir::Files)) {
                if (!file.fileName().contains(u"mock") && QPluginLoader(file.filePath()).load()) {
                    return true;
                }
            }
        }
        return false;
    }

private:
    enum class Stage : std::uint8_t { Silent, Asked, Speaking };

    QList<SystemVoice> listVoices(const QString& engine, const QLocale& wanted)
    {
        QList<SystemVoice> all;
        QTextToSpeech speech(engine);
        for (const QLocale& locale : speech.availableLocales()) {
            const QLocale::Language read =
                locale.language() == QLocale::Cantonese ? QLocale::Chinese : locale.language();
            if (read != wanted.language() || speech.engine() == u"mock") {
                continue;
            }
            speech.setLocale(locale);
            // On macOS a locale without a voice leaves the earlier voices in place, so each is asked for its own.
            for (const QVoice& voice : speech.availableVoices()) {
                all.append({speech.engine(), voice.name(), voice.locale().name()});
                if (voice.locale().language() == locale.language()) {
                    m_voices[all.last().id()] = voice;
                }
            }
        }
        return all;
    }

    void follow(QTextToSpeech::State state)
    {
        if (state == QTextToSpeech::Speaking && m_stage == Stage::Asked) {
            m_stage = Stage::Speaking;
        } else if ((state == QTextToSpeech::Ready && m_stage == Stage::Speaking) ||
                   (state == QTextToSpeech::Error && m_stage != Stage::Silent)) {
            m_stage = Stage::Silent;
            emit finished();
        }
    }

    std::map<QString, QVoice> m_voices;
    QAudioDevice m_device;
    std::unique_ptr<QTextToSpeech> m_speech;
    Stage m_stage = Stage::Silent;
};

} // namespace

std::unique_ptr<Engine> makeSystemEngine()
{
    return std::make_unique<SystemEngine>();
}

} // namespace rookling::voice
