#pragma once

#include <QObject>

#include <chrono>
#include <memory>
#include <optional>

namespace rookling {

class Family;
class GameSession;
class SavedGames;
struct Pace;

namespace net {

class Side;
struct Access;
struct Pairing;

/// Keeps the game on the family's board in touch with the other computer, for as long as somebody sits at it. Until
/// then it has no socket, and has not loaded the plug-in that makes them.
class Link : public QObject {
    Q_OBJECT

public:
    Link(GameSession& session, const Family& family, const SavedGames& games, const Pace& pace);
    ~Link() override;
    Q_DISABLE_COPY_MOVE(Link)

    /// Nothing unless a grown-up has allowed it, and this copy of Rookling has the plug-in.
    std::optional<Access> access() const;

    /// Keeps a new game's connection for the page that is about to show it.
    void expect(Pairing pairing);
    /// `page` counts until it stands up or is destroyed.
    void keepOpenFor(const QObject* page);
    void release(const QObject* page);
    /// Null while there are no sockets.
    Side* side() const { return m_side.get(); }
    /// Whether the last try to open them found no plug-in.
    bool lacksPlugin() const { return m_lacksPlugin; }

    /// The child's own choice, which lasts until Rookling closes.
    bool isMuted() const { return m_muted; }
    void setMuted(bool muted) { m_muted = muted; }

signals:
    /// side() is another one, or none.
    void sideChanged();

private:
    bool isWanted() const;
    void stopUnlessWanted();
    void start();
    void retireLastRound();

    GameSession& m_session;
    const Family& m_family;
    const SavedGames& m_games;
    const Pace& m_pace;
    QList<const QObject*> m_pages;
    std::unique_ptr<Pairing> m_pairing;
    std::unique_ptr<Side> m_side;
    bool m_lacksPlugin = false;
    bool m_muted = false;
};

} // namespace net
} // namespace rookling
