#include "voice/program/server.h"

#include "voice/common/pronunciation.h"
#include "voice/program/decoder.h"

#include <QDateTime>
#include <QFile>
#include <QtEndian>

#include <array>
#include <cmath>
#include <iostream>

namespace rookling::voice {
namespace {

void send(const Reply& reply)
{
    std::cout << reply.toLine().constData() << std::flush;
}

/// No destructor runs: Qt's would wait for a sound service that hangs, and abort without one.
[[noreturn]] void end(int status)
{
    std::_Exit(status);
}

void fail()
{
    end(EXIT_FAILURE);
}

/// Qt 6.4 does not notice when PulseAudio's default device changes, and is slow to notice that PulseAudio is back. A
/// new process knows both, and starts in a few hundredths of a second. So each line, and each run of sounds, gets its
/// own.
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
constexpr bool outputGoesStale = false;
#else
constexpr bool outputGoesStale = true;
#endif

Status readyIf(bool heard)
{
    return heard ? Status::Ready : Status::NothingToHear;
}

/// Every sound is a plain WAV file of one channel and 16 bits, at this rate.
constexpr int soundRate = 22050;

Samples samplesOf(Sound sound)
{
    constexpr std::array names{"move",    "capture", "refusal",   "danger",  "win",     "whirl", "pawn",
                               "knight",  "bishop",  "rook",      "queen",   "king",    "cheer", "castle",
                               "promote", "pleased", "surprised", "worried", "crowning"};
    constexpr int headerSize = 44;
    QFile file(QString(":/sounds/%1.wav").arg(names.at(static_cast<std::size_t>(sound))));
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll().mid(headerSize) : QByteArray();
    Samples samples(bytes.size() / 2);
    qFromLittleEndian<qint16>(bytes.constData(), samples.size(), samples.data());
    return samples;
}

/// Empty unless all of its recordings can be read.
Samples recordedSpeech(const Utterance& utterance)
{
    Samples speech;
    for (const QString& path : utterance.recordings) {
        const Samples sentence = decode(path);
        if (sentence.isEmpty()) {
            return {};
        }
        speech += sentence + Samples(recordingRate / 6);
    }
    return stretched(speech, recordingRate, std::pow(1.5, -utterance.rate));
}

} // namespace

Server::Server()
{
#ifdef ROOKLING_FLITE_ENGINE
    m_engines.push_back(makeFliteEngine(m_output));
#endif
#ifdef ROOKLING_DISPATCHER_ENGINE
    m_engines.push_back(makeDispatcherEngine());
#endif
#ifdef ROOKLING_SYSTEM_ENGINE
    m_engines.push_back(makeSystemEngine());
#endif
    for (const std::unique_ptr<Engine>& engine : m_engines) {
        connect(engine.get(), &Engine::finished, this, &Server::endLine);
    }
    m_watch.setInterval(500);
    connect(&m_watch, &QTimer::timeout, this, &Server::watchLine);
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(1000);
    connect(&m_quiet, &QTimer::timeout, this, &Server::rest);
    connect(&m_output, &Output::drained, this, [this] {
        if (m_line != 0 && m_speaking == nullptr) {
            endLine();
        }
        outputGoesStale ? rest() : m_quiet.start();
    });
    connect(&m_output, &Output::failed, this, fail);
}

void Server::handle(const Request& request)
{
    std::optional<Findings> findings;
    switch (request.kind) {
    case Request::Kind::PrepareSpeech:
        m_engine = nullptr;
        findings = prepareSpeech(request);
        break;
    case Request::Kind::Say: findings = say(request); break;
    case Request::Kind::Stop: stopSpeaking(); break;
    case Request::Kind::PrepareSound: findings = Findings{readyIf(m_output.hasDevice())}; break;
    case Request::Kind::Play: findings = play(request); break;
    }
    // What this process knows of the services may be out of date. A request without a reply goes to a new one.
    const bool unheard = findings && findings->status == Status::NothingToHear;
    if (std::exchange(m_fresh, false) || !unheard) {
        send({request.number, m_line == 0 || m_line != request.number, findings});
    }
    if (unheard) {
        stopSpeaking();
        end(EXIT_SUCCESS);
    }
    m_quiet.start();
}

QStringList Server::partsThatLoad(const QString& recording)
{
    m_output.hasDevice(); // Qt loads its sound backend only now.
    QStringList parts("sound");
    const auto isComplete = [](const std::unique_ptr<Engine>& engine) { return engine->isComplete(); };
    if (!m_engines.empty() && std::all_of(m_engines.cbegin(), m_engines.cend(), isComplete) &&
        !decode(recording).isEmpty()) {
        parts << "speech";
    }
    return parts;
}

Findings Server::prepareSpeech(const Request& request)
{
    if (m_engines.empty()) {
        return {Status::NotInstalled};
    }
    if (m_engine == nullptr || m_locale != request.locale) {
        m_engine = nullptr;
        m_locale = request.locale;
        for (const std::unique_ptr<Engine>& engine : m_engines) {
            m_voices = engine->voices(m_locale);
            if (!m_voices.isEmpty()) {
                m_engine = engine.get();
                break;
            }
        }
    }
    if (!m_engine) {
        return {Status::NothingToHear};
    }
    const QString& wanted = request.utterance.voice;
    const bool known = std::any_of(m_voices.cbegin(), m_voices.cend(),
                                   [&wanted](const VoiceInfo& voice) { return voice.id == wanted; });
    // A line that is being said keeps its voice.
    return {readyIf(m_line != 0 || m_engine->prepare(known ? wanted : m_voices.first().id)), m_voices};
}

Findings Server::say(const Request& request)
{
    stopSpeaking();
    if (outputGoesStale && m_output.isOpen()) {
        end(EXIT_SUCCESS);
    }
    if (const Samples speech = recordedSpeech(request.utterance); !speech.isEmpty()) {
        return playRecorded(speech, request);
    }
    Findings findings = prepareSpeech(request);
    if (findings.status != Status::Ready || spokenLines(request.utterance.text, request.locale).isEmpty()) {
        return findings;
    }
    if (!m_engine->say(request.utterance, request.locale)) {
        return {Status::NothingToHear, m_voices};
    }
    m_line = request.number;
    m_speaking = m_engine;
    // A speech service whose own sound service hangs answers every question, but never finishes. No voice is this slow.
    m_lineDeadline.setRemainingTime(5000 + 200 * request.utterance.text.toUtf8().size());
    m_watch.start();
    return findings;
}

Findings Server::playRecorded(const Samples& speech, const Request& request)
{
    if (!m_output.open(recordingRate)) {
        return {Status::NothingToHear};
    }
    m_output.append(speech, request.utterance.volume);
    m_output.drain();
    m_line = request.number;
    m_speaking = nullptr;
    m_watch.start();
    return {Status::Ready};
}

Findings Server::play(const Request& request)
{
    if (!m_output.open(soundRate)) {
        return {Status::NothingToHear};
    }
    // A sound that was held up would no longer belong to anything on the screen.
    if (QDateTime::currentMSecsSinceEpoch() - request.sentAt < 1500) {
        m_output.mix(samplesOf(request.sound), request.utterance.volume);
        m_output.drain();
    }
    return {Status::Ready};
}

void Server::stopSpeaking()
{
    if (m_line != 0) {
        m_speaking != nullptr ? m_speaking->stop() : m_output.clear();
        endLine();
    }
}

void Server::endLine()
{
    send({std::exchange(m_line, 0), true});
    m_watch.stop();
    m_quiet.start();
}

void Server::watchLine()
{
    if (m_speaking != nullptr && !m_speaking->isAlive()) {
        fail();
    } else if (m_speaking != nullptr && m_lineDeadline.hasExpired()) {
        m_speaking->stop();
        fail();
    } else {
        send({m_line});
    }
}

void Server::rest()
{
    if (m_line != 0 || m_output.isPlaying()) {
        return;
    }
    if (outputGoesStale && m_output.isConnected()) {
        end(EXIT_SUCCESS);
    }
    m_output.close();
}

} // namespace rookling::voice
