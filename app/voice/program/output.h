#pragma once

#include "voice/common/samples.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QElapsedTimer>
#include <QMediaDevices>
#include <QTimer>

#include <deque>
#include <memory>

namespace rookling::voice {

/// Plays samples on the default device, and moves on when another becomes the default.
class Output : public QObject {
    Q_OBJECT

public:
    Output();

    bool hasDevice();
    /// Whether Qt has been asked about devices, which connects it to the sound service for good.
    bool isConnected() const { return m_devices != nullptr; }
    bool isOpen() const { return m_stream != nullptr; }
    bool isPlaying() const { return m_feeder.isActive(); }

    /// Must have succeeded before anything is played. A device that refuses the rate gets the format that it prefers.
    bool open(int sampleRate);
    void close();

    /// Plays over whatever is playing.
    void mix(const Samples& samples, double volume);
    /// Plays after whatever is playing.
    void append(const Samples& samples, double volume);
    /// Asks for drained().
    void drain();
    void clear();

signals:
    void drained();
    /// The device has gone, or takes no more.
    void failed();

private:
    bool start(const QAudioFormat& format);
    void add(std::size_t first, const Samples& given, double volume);
    void startFeeding();
    void feed();

    std::unique_ptr<QMediaDevices> m_devices;
    QAudioDevice m_device;
    std::unique_ptr<QAudioSink> m_sink;
    QIODevice* m_stream = nullptr;
    /// Of what is given to be played. The queue has the device's rate.
    int m_rate = 0;
    std::deque<int> m_queue;
    /// The samples of silence that have yet to push the last sound out of the device's buffer.
    qsizetype m_padding = 0;
    QTimer m_feeder;
    QElapsedTimer m_sinceProgress;
};

} // namespace rookling::voice
