#pragma once

#include "games/game_headings.h"
#include "pages/shared/game_card.h"
#include "session/background_job.h"

namespace rookling {

struct Services;

struct GameFilter {
    /// A player of the family, who is also found under their name in games from files.
    QString playerId = {};
    /// Or else any part of any name.
    QString name = {};
    bool favouritesOnly = false;
    /// Whether the games in which no player of the family sits count as that player's.
    bool withStrangers = false;

    friend bool operator==(const GameFilter&, const GameFilter&) = default;
};

/// The saved games, newest first. Only those that are looked at are read whole; a filter goes by their headings.
class SavedGamesModel : public GameCardModel {
    Q_OBJECT

public:
    SavedGamesModel(Services& services, QObject* parent);

    int rowCount(const QModelIndex& parent = {}) const override;
    std::optional<GameCard> cardAt(int row) const override;
    /// Nothing until it has been read.
    std::optional<GameRecord> recordAt(int row) const;
    /// -1 if the game does not show.
    int rowOf(const QString& id) const { return static_cast<int>(m_shown.indexOf(id)); }
    bool hasGames() const { return !m_ids.isEmpty(); }

    const GameFilter& filter() const { return m_filter; }
    void setFilter(const GameFilter& filter);
    /// Whether more rows may still come.
    bool isSearching() const
    {
        return m_filter == GameFilter() ? m_listing.isRunning() : m_listing.isRunning() || m_heading.isRunning();
    }

    /// Takes in a game that has been changed or brought back.
    void put(const GameRecord& record);
    void drop(const QString& id);

signals:
    /// Rows have come or gone, or a search has begun or ended.
    void listChanged();

private:
    void takeListing(const GameListing& listing);
    void readMore();
    void hide(const QString& id);
    bool passes(const GameHeading& heading) const;
    bool hasWantedPlayer(const Seat& seat, Color color) const;

    Services& m_services;
    GameFilter m_filter;
    QStringList m_ids;
    QStringList m_shown;
    QHash<QString, GameHeading> m_headings;
    QHash<QString, GameRecord> m_records;
    /// Games that have been looked at and are not yet read.
    mutable QStringList m_wanted;
    BackgroundJob m_listing;
    BackgroundJob m_heading;
    BackgroundJob m_reading;
};

} // namespace rookling
