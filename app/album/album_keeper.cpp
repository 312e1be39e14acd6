#include "album/album_keeper.h"

#include "album/sticker_goals.h"
#include "disk/data_folder.h"
#include "family/family.h"
#include "session/game_session.h"

namespace rookling {
namespace {

/// Few enough that a save never waits long behind them on the disk thread.
constexpr qsizetype gamesSearchedAtOnce = 50;

/// Anyone can set up a checkmate, or play one again.
bool earnsStickers(const GameRecord& record)
{
    return record.origin.start == Origin::Start::Usual;
}

void logDeeds(Player& player, const Deeds& deeds)
{
    for (const Deed deed : deeds) {
        player.results.addDeed(idOf(deed));
    }
}

/// What one player did in one saved game.
struct Finding {
    QString playerId;
    Deeds deeds;
    std::optional<GameResult> result;
};

QList<Finding> findingsIn(const GameRecord& record, const QStringList& playerIds)
{
    QList<Finding> findings;
    for (const Color color : allColors) {
        if (const QString& id = record.seats[color].playerId; playerIds.contains(id)) {
            findings << Finding{id, earnsStickers(record) ? deedsOfGame(record.game, color) : Deeds(),
                                record.game.isOver() ? std::optional(GameResult::of(record, color)) : std::nullopt};
        }
    }
    return findings;
}

} // namespace

AlbumKeeper::AlbumKeeper(GameSession& session, DataFolder& folder, Family& family)
    : m_session(session), m_games(folder), m_family(family), m_search(folder.diskThread())
{
    connect(&session, &GameSession::movePlayed, this, &AlbumKeeper::noteMove);
    connect(&session, &GameSession::gameEnded, this, &AlbumKeeper::noteEnding);
}

void AlbumKeeper::noteMove(Move move)
{
    const GameRecord& record = m_session.record();
    if (record.game.plyCount() > 0 && earnsStickers(record)) {
        const Position& before = record.game.positionAt(record.game.plyCount() - 1);
        m_family.changePlayer(record.seats[before.sideToMove()].playerId, [&](Player& player) {
            logDeeds(player, deedsOfMove(before, record.game.rules(), move));
        });
    }
}

void AlbumKeeper::noteEnding()
{
    const GameRecord& record = m_session.record();
    for (const Color color : allColors) {
        if (earnsStickers(record)) {
            Deeds deeds = deedsOfEnding(record.game, color);
            if (!record.boardTurns.empty()) {
                deeds.erase(Deed::Comeback); // Somebody else may have fallen behind with that army.
            }
            m_family.changePlayer(record.seats[color].playerId, [&deeds](Player& player) { logDeeds(player, deeds); });
        }
        collect(record.seats[color].playerId);
    }
}

void AlbumKeeper::collect(const QString& playerId)
{
    const Player* player = m_family.findPlayer(playerId);
    const QStringList due = player ? stickersDue(*player, m_family.progress(playerId)) : QStringList();
    if (!due.isEmpty()) {
        m_family.changePlayer(playerId, [&due](Player& changed) {
            changed.album.earned += due;
            changed.album.untold += due;
            changed.album.unseen += due;
        });
        emit stickersEarned();
    }
}

void AlbumKeeper::searchSavedGames()
{
    m_search.cancel();
    QStringList playerIds;
    for (const Player& player : m_family.players()) {
        if (!player.album.gamesSearched) {
            playerIds << player.id;
        }
    }
    if (!playerIds.isEmpty()) {
        m_search.start([games = m_games](const StopFlag&) { return games.ids(); },
                       [this, playerIds](QStringList gameIds) {
                           std::ranges::reverse(gameIds);
                           searchNext(playerIds, gameIds);
                       });
    }
}

/// `gameIds` are those that are left, the oldest first.
void AlbumKeeper::searchNext(const QStringList& playerIds, const QStringList& gameIds)
{
    if (gameIds.isEmpty()) {
        for (const QString& id : playerIds) {
            m_family.changePlayer(id, [](Player& player) { player.album.gamesSearched = true; });
            collect(id);
        }
        return;
    }
    const auto search = [games = m_games, playerIds, ids = gameIds.mid(0, gamesSearchedAtOnce)](const StopFlag&) {
        QList<Finding> findings;
        for (const QString& id : ids) {
            if (const std::optional<GameRecord> record = games.load(id)) {
                findings += findingsIn(*record, playerIds);
            }
        }
        return findings;
    };
    m_search.start(search, [this, playerIds, rest = gameIds.mid(gamesSearchedAtOnce)](const QList<Finding>& findings) {
        for (const QString& id : playerIds) {
            m_family.changePlayer(id, [&findings](Player& player) {
                for (const Finding& finding : findings) {
                    if (finding.playerId == player.id) {
                        logDeeds(player, finding.deeds);
                        if (finding.result) {
                            player.results.addEarlier(*finding.result);
                        }
                    }
                }
            });
        }
        searchNext(playerIds, rest);
    });
}

} // namespace rookling
