#pragma once

#include "session/game_record.h"

namespace rookling {

class DataFolder;
struct BinItem;

/// Makes `record` a game by post, under a new id. Without a `key` it gets a new one.
void givePostKey(GameRecord& record, const QString& key = {});

/// The saved games, one file each. It keeps nothing of its own, so it may be copied to the disk thread.
class SavedGames {
public:
    explicit SavedGames(DataFolder& folder) : m_folder(&folder) {}

    // These return at once.
    void save(const GameRecord& record) const;
    /// For a game that nobody has moved in.
    void discard(const QString& id) const;
    /// For a line that is about to be replaced. It gets an id of its own, and can be played on at this board.
    void putCopyInBin(const GameRecord& record) const;
    /// Returns the id of the bin's new item.
    QString moveToBin(const QString& id) const;
    void bringBack(const QString& binId) const;
    /// The game in an item of the bin, if it holds one.
    static std::optional<GameRecord> gameIn(const BinItem& item);

    // These wait for the disk, and belong on the folder's disk thread.
    /// The newest first. No game is read for this.
    QStringList ids() const;
    std::optional<GameRecord> load(const QString& id) const;
    /// The newest first. Their ids end in their keys, so that no other game is read.
    std::vector<GameRecord> loadThoseByPost() const;
    void saveNow(const GameRecord& record) const;

private:
    DataFolder* m_folder;
};

} // namespace rookling
