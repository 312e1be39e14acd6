#include "coach/friend_talk.h"

#include "content/friends.h"
#include "content/text.h"
#include "family/family.h"
#include "games/new_game.h"
#include "rules/lookup.h"
#include "session/game_session.h"
#include "voice/narrator.h"

namespace rookling {

FriendTalk::FriendTalk(const GameSession& session, const Family& family, Narrator& narrator)
    : m_session(session), m_family(family), m_narrator(narrator)
{
    m_greeting.setSingleShot(true);
    m_greeting.setInterval(std::chrono::milliseconds(400));
    m_fading.setSingleShot(true);
    m_fading.setInterval(std::chrono::seconds(7));
    connect(&m_greeting, &QTimer::timeout, this, [this] {
        if (m_session.record().isUntouched()) {
            react(Occasion::Greeting);
        }
    });
    connect(&m_fading, &QTimer::timeout, this, &FriendTalk::fallSilent);
    connect(&session, &GameSession::gameOpened, this, &FriendTalk::greet);
    connect(&session, &GameSession::movePlayed, this, &FriendTalk::noteMove);
    connect(&session, &GameSession::boardTurned, this, [this] {
        fallSilent();
        showFace(m_session.sideToMove() == friendsColor() ? "-surprised" : "-happy");
    });
    connect(&session.person(), &PersonHere::piecePickedUp, this, [this] { showFace("-looking"); });
    connect(&session, &GameSession::gameEnded, this, [this] {
        if (const std::optional<Color> own = friendsColor()) {
            react(*occasionIn(m_session.game(), *own));
        }
    });
    connect(&session, &GameSession::boardChanged, this, [this] {
        // What it reacted to has been taken back.
        if (m_session.game().plyCount() < m_shownPly || (m_showsEnding && !m_session.game().isOver())) {
            fallSilent();
        }
    });
}

void FriendTalk::greet()
{
    fallSilent();
    m_lastSpoken.reset();
    m_lastSpokenPly = 0;
    m_greeting.start();
}

void FriendTalk::fallSilent()
{
    m_greeting.stop();
    m_fading.stop();
    m_shownPly = 0;
    m_showsEnding = false;
    m_narrator.dropChat();
    show({});
}

void FriendTalk::show(const Reaction& reaction)
{
    m_shownWords = reaction.words;
    emit reacted(reaction);
}

/// Words that are still showing stay.
void FriendTalk::showFace(const QString& ending)
{
    if (const std::optional<Color> own = friendsColor(); own && !m_showsEnding) {
        m_shownPly = m_session.game().plyCount();
        m_fading.start();
        show({friendOfLevel(m_session.record().seats[*own].friendLevel).picture + ending, m_shownWords});
    }
}

void FriendTalk::answer()
{
    const Friend& who = friendOfLevel(m_session.record().otherSeat().friendLevel);
    const QString words = translated(who.answers.at(m_answers++ % who.answers.size()));
    m_narrator.play(Sound::Pleased);
    m_narrator.chat(words, who.pitch, who.role());
    m_fading.start();
    show({who.picture + (m_answers % 2 == 0 ? "-surprised" : "-happy"), words});
}

bool FriendTalk::isAtPictureTable() const
{
    return rookling::isAtPictureTable(m_family, m_session.record().seats);
}

std::optional<Color> FriendTalk::friendsColor() const
{
    return firstThat(allColors, [this](Color color) { return m_session.record().seats[color].isComputer(); });
}

void FriendTalk::noteMove()
{
    const std::optional<Color> own = friendsColor();
    if (!own || m_session.game().isOver()) {
        return;
    }
    if (m_session.sideToMove() == own) {
        fallSilent(); // The child has moved on.
    }
    // At the plain table he gives no slip of his own away.
    const std::optional<Occasion> occasion = occasionIn(m_session.game(), *own);
    if (occasion && (occasion < Occasion::Checked || isAtPictureTable())) {
        react(*occasion);
    }
    if (const std::optional<Feeling> feeling = feelingIn(m_session.game(), *own); feeling && isAtPictureTable()) {
        showFace(EnumArray<Feeling, const char*, 3>{{"-happy", "-surprised", "-worried"}}[*feeling]);
        m_narrator.play(EnumArray<Feeling, Sound, 3>{{Sound::Pleased, Sound::Surprised, Sound::Worried}}[*feeling]);
    }
}

/// During a game it leaves five moves each between two lines, or three at the picture table, and never says the same
/// one twice running.
bool FriendTalk::hasWordsFor(Occasion occasion) const
{
    const int quietPlies = isAtPictureTable() ? 6 : 10;
    if (!leadPlayerOf(m_family, m_session.record().seats).friendsTalk) {
        return false;
    }
    const bool hasRested = !m_lastSpoken || m_session.game().plyCount() >= m_lastSpokenPly + quietPlies;
    return occasion == Occasion::Greeting || m_session.game().isOver() || (hasRested && occasion != m_lastSpoken);
}

void FriendTalk::react(Occasion occasion)
{
    const std::optional<Color> own = friendsColor();
    const bool speaks = hasWordsFor(occasion);
    // A face alone does not wipe away words that are still showing.
    if (!own || (!speaks && !m_shownWords.isEmpty() && !m_session.game().isOver())) {
        return;
    }
    constexpr EnumArray<Occasion, const char*, allOccasions.size()> faces{
        {"-happy", "-surprised", "-surprised", "-happy", "-worried", "-happy", "-happy", "-worried", "-worried"}};
    const Friend& who = friendOfLevel(m_session.record().seats[*own].friendLevel);
    Reaction reaction{who.picture + faces[occasion]};
    m_shownPly = m_session.game().plyCount();
    m_showsEnding = m_session.game().isOver();
    if (speaks) {
        reaction.words = translated(who.lines[occasion]);
        m_narrator.chat(reaction.words, who.pitch, who.role());
        if (occasion != Occasion::Greeting) {
            m_lastSpoken = occasion;
            m_lastSpokenPly = m_shownPly;
        }
    }
    if (m_showsEnding) {
        m_fading.stop();
    } else {
        m_fading.start();
    }
    show(reaction);
}

} // namespace rookling
