#pragma once

#include "voice/recordings.h"
#include "voice/speaker.h"

#include <QStringList>

namespace rookling {

class Family;

/// Decides what is heard, by whom and when. Each line goes to the voice or to a screen reader, never to both.
/// No line cuts a sentence of the coach short, unless the child asks or the screen changes. What a newer line has made
/// stale is dropped unsaid.
class Narrator : public QObject {
    Q_OBJECT

public:
    Narrator(Family& family, Speaker& speaker);

    /// The players who are at the screen: with none, the active one. If one of them is read to, all hear it.
    void setListeners(const QStringList& playerIds);
    void learn(const Nicknames& nicknames) { m_nicknames.insert(nicknames); }
    bool isVoiceOn() const;
    void setVoiceOn(bool on);
    /// Whether a listener wants the hand, and to hear what things are called.
    bool showsTheWay() const;
    /// A screen reader then gets all lines, and says the names of controls by itself.
    void setScreenReaderOn(bool on);
    /// Some programs set the system's flag though they read nothing, so a grown-up can have the coach speak anyway.
    bool isScreenReaderOn() const { return m_screenReaderOn; }

    /// What the coach, a page or a sheet has to say.
    void say(const QString& words);
    /// The child has asked to hear this, so it comes at once, whether the voice is on or not.
    void sayNow(const QString& words);
    /// The same, but through a screen reader if there is one.
    void repeat(const QString& words) { yieldsToReader() ? announce(words) : sayNow(words); }
    /// What a thing is called, for those who are shown the way. It waits for the coach, and yields to anything newer.
    void name(const QString& words);
    bool saysNames() const { return showsTheWay() && isVoiceOn() && !yieldsToReader(); }
    /// The thing is no longer being pointed at.
    void dropName() { m_waitingName.reset(); }
    /// Whether all that was to be said has been.
    bool isQuiet() const { return m_speaking == Speaking::Nothing; }
    /// A computer friend's line, as recorded for `role` or else in its own `pitch`. It waits for everything else, and
    /// anything newer cuts it short.
    void chat(const QString& words, double pitch, const QString& role = coachRole);
    /// None if the system's voice says these words.
    QStringList recordingsFor(const QString& words, const QString& role = coachRole) const;
    /// Its moment has passed.
    void dropChat() { m_waitingChat.reset(); }
    /// For a screen reader alone.
    void announce(const QString& words) { emit announced(words, false); }
    /// The same for a move, which it tells before the coach's words about it.
    void announceMove(const QString& words) { emit announced(words, true); }
    /// The screen has changed, so all that was to be said is stale.
    void hush();

    void play(Sound sound);
    /// Readies the voice in the background, after a moment in which the window has the processor to itself.
    void warmUp();
    /// Something is pressed, so a line is likely to follow. The voice gets ready while the page is built.
    void drawBreath();

signals:
    /// These two tell what was accepted, whether or not this computer can make it heard.
    void said(const QString& words);
    void played(rookling::Sound sound, double volume);
    /// One sentence goes to the speaker.
    void sentenceBegun(const QString& sentence, double pitch, bool isRecorded);
    void sentenceEnded();
    void announced(const QString& words, bool isMove);
    /// It has missed what the voice was given so far.
    void screenReaderStarted();
    void screenReaderStopped();
    void voiceSwitched();

private:
    enum class Speaking : std::uint8_t { Nothing, Chat, Name, Sentence };

    struct Line {
        QString words;
        QStringList recordings = {};
        double pitch = 0;
    };

    bool yieldsToReader() const;
    bool usesRecordings() const;
    QStringList listeners() const;
    void enqueue(const QString& words);
    void speakNext();

    Family& m_family;
    Speaker& m_speaker;
    QStringList m_listeners;
    bool m_screenReaderOn = false;
    Speaking m_speaking = Speaking::Nothing;
    Nicknames m_nicknames;
    QList<Line> m_waitingSentences;
    std::optional<Line> m_waitingName;
    std::optional<Line> m_waitingChat;
};

} // namespace rookling
