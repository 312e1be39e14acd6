#pragma once

#include "session/game_record.h"

namespace rookling {

class DataFolder;

/// The saved games, one file each.
class GameStore {
public:
    explicit GameStore(DataFolder& folder) : m_folder(folder) {}

    /// An id that no other game has. Ids sort by the time when they were made.
    static QString newId();

    std::optional<GameRecord> load(const QString& id);
    void save(const GameRecord& record);
    void remove(const QString& id);

private:
    DataFolder& m_folder;
};

} // namespace rookling
