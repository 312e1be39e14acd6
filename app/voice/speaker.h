#pragma once

#include "voice/common/messages.h"
#include "voice/sound.h"

#include <QObject>

#include <memory>

namespace rookling {

class VoiceProcess;

/// Makes speech and sounds heard. The work is done by the program rookling-voice, so that no sound or speech service
/// can crash or stall the window. No call blocks, and nothing starts before the first one.
class Speaker : public QObject {
    Q_OBJECT

public:
    using Status = voice::Status;

    /// Empty if this copy of Rookling was built without it.
    static QString installedProgram();

    /// With an empty `program` no process ever starts: the statuses become NotInstalled, and each line ends at once.
    explicit Speaker(const QString& program = installedProgram());
    ~Speaker() override;
    Q_DISABLE_COPY_MOVE(Speaker)

    /// For start-up, before any other call: the program is not started while it would slow the window down.
    void holdBack(bool held);
    /// Readies the voice for QLocale(), and finds the statuses and the voices afresh.
    void warmUp(const QString& voice = {});
    void warmUpSounds();
    /// Readies the device for a recording, which needs none of the system's voices.
    void expectRecording();
    /// Replaces whatever is being said.
    void say(const Utterance& utterance);
    /// Stops only Rookling's own speech. No finished() follows.
    void stop();
    void play(Sound sound, double volume);

    /// For QLocale().
    Status speechStatus() const;
    Status soundStatus() const { return m_soundStatus; }
    /// For QLocale(), best first.
    QList<VoiceInfo> voices() const;

signals:
    /// Comes once for each say() that was not stopped or replaced, and never from inside it: when the line has been
    /// heard to its end, or as soon as it is clear that it cannot be.
    void finished();
    /// Either status, or the voices.
    void statusChanged();

private:
    // One each, so that a speech service that hangs does not silence the sounds.
    std::unique_ptr<VoiceProcess> m_speech;
    std::unique_ptr<VoiceProcess> m_sounds;
    voice::Findings m_speechFindings;
    QLocale m_localeOfFindings;
    Status m_soundStatus = Status::Unknown;
    /// The number of the request that is being said, or 0.
    int m_line = 0;
};

} // namespace rookling
