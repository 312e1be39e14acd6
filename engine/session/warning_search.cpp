#include "session/warning_search.h"

#include "computer/warnings.h"
#include "session/background_job.h"

namespace rookling {

WarningSearch::WarningSearch() : m_job(std::make_unique<BackgroundJob>())
{
    m_starting.setSingleShot(true);
}

WarningSearch::~WarningSearch() = default;

void WarningSearch::watch(const Game& game)
{
    if (isReady() || m_job->isRunning() || m_starting.isActive()) {
        return;
    }
    // Not until the last move has been painted, for which Qt wants every core.
    m_starting.disconnect(this);
    m_starting.callOnTimeout(this, [this, game] { searchBestMove(game); });
    m_starting.start(0);
}

void WarningSearch::searchBestMove(const Game& game)
{
    m_job->start([game](const StopFlag& stop) { return findBestMove(game, stop); },
                 [this, game](const SearchResult& best) {
                     m_best = best;
                     searchEveryMove(game);
                 });
}

void WarningSearch::searchEveryMove(const Game& game)
{
    m_job->start([game, best = m_best](const StopFlag& stop) { return findWarnings(game, stop, best); },
                 [this](const Warnings& warnings) {
                     m_warnings = std::make_unique<Warnings>(warnings);
                     emit ready();
                 });
}

void WarningSearch::forget()
{
    m_starting.stop();
    m_job->cancel();
    m_best = {};
    m_warnings.reset();
}

std::optional<Risk> WarningSearch::riskOf(Move move) const
{
    return isReady() ? m_warnings->riskOf(move) : std::nullopt;
}

SquareSet WarningSearch::prizes() const
{
    SquareSet prizes;
    for (const Move capture : isReady() ? m_warnings->freeCaptures : std::vector<Move>()) {
        prizes |= capture.captureSquare();
    }
    return prizes;
}

} // namespace rookling
