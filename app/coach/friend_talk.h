#pragma once

#include "computer/occasion.h"

#include <QObject>
#include <QTimer>

namespace rookling {

class Family;
class GameSession;
class Narrator;

/// What a computer friend shows on its card for a while.
struct Reaction {
    /// A picture to lay over the friend's own. Empty for its everyday face.
    QString face = {};
    QString words = {};
};

/// Lets the computer friend of a game react to it. Its face follows every occasion, and its words only a few. At the
/// picture table it also shows and sounds each feeling.
class FriendTalk : public QObject {
    Q_OBJECT

public:
    FriendTalk(const GameSession& session, const Family& family, Narrator& narrator);

    /// The game has come into view. If it is a new one, the friend says hello once the coach has begun.
    void greet();
    void fallSilent();
    /// He has been tapped.
    void answer();

signals:
    void reacted(const rookling::Reaction& reaction);

private:
    std::optional<Color> friendsColor() const;
    void noteMove();
    void react(Occasion occasion);
    void showFace(const QString& ending);
    void show(const Reaction& reaction);
    bool isAtPictureTable() const;
    bool hasWordsFor(Occasion occasion) const;

    const GameSession& m_session;
    const Family& m_family;
    Narrator& m_narrator;
    QTimer m_greeting;
    QTimer m_fading;
    std::optional<Occasion> m_lastSpoken;
    QString m_shownWords;
    int m_answers = 0;
    int m_lastSpokenPly = 0;
    int m_shownPly = 0;
    bool m_showsEnding = false;
};

} // namespace rookling
