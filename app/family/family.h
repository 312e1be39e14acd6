#pragma once

#include "family/player.h"
#include "family/progress.h"
#include "family/side_memory.h"

#include <QObject>

#include <functional>

namespace rookling {

class DataFolder;
struct BinItem;

/// The settings, the players and their progress. It reads them once, and saves every change at once.
class Family : public QObject {
    Q_OBJECT

public:
    static constexpr int mostPlayers = 8;

    explicit Family(DataFolder& folder) : m_folder(folder) {}

    /// Waits for the disk, so it comes before the window does. A player whose file is lost with its copy is made again.
    /// A folder with no players gets two, which are not saved until settleIn().
    void load();
    /// Whether nobody has been welcomed yet.
    bool isNew() const { return m_isNew; }
    /// Saves the players of a new family as they are.
    void settleIn();

    const Settings& settings() const { return m_settings; }
    void changeSettings(const std::function<void(Settings&)>& change);

    /// Never empty once loaded.
    const QList<Player>& players() const { return m_players; }
    /// Null if there is no such player. Like activePlayer(), it holds only until players are added or removed.
    const Player* findPlayer(const QString& id) const;
    /// The player who is chosen on the home screen.
    const Player& activePlayer() const;
    void changePlayer(const QString& id, const std::function<void(Player&)>& change);
    /// Returns the new player's id, or nothing if the family is full. In a new family she is the only one.
    std::optional<QString> addPlayer(const std::function<void(Player&)>& describe = {});
    /// Into the bin, with her progress. The last player stays. Games keep the name and picture of a player who is gone.
    void removePlayer(const QString& id);
    /// The player in an item of the bin, if it holds one.
    std::optional<Player> playerIn(const BinItem& item) const;
    /// False if the family is full.
    bool bringBack(const BinItem& item);

    Progress progress(const QString& playerId) const { return m_progress.value(playerId); }
    void changeProgress(const QString& playerId, const std::function<void(Progress&)>& change);
    SideMemory& sides() { return m_sides; }

signals:
    /// Comes in the middle of load(), so that trouble with the other files is told in the family's language.
    void settingsRead();
    /// Comes at the end of load(), for a player who had to be made again.
    void playerLost(const QString& id);
    void loaded();
    /// The seating, coordinates, motion, size of text or full screen.
    void screenChanged();
    void activePlayerChanged();
    /// A player's name, picture or look.
    void appearanceChanged();
    /// A player's help or rule switches.
    void helpChanged();
    /// Whether a player is read to, or shown the way.
    void guidanceChanged();

private:
    Player newPlayer(const QString& id) const;
    Player playerFrom(const QString& id, const QJsonObject& json) const;
    void save(const Player& player);

    DataFolder& m_folder;
    Settings m_settings;
    QList<Player> m_players;
    QHash<QString, Progress> m_progress;
    SideMemory m_sides;
    bool m_isNew = false;
};

} // namespace rookling
