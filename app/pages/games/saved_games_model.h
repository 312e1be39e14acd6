#pragma once

#include "pages/games/game_card.h"
#include "session/background_job.h"

#include <QHash>

namespace rookling {

class GameLibrary;
struct Services;

struct GameFilter {
    /// A player of the family, who is also found under their name in games from files.
    QString playerId = {};
    /// Or else any part of any name.
    QString name = {};
    bool favouritesOnly = false;

    friend bool operator==(const GameFilter&, const GameFilter&) = default;
};

/// The saved games, newest first. Only a filter needs all of them read, and that happens off the GUI thread.
class SavedGamesModel : public GameCardModel {
    Q_OBJECT

public:
    SavedGamesModel(Services& services, GameLibrary& library, QObject* parent);

    int rowCount(const QModelIndex& parent = {}) const override;
    std::optional<GameCard> cardAt(int row) const override;
    QString idAt(int row) const { return m_shown.value(row); }
    /// -1 if the game does not show.
    int rowOf(const QString& id) const { return static_cast<int>(m_shown.indexOf(id)); }
    bool hasGames() const { return !m_ids.isEmpty(); }

    const GameFilter& filter() const { return m_filter; }
    void setFilter(const GameFilter& filter);
    bool isSearching() const { return m_search.isRunning(); }

    /// Takes in that a game has been changed, deleted or brought back.
    void reload(const QString& id);

signals:
    /// Rows have come or gone, or a search has begun or ended.
    void listChanged();

private:
    using Summaries = QHash<QString, GameSummary>;

    void search();
    void learnAbout(const QString& id);
    void applyFilter();
    bool passes(const QString& id) const;
    bool seats(const GameSummary& summary, Color color) const;

    Services& m_services;
    GameLibrary& m_library;
    QStringList m_ids;
    QStringList m_shown;
    mutable Summaries m_known;
    GameFilter m_filter;
    BackgroundJob m_search;
};

} // namespace rookling
