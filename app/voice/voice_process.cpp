#include "voice/voice_process.h"

#include <QDateTime>

namespace rookling {

VoiceProcess::VoiceProcess(QString program) : m_program(std::move(program))
{
    m_patience.setSingleShot(true);
    // Until the first reply. That start may have to wait for an antivirus program, or for macOS to check the signature.
    m_patience.setInterval(std::chrono::seconds(15));
    connect(&m_patience, &QTimer::timeout, this, &VoiceProcess::stopWaiting);
    // A slow computer may need this long to start its speech service.
    m_lastChance.setSingleShot(true);
    m_lastChance.setInterval(std::chrono::seconds(20));
    connect(&m_lastChance, &QTimer::timeout, this, [this] { m_process->kill(); });
}

VoiceProcess::~VoiceProcess()
{
    if (m_process) {
        m_process->disconnect(this);
        // A speech service would talk on, so the program gets a moment in which to silence it.
        m_process->closeWriteChannel();
        if (!m_process->waitForFinished(200)) {
            m_process->kill();
            m_process->waitForFinished(200);
        }
    }
}

int VoiceProcess::send(voice::Request request)
{
    using Kind = voice::Request::Kind;
    if (request.kind == Kind::Say || request.kind == Kind::Stop) {
        std::erase_if(m_pending, [](const auto& pending) { return pending.second.request.kind == Kind::Say; });
    }
    request.number = ++m_lastNumber;
    request.sentAt = QDateTime::currentMSecsSinceEpoch();
    m_pending[request.number] = {request};
    if (m_program.isEmpty()) {
        QTimer::singleShot(0, this, [this] { giveUp(std::exchange(m_pending, {}), voice::Status::NotInstalled); });
    } else if (!m_held) {
        write(request);
    }
    return request.number;
}

void VoiceProcess::holdBack(bool held)
{
    if (std::exchange(m_held, held) && !held && !m_program.isEmpty()) {
        for (const auto& [number, pending] : m_pending) {
            write(pending.request);
        }
    }
}

void VoiceProcess::write(const voice::Request& request)
{
    if (!m_process) {
        start();
    }
    if (m_process->isWritable()) {
        m_process->write(request.toLine());
    }
    for (QTimer* timer : {&m_patience, &m_lastChance}) {
        if (!timer->isActive()) {
            timer->start();
        }
    }
}

void VoiceProcess::start()
{
    m_hasReplied = false;
    m_process = new QProcess(this);
    m_process->setStandardErrorFile(QProcess::nullDevice());
    connect(m_process, &QProcess::readyReadStandardOutput, this, &VoiceProcess::readReplies);
    connect(m_process, &QProcess::finished, this,
            [this](int code, QProcess::ExitStatus status) { ended(code != 0 || status == QProcess::CrashExit); });
    const auto failedToStart = [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart) {
            const std::map<int, Pending> requests = std::exchange(m_pending, {});
            ended(false);
            giveUp(requests, voice::Status::NotInstalled);
        }
    };
    // Queued, because it may come from inside start().
    connect(m_process, &QProcess::errorOccurred, this, failedToStart, Qt::QueuedConnection);
    m_process->start(m_program, QStringList());
}

void VoiceProcess::readReplies()
{
    while (m_process != nullptr && m_process->canReadLine()) {
        const auto reply = voice::Reply::fromLine(m_process->readLine());
        m_hasReplied = true;
        m_patience.setInterval(std::chrono::seconds(4));
        QLocale locale;
        const auto pending = m_pending.find(reply.number);
        const bool awaited = pending != m_pending.end();
        if (awaited) {
            locale = pending->second.request.locale;
            pending->second.takenUp = true;
            if (reply.done) {
                m_pending.erase(pending);
            }
        }
        for (QTimer* timer : {&m_patience, &m_lastChance}) {
            m_pending.empty() ? timer->stop() : timer->start();
        }
        if (reply.findings) {
            emit found(*reply.findings, locale);
        }
        if (awaited && reply.done) {
            emit done(reply.number);
        }
    }
}

void VoiceProcess::ended(bool failed)
{
    std::exchange(m_process, nullptr)->deleteLater();
    m_patience.stop();
    m_lastChance.stop();

    // The program leaves to a new one what that would do better. If it did nothing at all, so would a new one.
    const bool tryAgain = m_hasReplied;
    std::map<int, Pending> lost;
    for (const auto& [number, pending] : std::exchange(m_pending, {})) {
        if (tryAgain && !pending.takenUp) {
            m_pending[number] = pending;
            write(pending.request);
        } else {
            lost[number] = pending;
        }
    }
    if (!lost.empty() || (failed && m_pending.empty())) {
        giveUp(lost, voice::Status::NothingToHear);
    }
}

void VoiceProcess::stopWaiting()
{
    // If the service comes back, what was given up must not be said after all.
    m_process->write(voice::Request{voice::Request::Kind::Stop}.toLine());
    giveUp(std::exchange(m_pending, {}), voice::Status::NothingToHear);
}

void VoiceProcess::giveUp(const std::map<int, Pending>& requests, voice::Status status)
{
    emit found({status}, QLocale());
    for (const auto& [number, pending] : requests) {
        emit done(number);
    }
}

} // namespace rookling
