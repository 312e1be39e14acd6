#pragma once

#include "voice/program/engine.h"
#include "voice/program/output.h"

#include <QDeadlineTimer>

#include <vector>

namespace rookling::voice {

/// Carries out the app's requests, and replies on standard output. It mends nothing: when a service fails it ends the
/// program, and the app starts a new one for the next request.
class Server : public QObject {
    Q_OBJECT

public:
    Server();

    void handle(const Request& request);
    void stopSpeaking();
    /// Answers `rookling --check-parts`, for which `recording` is any of them.
    QStringList partsThatLoad(const QString& recording);

private:
    Findings prepareSpeech(const Request& request);
    Findings say(const Request& request);
    Findings playRecorded(const Samples& speech, const Request& request);
    Findings play(const Request& request);
    void endLine();
    void watchLine();
    void rest();

    bool m_fresh = true;
    Output m_output;
    /// Best first.
    std::vector<std::unique_ptr<Engine>> m_engines;
    /// The first engine that speaks the language, and its voices.
    Engine* m_engine = nullptr;
    QLocale m_locale;
    QList<VoiceInfo> m_voices;

    /// The number of the request that is being said, or 0.
    int m_line = 0;
    /// Null while it is a recording.
    Engine* m_speaking = nullptr;
    QDeadlineTimer m_lineDeadline;
    QTimer m_watch;
    QTimer m_quiet;
};

} // namespace rookling::voice
