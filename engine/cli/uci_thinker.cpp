#include "cli/uci_thinker.h"

#include "cli/console.h"
#include "computer/player.h"
#include "content/friends.h"
#include "content/text.h"
#include "notation/coordinates.h"

#include <QElapsedTimer>

namespace rookling::cli {
namespace {

QString uciScore(Centipawns score)
{
    if (!isDecisive(score)) {
        return QString("cp %1").arg(score);
    }
    const int moves = (pliesToEnd(score) + 1) / 2;
    return QString("mate %1").arg(score > 0 ? moves : -moves);
}

} // namespace

UciThinker::UciThinker(Game game, UciGo go, int level, std::uint64_t seed)
    : m_game(std::move(game)), m_go(std::move(go)), m_thread(&UciThinker::run, this, level, seed)
{
}

UciThinker::~UciThinker()
{
    m_thread.join();
    if (holdsAnswerBack()) {
        printLine(m_answer);
    }
}

void UciThinker::run(int level, std::uint64_t seed)
{
    if (!m_go.candidates.empty()) {
        QElapsedTimer timer;
        timer.start();
        const SearchResult result = think(m_game, m_go.candidates, strengthOf(level), seed, m_go.limits, m_stop);
        const QString move = toQString(toUci(result.move));
        printLine(QString("info depth %1 score %2 nodes %3 time %4 pv %5")
                      .arg(result.depth)
                      .arg(uciScore(result.score))
                      .arg(result.nodes)
                      .arg(timer.elapsed())
                      .arg(move));
        m_answer = "bestmove " + move;
    }
    if (!holdsAnswerBack()) {
        printLine(m_answer);
    }
}

} // namespace rookling::cli
