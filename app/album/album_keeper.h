#pragma once

#include "games/saved_games.h"
#include "session/background_job.h"

namespace rookling {

class Family;
class GameSession;

/// Fills the players' albums. It logs deeds as they are done on the family's board, finds those in games that were
/// saved before there was an album, and hands out the stickers that are due.
class AlbumKeeper : public QObject {
    Q_OBJECT

public:
    AlbumKeeper(GameSession& session, DataFolder& folder, Family& family);

    /// Gives a player every sticker whose goal she has reached. None is ever taken back.
    void collect(const QString& playerId);
    /// Goes through the saved games on the disk thread, for the players whose games have never been gone through.
    void searchSavedGames();
    bool isSearching() const { return m_search.isRunning(); }

signals:
    void stickersEarned();

private:
    void noteMove(Move move);
    void noteEnding();
    void searchNext(const QStringList& playerIds, const QStringList& gameIds);

    GameSession& m_session;
    SavedGames m_games;
    Family& m_family;
    BackgroundJob m_search;
};

} // namespace rookling
