#include "voice/speaker.h"

#include "voice/voice_process.h"

#include <QCoreApplication>
#include <QStandardPaths>

namespace rookling {

QString Speaker::installedProgram()
{
    const QString folder = QCoreApplication::applicationDirPath();
    return QStandardPaths::findExecutable("rookling-voice", {folder, folder + "/" ROOKLING_PLUGIN_FOLDER});
}

Speaker::Speaker(const QString& program)
    : m_speech(std::make_unique<VoiceProcess>(program)), m_sounds(std::make_unique<VoiceProcess>(program))
{
    connect(m_speech.get(), &VoiceProcess::done, this, [this](int number) {
        if (number == m_line) {
            m_line = 0;
            emit finished();
        }
    });
    connect(m_speech.get(), &VoiceProcess::found, this, [this](voice::Findings findings, const QLocale& locale) {
        // A recorded line asks the system for no voices.
        if (findings.status == Status::Ready && findings.voices.isEmpty() && locale == m_localeOfFindings) {
            findings.voices = m_speechFindings.voices;
        }
        if (findings != m_speechFindings || locale != m_localeOfFindings) {
            m_speechFindings = findings;
            m_localeOfFindings = locale;
            emit statusChanged();
        }
    });
    connect(m_sounds.get(), &VoiceProcess::found, this, [this](const voice::Findings& findings) {
        if (std::exchange(m_soundStatus, findings.status) != findings.status) {
            emit statusChanged();
        }
    });
}

Speaker::~Speaker() = default;

void Speaker::holdBack(bool held)
{
    m_speech->holdBack(held);
    m_sounds->holdBack(held);
}

void Speaker::warmUp(const QString& voice)
{
    m_speech->send({voice::Request::Kind::PrepareSpeech, {.voice = voice}});
    warmUpSounds();
}

void Speaker::warmUpSounds()
{
    m_sounds->send({voice::Request::Kind::PrepareSound});
}

void Speaker::expectRecording()
{
    if (m_line == 0) {
        m_speech->send({voice::Request::Kind::PrepareSound});
    }
}

void Speaker::say(const Utterance& utterance)
{
    m_line = m_speech->send({voice::Request::Kind::Say, utterance});
}

void Speaker::stop()
{
    if (std::exchange(m_line, 0) != 0) {
        m_speech->send({voice::Request::Kind::Stop});
    }
}

void Speaker::play(Sound sound, double volume)
{
    m_sounds->send({voice::Request::Kind::Play, {.volume = volume}, sound});
}

Speaker::Status Speaker::speechStatus() const
{
    return m_localeOfFindings == QLocale() ? m_speechFindings.status : Status::Unknown;
}

QList<VoiceInfo> Speaker::voices() const
{
    return m_localeOfFindings == QLocale() ? m_speechFindings.voices : QList<VoiceInfo>();
}

} // namespace rookling
