#include "difficulty.h"

#include "help/exchange.h"
#include "scene.h"

#include <numeric>

namespace rookling::miner {
namespace {

double otherChecks(const Position& position, Move right)
{
    const auto checks = [&](Move move) { return move != right && isInCheck(position.after(move), standard); };
    return static_cast<double>(std::min<std::size_t>(movesThat(position, checks).size(), 4));
}

} // namespace

Features featuresOf(const Position& start, const std::vector<Move>& line)
{
    const auto one = [](bool holds) { return holds ? 1.0 : 0.0; };
    const Color us = start.sideToMove();
    const Move key = line.front();
    Position end = start;
    double laterChecks = 0;
    double quietMoves = 0;
    for (const Move move : line) {
        if (end.sideToMove() == us) {
            laterChecks += end == start ? 0 : otherChecks(end, move);
            quietMoves += one(!end.capturedBy(move) && !isInCheck(end.after(move), standard));
        }
        end = end.after(move);
    }
    const bool mates = outcomeOf(end, standard).value_or(Outcome()).winner.has_value();
    const auto otherCaptures = movesThat(start, [&](Move move) {
        return move != key && start.capturedBy(move) && exchangeValue(start, standard, move) >= 0;
    });
    return {1,
            static_cast<double>(line.size() - 1) / 2,
            one(!mates),
            one(!mates && !isInCheck(start.after(key), standard)),
            quietMoves,
            one(line.size() > 2 && line[2].from() != key.to() && line[2].to() != key.to()),
            otherChecks(start, key) / 2,
            laterChecks / 2,
            std::min(static_cast<double>(otherCaptures.size()), 2.0),
            mates ? 0 : std::min(pointLead(end, us) - leadOf(start), 9) / 4.0,
            std::clamp(leadOf(start), -5, 5) / 3.0,
            countLegalMoves(start, standard) / 20.0,
            one(mates && relativeRank(us, line.back().to()) == 7 && relativeRank(us, *end.king(opposite(us))) == 7 &&
                end.straightSliders().contains(line.back().to()))};
}

const Features& fittedWeights()
{
    static constexpr Features weights{
        623,  // Any puzzle
        58,   // Each move after the first
        149,  // It does not end in mate,
        206,  // and does not begin with a check
        65,   // Each move that is neither a check nor a capture
        190,  // Another piece makes the second move, onto another square
        142,  // Each two wrong checks at the first move, up to four
        63,   // The same at later moves
        77,   // Each other safe capture, up to two
        2,    // Each four points that are won
        3,    // Each three points that she is ahead, up to five
        74,   // Each twenty moves to choose from
        -137, // A mate on the back rank
    };
    return weights;
}

double ratingOf(const Features& features, const Features& weights)
{
    return std::inner_product(features.begin(), features.end(), weights.begin(), 0.0);
}

int difficultyOf(const Task& task)
{
    const int pieces = task.start.occupied().size();
    // Lichess has nothing like a tap or a written move, which only take longer to find in a crowd.
    if (task.activity() != Activity::Duel || task.goal == Goal::PlayWritten) {
        return 500 + 10 * pieces;
    }
    // Nor does it have a choice of answers, or a piece that is simply there to take. These two terms are a judgement.
    const int answers = task.par == 1 ? static_cast<int>(solutionsOf(task).size()) : 1;
    const int plainness = 20 * std::min(answers - 1, 4) + (task.par == 1 && task.goal != Goal::Mate ? 500 : 0);
    return static_cast<int>(ratingOf(featuresOf(task.start, lineOf(task)), fittedWeights())) - plainness;
}

} // namespace rookling::miner
