#pragma once

#include "computer/search.h"
#include "help/exchange.h"

#include <QTimer>

#include <memory>

namespace rookling {

class BackgroundJob;
struct Warnings;

/// Works out the warnings for a position off the GUI thread while a person thinks, so that her move need not wait.
class WarningSearch : public QObject {
    Q_OBJECT

public:
    WarningSearch();
    ~WarningSearch() override;
    Q_DISABLE_COPY_MOVE(WarningSearch)

    /// Begins on the game's position, unless it has begun since the last forget().
    void watch(const Game& game);
    void forget();
    bool isReady() const { return m_warnings != nullptr; }

    /// Nothing until the warnings are ready.
    std::optional<Risk> riskOf(Move move) const;
    /// Shortens the search of a move that comes before the warnings are ready. It may still be empty.
    const SearchResult& best() const { return m_best; }
    /// The pieces that can be won. None until the warnings are ready.
    SquareSet prizes() const;

signals:
    void ready();

private:
    void searchBestMove(const Game& game);
    void searchEveryMove(const Game& game);

    QTimer m_starting;
    std::unique_ptr<BackgroundJob> m_job;
    SearchResult m_best;
    std::unique_ptr<Warnings> m_warnings;
};

} // namespace rookling
