#pragma once

#include "voice/sound.h"

#include <QList>
#include <QLocale>
#include <QStringList>

#include <optional>

// What passes between the app and rookling-voice, as one line of JSON each.

namespace rookling {

struct Utterance {
    /// In the language of QLocale(). A short pause follows each line.
    QString text;
    double volume = 1;
    /// The id of a VoiceInfo. An empty or unknown one means the best voice.
    QString voice = {};
    /// From -1 to 1, where 0 is a clear pace for a five-year-old.
    double rate = 0;
    /// From -1 to 1.
    double pitch = 0;
    /// The files in which the text is recorded. If there are none, or one cannot be read, `voice` says it.
    QStringList recordings = {};
};

struct VoiceInfo {
    QString id;
    QString name;

    bool operator==(const VoiceInfo&) const = default;
};

namespace voice {

enum class Status : std::uint8_t { Unknown, Ready, NotInstalled, NothingToHear };

struct Request {
    enum class Kind : std::uint8_t { PrepareSpeech, Say, Stop, PrepareSound, Play };

    Kind kind = Kind::Stop;
    /// A sound uses only its volume.
    Utterance utterance = {};
    Sound sound = Sound::Move;
    QLocale locale = {};
    int number = 0;
    /// Milliseconds since 1970.
    qint64 sentAt = 0;

    QByteArray toLine() const;
    static Request fromLine(const QByteArray& line);
};

struct Findings {
    Status status = Status::Unknown;
    /// Best first.
    QList<VoiceInfo> voices = {};

    bool operator==(const Findings&) const = default;
};

/// A request gets its first reply when it has been taken up. One that lasts gets more, as signs of life.
struct Reply {
    int number = 0;
    bool done = false;
    std::optional<Findings> findings = {};

    QByteArray toLine() const;
    static Reply fromLine(const QByteArray& line);
};

} // namespace voice
} // namespace rookling
