#include "family/family.h"

#include "disk/bin.h"
#include "disk/data_folder.h"
#include "disk/json_fields.h"

#include <QUuid>

#include <tuple>

namespace rookling {

namespace {

QString playerPath(const QString& id)
{
    return "players/" + id + ".json";
}

QString progressPath(const QString& id)
{
    return "progress/" + id + ".json";
}

template <typename Described> QJsonObject jsonOf(Described value)
{
    return JsonFields::write([&value](JsonFields& fields) { value.describe(fields); });
}

} // namespace

void Family::load()
{
    m_settings = {};
    m_folder.read(settingsFileName, [this](const QJsonObject& json) {
        JsonFields::read(json, [this](JsonFields& fields) { m_settings.describe(fields); });
        return true;
    });
    emit settingsRead();

    m_players.clear();
    m_progress.clear();
    QStringList ids = m_folder.list("players") + m_folder.list("progress");
    ids.removeDuplicates();
    QStringList lost;
    for (const QString& id : std::as_const(ids)) {
        const bool sound = m_folder.read(playerPath(id), [this, &id](const QJsonObject& json) {
            m_players << playerFrom(id, json);
            return true;
        });
        if (!sound) {
            lost << id;
        }
        m_folder.read(progressPath(id), [this, &id](const QJsonObject& json) {
            const std::optional<Progress> progress = Progress::fromJson(json);
            m_progress[id] = progress.value_or(Progress());
            return progress.has_value();
        });
    }
    std::ranges::stable_sort(m_players, {}, &Player::order);
    for (const QString& id : std::as_const(lost)) {
        Player player = newPlayer(id);
        player.album.gamesSearched = false;
        player.wasLost = !m_folder.isLeftAlone(playerPath(id));
        save(m_players.emplace_back(player));
    }

    m_isNew = m_players.isEmpty();
    if (m_isNew) {
        m_players << newPlayer("first");
        m_players << newPlayer("second");
    }
    for (const QString& id : std::as_const(lost)) {
        emit playerLost(id);
    }
    emit loaded();
    m_folder.lookForCopies();
}

void Family::settleIn()
{
    if (std::exchange(m_isNew, false)) {
        for (const Player& player : std::as_const(m_players)) {
            save(player);
        }
    }
}

Player Family::newPlayer(const QString& id) const
{
    QStringList unused = playerPictures();
    for (const Player& other : m_players) {
        unused.removeAll(other.picture);
    }
    Player player;
    player.id = id;
    player.order = m_players.isEmpty() ? 0 : m_players.constLast().order + 1;
    player.picture = unused.value(0, player.picture);
    player.switches = m_settings.defaultSwitches;
    player.hiddenTiles = m_settings.defaultHiddenTiles;
    return player;
}

Player Family::playerFrom(const QString& id, const QJsonObject& json) const
{
    Player player = newPlayer(id);
    JsonFields::read(json, [&player](JsonFields& fields) { player.describe(fields); });
    return player;
}

void Family::changeSettings(const std::function<void(Settings&)>& change)
{
    const Settings before = m_settings;
    change(m_settings);
    if (m_settings == before) {
        return;
    }
    m_folder.write(settingsFileName, jsonOf(m_settings));
    const auto screen = [](const Settings& of) {
        return std::tie(of.seating, of.coordinates, of.motion, of.largerText, of.fullScreen);
    };
    if (screen(m_settings) != screen(before)) {
        emit screenChanged();
    }
    if (m_settings.activePlayer != before.activePlayer) {
        emit activePlayerChanged();
    }
}

const Player* Family::findPlayer(const QString& id) const
{
    const auto found = std::ranges::find(m_players, id, &Player::id);
    return found == m_players.end() ? nullptr : &*found;
}

const Player& Family::activePlayer() const
{
    const Player* chosen = findPlayer(m_settings.activePlayer);
    return chosen ? *chosen : m_players.first();
}

void Family::changePlayer(const QString& id, const std::function<void(Player&)>& change)
{
    const Player* found = findPlayer(id);
    if (!found) {
        return;
    }
    Player& player = m_players[found - m_players.constData()];
    const Player before = player;
    change(player);
    if (player == before) {
        return;
    }
    settleIn();
    save(player);
    if (std::tie(player.name, player.picture, player.look) != std::tie(before.name, before.picture, before.look)) {
        emit appearanceChanged();
    }
    if (player.help != before.help || player.switches != before.switches) {
        emit helpChanged();
    }
    if (player.readAloud != before.readAloud || player.showsTheWay != before.showsTheWay) {
        emit guidanceChanged();
    }
}

std::optional<QString> Family::addPlayer(const std::function<void(Player&)>& describe)
{
    const bool isFirst = std::exchange(m_isNew, false);
    if (isFirst) {
        m_players.clear();
    }
    if (m_players.size() >= mostPlayers) {
        return std::nullopt;
    }
    Player player = newPlayer(isFirst ? "first" : QUuid::createUuid().toString(QUuid::Id128));
    if (describe) {
        describe(player);
    }
    save(m_players.emplace_back(player));
    return player.id;
}

void Family::removePlayer(const QString& id)
{
    if (const Player* player = findPlayer(id); player && m_players.size() > 1) {
        m_folder.diskThread()->start([&folder = m_folder, id] {
            bin::put(folder, bin::newId(), {playerPath(id), progressPath(id)});
        });
        m_progress.remove(id);
        m_players.removeAt(player - m_players.constData());
        emit activePlayerChanged();
    }
}

std::optional<Player> Family::playerIn(const BinItem& item) const
{
    const QString id = item.ownId();
    return item.files.contains(playerPath(id)) ? std::optional(playerFrom(id, item.files[playerPath(id)]))
                                               : std::nullopt;
}

bool Family::bringBack(const BinItem& item)
{
    if (const std::optional<Player> player = playerIn(item); player && !findPlayer(player->id)) {
        if (m_players.size() >= mostPlayers) {
            return false;
        }
        m_players << *player;
        m_progress[player->id] = Progress::fromJson(item.files[progressPath(player->id)]).value_or(Progress());
    }
    m_folder.diskThread()->start([&folder = m_folder, item] { bin::bringBack(folder, item); });
    return true;
}

void Family::changeProgress(const QString& playerId, const std::function<void(Progress&)>& change)
{
    change(m_progress[playerId]);
    m_folder.write(progressPath(playerId), [progress = m_progress[playerId]] { return progress.toJson(); });
}

void Family::save(const Player& player)
{
    m_folder.write(playerPath(player.id), [player] { return jsonOf(player); });
}

} // namespace rookling
