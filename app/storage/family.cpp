#include "storage/family.h"

#include "storage/data_folder.h"
#include "storage/json_fields.h"
#include "storage/progress.h"

#include <QUuid>

namespace rookling {
namespace {

constexpr QLatin1StringView settingsPath("settings.json");

QString playerPath(const QString& id)
{
    return "players/" + id + ".json";
}

template <typename Described> bool readInto(DataFolder& folder, const QString& path, Described& value)
{
    return folder.read(path, [&value](const QJsonObject& json) {
        JsonFields::read(json, [&value](JsonFields& fields) { value.describe(fields); });
        return true;
    });
}

} // namespace

void Family::load()
{
    m_settings = {};
    readInto(m_folder, settingsPath, m_settings);
    m_players.clear();
    for (const QString& id : m_folder.list("players")) {
        Player player;
        player.id = id;
        if (readInto(m_folder, playerPath(id), player)) {
            m_players << player;
        }
    }
    std::stable_sort(m_players.begin(), m_players.end(),
                     [](const Player& a, const Player& b) { return a.order < b.order; });
    if (m_players.isEmpty()) {
        // Fixed ids, so that two copies of the app that start together on an empty folder make the same two.
        save(appendPlayer("first"));
        save(appendPlayer("second"));
    }
    emit changed();
}

void Family::changeSettings(const std::function<void(Settings&)>& change)
{
    const Settings before = m_settings;
    change(m_settings);
    if (m_settings != before) {
        m_folder.write(settingsPath, JsonFields::write([this](JsonFields& fields) { m_settings.describe(fields); }));
        emit changed();
    }
}

const Player* Family::findPlayer(const QString& id) const
{
    const auto found =
        std::find_if(m_players.begin(), m_players.end(), [&id](const Player& player) { return player.id == id; });
    return found == m_players.end() ? nullptr : &*found;
}

const Player& Family::activePlayer() const
{
    const Player* chosen = findPlayer(m_settings.activePlayer);
    return chosen ? *chosen : m_players.first();
}

void Family::changePlayer(const QString& id, const std::function<void(Player&)>& change)
{
    for (Player& player : m_players) {
        if (player.id == id) {
            const Player before = player;
            change(player);
            if (player != before) {
                save(player);
                emit changed();
            }
            return;
        }
    }
}

std::optional<QString> Family::addPlayer()
{
    if (m_players.size() >= mostPlayers) {
        return std::nullopt;
    }
    const QString id = QUuid::createUuid().toString(QUuid::Id128);
    save(appendPlayer(id));
    emit changed();
    return id;
}

void Family::removePlayer(const QString& id)
{
    const QString path = playerPath(id);
    if (const Player* player = findPlayer(id); player && m_players.size() > 1) {
        m_folder.remove(Progress::pathOf(id));
        m_players.removeAt(player - m_players.constData());
        m_folder.remove(path);
        emit changed();
    }
}

Player& Family::appendPlayer(const QString& id)
{
    QStringList unused = playerPictures();
    for (const Player& other : std::as_const(m_players)) {
        unused.removeAll(other.picture);
    }
    Player player;
    player.id = id;
    player.order = m_players.isEmpty() ? 0 : m_players.constLast().order + 1;
    player.picture = unused.value(0, player.picture);
    return m_players.emplace_back(player);
}

void Family::save(Player& player)
{
    m_folder.write(playerPath(player.id),
                   JsonFields::write([&player](JsonFields& fields) { player.describe(fields); }));
}

} // namespace rookling
