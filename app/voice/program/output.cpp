#include "voice/program/output.h"

namespace rookling::voice {

namespace {

template <typename Sample> void put(QByteArray& bytes, Sample sample)
{
    bytes.append(reinterpret_cast<const char*>(&sample), sizeof sample);
}

void putFrame(QByteArray& bytes, int sample, const QAudioFormat& format)
{
    const int level = std::clamp(sample, -32768, 32767);
    for (int channel = 0; channel < format.channelCount(); ++channel) {
        switch (format.sampleFormat()) {
        case QAudioFormat::UInt8: put(bytes, static_cast<quint8>((level + 32768) / 256)); break;
        case QAudioFormat::Int32: put(bytes, qint32{level * 65536}); break;
        case QAudioFormat::Float: put(bytes, static_cast<float>(level) / 32768); break;
        default: put(bytes, static_cast<qint16>(level));
        }
    }
}

} // namespace

Output::Output()
{
    m_feeder.setTimerType(Qt::PreciseTimer);
    m_feeder.setInterval(10);
    connect(&m_feeder, &QTimer::timeout, this, &Output::feed);
}

bool Output::hasDevice()
{
    if (!m_devices) {
        m_devices = std::make_unique<QMediaDevices>();
        const auto follow = [this] {
            if (m_sink != nullptr && !open(m_rate)) {
                emit failed();
            }
        };
        connect(m_devices.get(), &QMediaDevices::audioOutputsChanged, this, follow, Qt::QueuedConnection);
    }
    return !QMediaDevices::defaultAudioOutput().isNull();
}

bool Output::open(int sampleRate)
{
    if (!hasDevice()) {
        close();
        return false;
    }
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (m_sink != nullptr && m_sink->state() != QAudio::StoppedState && device.id() == m_device.id() &&
        m_rate == sampleRate) {
        return true;
    }
    close();
    QAudioFormat format;
    format.setSampleRate(sampleRate);
    format.setChannelConfig(QAudioFormat::ChannelConfigMono);
    format.setSampleFormat(QAudioFormat::Int16);
    m_device = device;
    m_rate = sampleRate;
    return (device.isFormatSupported(format) && start(format)) || start(device.preferredFormat());
}

bool Output::start(const QAudioFormat& format)
{
    m_sink = std::make_unique<QAudioSink>(m_device, format);
    // A longer buffer would delay the line that replaces another. A shorter one would stutter on a busy computer.
    m_sink->setBufferSize(format.bytesForDuration(100'000));
    m_stream = m_sink->start();
    if (!m_stream) {
        close();
    }
    return m_stream != nullptr;
}

void Output::close()
{
    m_stream = nullptr;
    m_sink.reset();
}

void Output::mix(const Samples& samples, double volume)
{
    add(0, samples, volume);
}

void Output::append(const Samples& samples, double volume)
{
    add(m_queue.size(), samples, volume);
}

void Output::add(std::size_t first, const Samples& given, double volume)
{
    const Samples samples = resampled(given, m_rate, m_sink ? m_sink->format().sampleRate() : m_rate);
    m_queue.resize(std::max(m_queue.size(), first + static_cast<std::size_t>(samples.size())));
    for (const qint16 sample : samples) {
        m_queue[first++] += qRound(sample * volume);
    }
    startFeeding();
}

void Output::drain()
{
    // Qt's backends disagree on when a sink is idle, and PulseAudio holds back less than a buffer's worth.
    m_padding = m_sink ? m_sink->format().framesForBytes(static_cast<qint32>(m_sink->bufferSize())) + 1 : 1;
    startFeeding();
}

void Output::clear()
{
    m_queue.clear();
    m_padding = 0;
    m_feeder.stop();
}

void Output::startFeeding()
{
    if (!m_feeder.isActive()) {
        m_sinceProgress.start();
        m_feeder.start();
        QTimer::singleShot(0, this, [this] { isPlaying() ? feed() : void(); }); // The first word waits for no tick.
    }
}

void Output::feed()
{
    constexpr int longestStall = 3000; // Wireless headphones take a while to wake.
    if (m_stream == nullptr || m_sink->state() == QAudio::StoppedState || m_sinceProgress.hasExpired(longestStall)) {
        clear();
        emit failed();
        return;
    }
    const QAudioFormat format = m_sink->format();
    const qsizetype queued = std::ssize(m_queue);
    const qsizetype frames = std::min<qsizetype>(m_sink->bytesFree() / format.bytesPerFrame(), queued + m_padding);
    QByteArray chunk;
    for (qsizetype frame = 0; frame < frames; ++frame) {
        putFrame(chunk, frame < queued ? m_queue[static_cast<std::size_t>(frame)] : 0, format);
    }
    const qsizetype written = chunk.isEmpty() ? 0 : m_stream->write(chunk) / format.bytesPerFrame();
    const bool draining = m_padding > 0;
    if (written > 0) {
        m_sinceProgress.start();
        m_queue.erase(m_queue.begin(), m_queue.begin() + std::min(queued, written));
        m_padding -= std::max<qsizetype>(written - queued, 0);
    }
    if (m_queue.empty() && m_padding == 0) {
        m_feeder.stop();
        if (draining) {
            emit drained();
        }
    }
}

} // namespace rookling::voice
