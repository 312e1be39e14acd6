#pragma once

#include "games/saved_games.h"

#include <QObject>

namespace rookling {

class Family;
class GameSession;
struct Player;

/// Ties the family's game to its files: it saves the game after every change, remembers which game is on the board,
/// and keeps the players' results and waiting games in line with it.
class GameKeeper : public QObject {
    Q_OBJECT

public:
    GameKeeper(GameSession& session, SavedGames games, Family& family);

    /// Puts the game from last time back on the board, or else clears the board. It waits for the disk.
    void restore();
    /// Puts a game on the board. The one that was there stays on disk, unless nobody had moved in it.
    void open(const GameRecord& record);
    /// Whether the game on the board is one of the active player's waiting games.
    bool hasUnfinishedGame() const;
    /// Takes a game off everybody's home screen.
    void stopWaiting(const QString& gameId);

    /// Saves a game that is not being played. Of the one on the board, only the favourite mark and the margin change.
    void saveAside(const GameRecord& record);
    /// Its players' logs take the result that `record` has, or drop one that it no longer has.
    void noteResult(const GameRecord& record);
    /// Moves a game to the bin. If it is on the board it is taken off, so that it cannot save itself again.
    void remove(const GameRecord& record);
    /// Whether remove() has been used since the program began.
    bool canBringBack() const { return !m_removed.empty(); }
    /// Undoes the last remove(), which there must be, and gives the game.
    GameRecord bringBack();
    /// For when a grown-up has changed the bin.
    void forgetRemoved() { m_removed.clear(); }

signals:
    void savedAside(const rookling::GameRecord& record);

private:
    struct Removed {
        GameRecord record;
        QString binId;
        bool wasOnBoard = false;
    };

    void putOnBoard(GameRecord record);
    void findWaitingGames();
    void noteWaiting(const GameRecord& record);
    void changeEveryPlayer(const std::function<void(Player&)>& change);
    /// Nothing for a game whose rules are not the family's to change.
    std::optional<Switches> switchesFor(const GameRecord& record) const;
    void save();
    void binAbandonedLine();
    void applyHelp();
    void rebuildPlayer(const QString& id);

    GameSession& m_session;
    SavedGames m_games;
    Family& m_family;
    std::vector<Removed> m_removed;
    /// The longest line that the game on the board has had, unless that is in the bin.
    GameRecord m_longest;
};

} // namespace rookling
