#include "tasks/own_puzzle.h"

#include "help/king_safety.h"
#include "rules/legal_moves.h"
#include "rules/lookup.h"
#include "rules/setup.h"
#include "tasks/duel.h"
#include "tasks/material.h"

namespace rookling {
namespace {

/// Her own games have all their pieces, where a longer proof would keep a hint waiting.
constexpr int longestOwnPuzzle = 2;
constexpr int fewestPointsToWin = 2;
constexpr int mostPointsToWin = 12;
/// How far a win of points is checked beyond what the judge looks at.
constexpr int ownProofPlies = 3;

Task ownTask(Goal goal, const Position& start, int par = 1)
{
    return {.goal = goal, .rules = rulesFor(goal), .start = start, .par = par};
}

bool solves(const Task& task, Move move)
{
    return duel::succeeds(task, task.start, move, task.par);
}

std::optional<Task> mateIn(const Position& start)
{
    for (int par = 1; par <= longestOwnPuzzle; ++par) {
        if (const Task task = ownTask(Goal::Mate, start, par); duel::bestMove(task, start, par)) {
            return task;
        }
    }
    return std::nullopt;
}

/// All that `key` is sure to win.
std::optional<Task> winBy(const Position& start, std::optional<Move> key)
{
    for (int par = 1; key && par <= longestOwnPuzzle; ++par) {
        Task task = ownTask(Goal::WinPoints, start, par);
        std::optional<Task> proved;
        for (task.points = fewestPointsToWin; task.points <= mostPointsToWin && solves(task, *key); ++task.points) {
            const int wanted = pointLead(start, task.child()) + task.points;
            if (!material::keeps(start.after(*key), task.rules, wanted, ownProofPlies)) {
                break;
            }
            proved = task;
        }
        if (proved) {
            return proved;
        }
    }
    return std::nullopt;
}

/// A defence is a puzzle if it can be found, and most moves fail.
std::optional<Task> defence(Goal goal, const Position& start)
{
    const Task task = ownTask(goal, start);
    const MoveList moves = legalMoves(start, task.rules);
    const std::size_t solutions = allThat(moves, [&](Move move) { return solves(task, move); }).size();
    return solutions > 0 && 2 * solutions <= moves.size() ? std::optional(task) : std::nullopt;
}

std::optional<Task> fromHerSide(const Position& position, const Moment& moment, bool knowsCheck)
{
    const RuleSet standard;
    if (!moment.risk) {
        const bool mates = knowsCheck && moment.better.reason <= HintReason::LeadsToWin;
        const Move key = moment.better.move;
        return mates ? mateIn(position)
                     : winBy(position, findLegalMove(position, standard, {key.from(), key.to(), key.promotion()}));
    }
    if (isInCheck(position, standard)) {
        return std::nullopt;
    }
    if (moment.kind == Moment::Kind::AllowedMate) {
        return findWinAtOnce(position.afterPass(), standard) ? defence(Goal::StopMate, position) : std::nullopt;
    }
    const bool wasInDanger =
        targetsOf(threatsAgainst(position, standard, moment.player)).contains(moment.risk->attack.to);
    return wasInDanger ? defence(Goal::Save, position) : std::nullopt;
}

std::optional<Task> fromTheOtherSide(const Position& position, const Moment& moment)
{
    const RuleSet standard;
    const Position after = normalized(position.after(moment.played), standard);
    const auto [from, to] = moment.risk->attack;
    std::optional<Task> task = moment.kind == Moment::Kind::AllowedMate
                                   ? mateIn(after)
                                   : winBy(after, findLegalMove(after, standard, {from, to}));
    if (task) {
        task->leadIn = PlayedMove{position, moment.played};
    }
    return task;
}

} // namespace

std::optional<Task> puzzleFrom(const Game& game, const Moment& moment)
{
    const RuleSet standard;
    const Position& position = game.positionAt(moment.ply);
    // Puzzles are Standard Chess. One from Capture the King must be about points, with no king in danger.
    const bool knowsCheck = game.rules().hasCheck();
    const bool fits = game.rules().kingDecides() && !findProblem(position, standard) &&
                      legalMoves(position, standard).contains(moment.played) &&
                      (knowsCheck || (moment.kind != Moment::Kind::AllowedMate && !isInCheck(position, standard)));
    if (!fits || moment.kind == Moment::Kind::GoodMove || moment.kind == Moment::Kind::Stalemated) {
        return std::nullopt;
    }
    std::optional<Task> task = fromHerSide(position, moment, knowsCheck);
    if (task && solves(*task, moment.played)) {
        task.reset();
    }
    if (!task && moment.risk) {
        task = fromTheOtherSide(position, moment);
    }
    return task && findFlaw(*task).empty() ? task : std::nullopt;
}

} // namespace rookling
