#include "session/analyst.h"

#include "computer/consequence.h"
#include "session/background_job.h"

namespace rookling {
namespace {

constexpr std::array<std::uint64_t, 3> nodesOfStages{10'000, 120'000, 800'000};

Assessment assessmentOf(const Game& line, std::uint64_t nodes, const StopFlag& stop)
{
    if (const std::optional<Outcome> outcome = line.outcome()) {
        return {!outcome->winner ? 0 : outcome->winner == Color::White ? winScore : -winScore};
    }
    TranspositionTable table(nodes);
    const SearchResult best = bestWithin(line, nodes, stop, &table);
    if (stop) {
        return {};
    }
    return {line.position().sideToMove() == Color::White ? best.score : -best.score,
            explainMove(line, best.move, best.score, table, stop)};
}

} // namespace

Analyst::Analyst()
    : m_reviewing(std::make_unique<BackgroundJob>()), m_assessing(std::make_unique<BackgroundJob>()),
      m_judging(std::make_unique<BackgroundJob>())
{
}

Analyst::~Analyst() = default;

void Analyst::startReview(const Game& game)
{
    m_reviewing->start([game](const StopFlag& stop) { return reviewGame(game, stop); },
                       [this](const Review& review) {
                           m_review = review;
                           emit reviewed();
                       });
}

void Analyst::assess(const Game& line)
{
    deepen(line, 0);
}

void Analyst::deepen(const Game& line, std::size_t stage)
{
    m_assessing->start(
        [line, stage](const StopFlag& stop) { return assessmentOf(line, nodesOfStages.at(stage), stop); },
        [this, line, stage](const Assessment& assessment) {
            m_assessment = assessment;
            if (assessment.best && stage + 1 < nodesOfStages.size()) {
                deepen(line, stage + 1);
            }
            emit assessed();
        });
}

void Analyst::judge(const Game& line, const Moment& moment)
{
    m_judging->start([before = line.upTo(line.plyCount() - 1), moment, move = line.moves().back()](
                         const StopFlag& stop) { return judgeTry(before, moment, move, stop); },
                     [this](const Verdict& verdict) {
                         m_verdict = verdict;
                         emit judged();
                     });
}

void Analyst::forgetBoard()
{
    m_assessing->cancel();
    m_judging->cancel();
    m_assessment.reset();
    m_verdict.reset();
}

} // namespace rookling
