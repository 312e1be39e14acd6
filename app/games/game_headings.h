#pragma once

#include "computer/player.h"
#include "session/game_record.h"

namespace rookling {

class DataFolder;

/// What My games filters by.
struct GameHeading {
    Seats seats;
    bool favourite = false;
};

/// The saved games as they are at one moment. It owns all that it reads, so it may go to any thread.
class GameListing {
public:
    /// Belongs on the folder's disk thread.
    explicit GameListing(DataFolder& folder);

    /// The newest first.
    const QStringList& ids() const { return m_ids; }
    /// By id, for those that can be read. A cache in the data folder spares the reading of files that have not changed.
    QHash<QString, GameHeading> readHeadings(const StopFlag& stop) const;

private:
    QString m_folderPath;
    QHash<QString, QByteArray> m_unsaved;
    QStringList m_ids;
    bool m_mayWrite;
};

} // namespace rookling
