// Qt's builds for Windows and macOS come with FFmpeg, which reads Opus.

#include "voice/program/decoder.h"

#include <QAudioDecoder>
#include <QEventLoop>
#include <QThread>
#include <QTimer>
#include <QUrl>

#include <memory>

namespace rookling::voice {
namespace {

Samples decodeInALoop(const QString& path)
{
    QAudioFormat format;
    format.setSampleRate(recordingRate);
    format.setChannelConfig(QAudioFormat::ChannelConfigMono);
    format.setSampleFormat(QAudioFormat::Int16);
    Samples samples;
    QEventLoop loop;
    QAudioDecoder decoder;
    QObject::connect(&decoder, &QAudioDecoder::bufferReady, &loop, [&] {
        const QAudioBuffer buffer = decoder.read();
        samples += Samples(buffer.constData<qint16>(), buffer.constData<qint16>() + buffer.sampleCount());
    });
    QObject::connect(&decoder, &QAudioDecoder::finished, &loop, &QEventLoop::quit, Qt::QueuedConnection);
    const auto fail = [&loop] { loop.exit(1); };
    QObject::connect(&decoder, qOverload<QAudioDecoder::Error>(&QAudioDecoder::error), &loop, fail,
                     Qt::QueuedConnection);
    QTimer::singleShot(std::chrono::seconds(2), &loop, fail);
    decoder.setAudioFormat(format);
    decoder.setSource(QUrl::fromLocalFile(path));
    decoder.start();
    return decoder.isSupported() && loop.exec() == 0 ? samples : Samples();
}

} // namespace

/// It has a thread of its own, so that no request is taken up while it waits.
Samples decode(const QString& path)
{
    Samples samples;
    const std::unique_ptr<QThread> thread(QThread::create([&] { samples = decodeInALoop(path); }));
    thread->start();
    thread->wait();
    return samples;
}

} // namespace rookling::voice
