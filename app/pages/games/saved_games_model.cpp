#include "pages/games/saved_games_model.h"

#include "disk/data_folder.h"
#include "family/family.h"
#include "games/saved_games.h"
#include "pages/services.h"

namespace rookling {

namespace {

/// Where `id` belongs in a list that has the newest first.
int placeFor(const QString& id, const QStringList& ids)
{
    return static_cast<int>(std::lower_bound(ids.begin(), ids.end(), id, std::greater<>()) - ids.begin());
}

} // namespace

SavedGamesModel::SavedGamesModel(Services& services, QObject* parent)
    : GameCardModel(parent), m_services(services), m_listing(services.folder.diskThread()),
      m_reading(services.folder.diskThread())
{
    m_listing.start([&folder = services.folder](const StopFlag&) { return GameListing(folder); },
                    [this](const GameListing& listing) { takeListing(listing); });
}

void SavedGamesModel::takeListing(const GameListing& listing)
{
    m_ids = listing.ids();
    m_heading.start([listing](const StopFlag& stop) { return listing.readHeadings(stop); },
                    [this](QHash<QString, GameHeading> headings) {
                        headings.insert(m_headings); // What is known already may be newer than what was read.
                        m_headings = headings;
                        if (m_filter != GameFilter()) {
                            setFilter(m_filter);
                        }
                    });
    setFilter(m_filter);
}

int SavedGamesModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_shown.size());
}

std::optional<GameRecord> SavedGamesModel::recordAt(int row) const
{
    const QString id = m_shown.value(row);
    if (m_records.contains(id)) {
        return m_records[id];
    }
    if (!id.isEmpty() && !m_wanted.contains(id)) {
        m_wanted << id;
        // Later, so that all the cards of one painting are read together.
        QMetaObject::invokeMethod(const_cast<SavedGamesModel*>(this), &SavedGamesModel::readMore, Qt::QueuedConnection);
    }
    return std::nullopt;
}

std::optional<GameCard> SavedGamesModel::cardAt(int row) const
{
    const std::optional<GameRecord> record = recordAt(row);
    return record ? std::optional(GameCard::of(*record, m_services.family)) : std::nullopt;
}

void SavedGamesModel::setFilter(const GameFilter& filter)
{
    m_filter = filter;
    beginResetModel();
    m_shown = m_ids;
    if (filter != GameFilter()) {
        m_shown.removeIf([this](const QString& id) {
            const auto heading = m_headings.constFind(id);
            // A file without a heading is read when its turn comes, so that a grown-up hears what is wrong with it.
            return heading == m_headings.cend() ? m_heading.isRunning() : !passes(*heading);
        });
    }
    endResetModel();
    emit listChanged();
}

void SavedGamesModel::readMore()
{
    // A saved move never waits behind more games than this.
    constexpr qsizetype batchSize = 50;
    const QStringList batch = m_wanted.mid(0, batchSize);
    if (m_reading.isRunning() || batch.isEmpty()) {
        return;
    }
    using Records = QList<std::optional<GameRecord>>;
    const auto read = [batch, games = m_services.games](const StopFlag&) {
        Records records;
        for (const QString& id : batch) {
            records << games.load(id);
        }
        return records;
    };
    m_reading.start(read, [this, batch](const Records& records) {
        for (qsizetype index = 0; index < batch.size(); ++index) {
            m_wanted.removeOne(batch[index]);
            if (!records[index]) {
                drop(batch[index]);
            } else if (m_ids.value(placeFor(batch[index], m_ids)) == batch[index]) {
                // What is known already may be newer than what was read.
                put(m_records.value(batch[index], *records[index]));
            }
        }
        readMore();
    });
}

void SavedGamesModel::put(const GameRecord& record)
{
    if (const int place = placeFor(record.id, m_ids); m_ids.value(place) != record.id) {
        m_ids.insert(place, record.id);
    }
    m_headings[record.id] = {record.seats, record.favourite};
    if (!passes(m_headings[record.id])) {
        hide(record.id);
        return;
    }
    m_records[record.id] = record;
    if (const int row = placeFor(record.id, m_shown); m_shown.value(row) == record.id) {
        emit dataChanged(index(row), index(row));
    } else {
        beginInsertRows({}, row, row);
        m_shown.insert(row, record.id);
        endInsertRows();
    }
    emit listChanged();
}

void SavedGamesModel::drop(const QString& id)
{
    m_ids.removeOne(id);
    hide(id);
}

void SavedGamesModel::hide(const QString& id)
{
    m_records.remove(id);
    if (const int row = rowOf(id); row >= 0) {
        beginRemoveRows({}, row, row);
        m_shown.removeAt(row);
        endRemoveRows();
    }
    emit listChanged();
}

bool SavedGamesModel::passes(const GameHeading& heading) const
{
    return (heading.favourite || !m_filter.favouritesOnly) &&
           (hasWantedPlayer(heading.seats[Color::White], Color::White) ||
            hasWantedPlayer(heading.seats[Color::Black], Color::Black) ||
            (m_filter.withStrangers && playersIn(m_services.family, heading.seats).isEmpty()));
}

bool SavedGamesModel::hasWantedPlayer(const Seat& seat, Color color) const
{
    const Family& family = m_services.family;
    if (const Player* player = family.findPlayer(m_filter.playerId)) {
        const bool fromAFile = seat.playerId.isEmpty() && seat.isHere();
        return fromAFile ? seat.name.compare(Names::of(*player).name, Qt::CaseInsensitive) == 0
                         : seat.playerId == player->id;
    }
    return Names::of(seat, color, family.players()).name.contains(m_filter.name, Qt::CaseInsensitive);
}

} // namespace rookling
