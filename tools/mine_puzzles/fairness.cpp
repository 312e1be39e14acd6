#include "fairness.h"

#include "computer/search.h"
#include "rules/legal_moves.h"
#include "tasks/attempt.h"
#include "tasks/material.h"

namespace rookling::miner {
namespace {

/// The quick look turns most candidates away before the deep one is paid for.
constexpr std::array looks{SearchLimits{.depth = 4}, SearchLimits{.nodes = 60'000}};
/// Half a pawn either way is a matter of taste.
constexpr Centipawns taste = 50;
constexpr int provedPlies = 5;

Centipawns bestOf(const Game& game, const std::vector<Candidate>& moves, const SearchLimits& limits)
{
    const StopFlag stop;
    return moves.empty() ? -infiniteScore : search(game, moves, limits, stop).score;
}

bool stepIsFair(const Attempt& attempt, Move solution)
{
    std::vector<Candidate> refused;
    std::vector<Candidate> accepted;
    for (const Move move : attempt.moves()) {
        (Attempt(attempt).take(move) ? refused : accepted).push_back({move});
    }
    const Game game(attempt.position(), attempt.task().rules);
    // The coach answers a wrong first move with "Another move wins more", which has to be true.
    const bool mustStandOut = attempt.task().goal == Goal::WinPoints && attempt.movesMade() == 0;
    for (const SearchLimits& limits : looks) {
        const Centipawns score = bestOf(game, {{solution}}, limits);
        const Centipawns rival = bestOf(game, refused, limits);
        if (score < -taste || isWin(rival) || rival > score + (mustStandOut ? -2 * taste : taste)) {
            return false;
        }
    }
    return std::all_of(accepted.begin(), accepted.end(), [&](const Candidate& move) {
        return move.move == solution || bestOf(game, {move}, {.nodes = 15'000}) >= -2 * taste;
    });
}

bool invitesEnPassant(const Position& position)
{
    const MoveList moves = legalMoves(position, {});
    return std::any_of(moves.begin(), moves.end(),
                       [&](Move move) { return position.after(move).enPassant().has_value(); });
}

/// She is lost but for the draw, and has no more than that.
bool drawIsHerBest(const Task& task, Move solution)
{
    const Game game(task.start, {});
    std::vector<Candidate> others = allCandidates(game);
    std::erase_if(others, [solution](const Candidate& each) { return each.move == solution; });
    return bestOf(game, others, looks.back()) < -4 * taste && bestOf(game, {{solution}}, looks.back()) < taste;
}

} // namespace

bool isFair(const Task& task)
{
    const std::vector<Step> steps = solve(Attempt(task));
    if (std::ssize(steps) != task.par || steps != solve(Attempt(task, {.enPassant = false}))) {
        return false;
    }
    // A table has judged the endings of king and pawn.
    if (task.goal == Goal::Mate || task.goal == Goal::PlayWritten || task.activity() != Activity::Duel ||
        (task.goal == Goal::Reach && task.start.occupied().size() == 3)) {
        return true;
    }
    if (invitesEnPassant(task.start)) {
        return false;
    }
    if (task.goal == Goal::Draw) {
        return drawIsHerBest(task, std::get<Move>(steps.front()));
    }
    Attempt attempt(task);
    for (const Step& step : steps) {
        if (attempt.awaitsDefence()) {
            attempt.defend();
        }
        if (!stepIsFair(attempt, std::get<Move>(step))) {
            return false;
        }
        attempt.take(step);
    }
    const int promised = pointLead(task.start, task.child()) + task.points;
    return !outcomeOf(attempt.position(), task.rules) &&
           (task.goal != Goal::Promote || std::get<Move>(steps.back()).promotion() == PieceType::Queen) &&
           (task.goal != Goal::WinPoints ||
            material::keeps(task.start.after(std::get<Move>(steps.front())), task.rules, promised, provedPlies));
}

} // namespace rookling::miner
