#include "voice/narrator.h"

#include "family/family.h"
#include "voice/spoken_text.h"

#include <QLoggingCategory>
#include <QSysInfo>
#include <QTimer>

#include <algorithm>

namespace rookling {

namespace {

Q_LOGGING_CATEGORY(unrecorded, "rookling.unrecorded", QtWarningMsg)

} // namespace

Narrator::Narrator(Family& family, Speaker& speaker) : m_family(family), m_speaker(speaker)
{
    connect(&speaker, &Speaker::finished, this, &Narrator::sentenceEnded);
    connect(&speaker, &Speaker::finished, this, &Narrator::speakNext);
    connect(&family, &Family::guidanceChanged, this, &Narrator::voiceSwitched);
    connect(&family, &Family::activePlayerChanged, this, &Narrator::voiceSwitched);
}

void Narrator::setListeners(const QStringList& playerIds)
{
    m_listeners = playerIds;
    emit voiceSwitched();
}

QStringList Narrator::listeners() const
{
    QStringList ids = m_listeners;
    ids.removeIf([this](const QString& id) { return m_family.findPlayer(id) == nullptr; });
    return ids.isEmpty() ? QStringList{m_family.activePlayer().id} : ids;
}

bool Narrator::isVoiceOn() const
{
    return std::ranges::any_of(listeners(), [this](const QString& id) { return m_family.findPlayer(id)->readAloud; });
}

bool Narrator::showsTheWay() const
{
    return std::ranges::any_of(listeners(), [this](const QString& id) { return m_family.findPlayer(id)->showsTheWay; });
}

void Narrator::setVoiceOn(bool on)
{
    hush();
    for (const QString& id : listeners()) {
        m_family.changePlayer(id, [on](Player& player) { player.readAloud = on; });
    }
}

void Narrator::setScreenReaderOn(bool on)
{
    if (std::exchange(m_screenReaderOn, on) == on) {
        return;
    }
    if (on) {
        hush();
        emit screenReaderStarted();
    } else {
        emit screenReaderStopped();
    }
}

bool Narrator::yieldsToReader() const
{
    return m_screenReaderOn && !m_family.settings().speaksAnyway;
}

void Narrator::say(const QString& words)
{
    if (isVoiceOn() && !yieldsToReader()) {
        enqueue(words);
    } else {
        announce(words);
    }
}

void Narrator::sayNow(const QString& words)
{
    m_speaking = Speaking::Nothing;
    enqueue(words);
}

QStringList Narrator::recordingsFor(const QString& words, const QString& role) const
{
    if (!usesRecordings()) {
        return {};
    }
    QStringList files = recordingsOf(SpokenText::of(words), role, m_nicknames);
    if (files.isEmpty()) {
        qCDebug(unrecorded) << words;
    }
    return files;
}

/// A paragraph keeps to one voice, so a teacher's "Well done!" is not the coach's.
void Narrator::enqueue(const QString& words)
{
    m_waitingSentences.clear();
    for (const QString& paragraph : words.split(u'\n', Qt::SkipEmptyParts)) {
        const bool isOwn = !recordingsFor(paragraph).isEmpty();
        for (const QString& sentence : sentencesOf(SpokenText::of(paragraph))) {
            m_waitingSentences << Line{sentence, isOwn ? recordingsFor(sentence) : QStringList()};
        }
    }
    dropName();
    emit said(words);
    if (m_speaking != Speaking::Sentence) {
        speakNext();
    }
}

void Narrator::name(const QString& words)
{
    if (saysNames() && !words.isEmpty()) {
        m_waitingName = {words, recordingsFor(words)};
        emit said(words);
        if (m_speaking != Speaking::Sentence) {
            speakNext();
        }
    }
}

void Narrator::chat(const QString& words, double pitch, const QString& role)
{
    if (isVoiceOn() && !yieldsToReader()) {
        m_waitingChat = {words, recordingsFor(words, role), pitch};
        if (m_speaking == Speaking::Nothing) {
            speakNext();
        }
    } else {
        announce(words);
    }
}

void Narrator::hush()
{
    dropChat();
    m_waitingSentences.clear();
    dropName();
    if (std::exchange(m_speaking, Speaking::Nothing) != Speaking::Nothing) {
        m_speaker.stop();
    }
}

void Narrator::speakNext()
{
    Line next;
    if (!m_waitingSentences.isEmpty()) {
        m_speaking = Speaking::Sentence;
        next = m_waitingSentences.takeFirst();
    } else if (m_waitingName) {
        m_speaking = Speaking::Name;
        next = *std::exchange(m_waitingName, {});
    } else if (m_waitingChat) {
        m_speaking = Speaking::Chat;
        next = *std::exchange(m_waitingChat, {});
    } else {
        m_speaking = Speaking::Nothing;
        return;
    }
    const Settings& settings = m_family.settings();
    m_speaker.say(
        {next.words, settings.volume / 100.0, settings.voice, settings.voiceSpeed / 5.0, next.pitch, next.recordings});
    emit sentenceBegun(next.words, next.pitch, !next.recordings.isEmpty());
}

void Narrator::warmUp()
{
    constexpr std::chrono::milliseconds firstPaint{150};
    QTimer::singleShot(firstPaint, this, [this] {
        if (!usesRecordings()) {
            m_speaker.warmUp(m_family.settings().voice);
        } else if (QSysInfo::kernelType() != u"linux") { // There its program would only end again.
            m_speaker.warmUpSounds();
        }
    });
}

void Narrator::drawBreath()
{
    if (isVoiceOn() && !yieldsToReader() && usesRecordings()) {
        m_speaker.expectRecording();
    }
}

bool Narrator::usesRecordings() const
{
    return m_family.settings().voice.isEmpty() && !recordingsFolder().isEmpty();
}

void Narrator::play(Sound sound)
{
    if (const Settings& settings = m_family.settings(); !settings.muted) {
        m_speaker.play(sound, settings.volume / 100.0);
        emit played(sound, settings.volume / 100.0);
    }
}

} // namespace rookling
