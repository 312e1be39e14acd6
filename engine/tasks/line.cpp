#include "tasks/line.h"

#include "computer/search.h"
#include "rules/lookup.h"
#include "tasks/duel.h"
#include "tasks/material.h"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <numeric>

namespace rookling::line {
namespace {

/// Mates up to this many moves are proved, and longer ones searched for.
constexpr int longestProof = 3;
// Searches count nodes and not time, so that every computer gives the same verdict.
constexpr std::uint64_t nodesToFind = 150'000;
constexpr std::uint64_t nodesToCompare = 30'000;
constexpr std::uint64_t nodesToGlance = 2'000;
/// How much better than most others a move must be, to be an answer that nobody has given.
constexpr Centipawns clearLead = 150;

int pliesPlayed(const Task& task, const Game& game)
{
    return game.plyCount() - (task.leadIn ? 1 : 0);
}

int movesLeftIn(const Task& task, const Game& game)
{
    return task.par - (pliesPlayed(task, game) + 1) / 2;
}

bool isOnLine(const Task& task, const Game& game)
{
    const int plies = pliesPlayed(task, game);
    return plies <= std::ssize(task.line) &&
           std::equal(game.moves().end() - plies, game.moves().end(), task.line.begin());
}

bool isWonBy(Color color, const Position& position, const RuleSet& rules)
{
    return outcomeOf(position, rules).value_or(Outcome()).winner == color;
}

Task asMate(const Task& task)
{
    return {.goal = Goal::Mate, .rules = task.rules, .start = task.start, .par = task.par};
}

bool isProvedMate(const Task& task, const Game& game)
{
    return task.rules.hasCheck() && movesLeftIn(task, game) <= longestProof && endsInWin(task);
}

SearchResult bestIn(const Game& game, std::uint64_t nodes)
{
    return search(game, allCandidates(game), {.nodes = nodes}, StopFlag());
}

Centipawns scoreOf(const Game& game, Move move, std::uint64_t nodes)
{
    return search(game, {{move}}, {.nodes = nodes}, StopFlag()).score;
}

std::size_t countMovesReaching(const Game& game, Centipawns score)
{
    return allThat(game.movesToPlayOn(), [&](Move move) { return scoreOf(game, move, nodesToGlance) >= score; }).size();
}

/// Half a pawn, and more where much is at stake.
Centipawns slackAt(Centipawns score)
{
    return isDecisive(score) ? 0 : 50 + std::abs(score) / 20;
}

/// If the next few moves of the line win points, `move` has to win them as soon. To a search, dawdling costs nothing.
bool gainsAsSoon(const Task& task, const Game& game, Move move)
{
    const int plies = 2 * std::min(movesLeftIn(task, game), longestProof) - 1;
    const auto next = task.line.begin() + pliesPlayed(task, game);
    const Position end = std::accumulate(next, next + plies, game.position(), std::mem_fn(&Position::after));
    const int wanted = -material::score(end, task.rules, 0) - 1;
    return wanted <= pointLead(game.position(), task.child()) ||
           material::keeps(game.position().after(move), task.rules, wanted, plies - 1);
}

bool isAsGood(const Task& task, const Game& game, Move move, Move answer)
{
    const Centipawns own = scoreOf(game, move, nodesToCompare);
    if (endsInWin(task)) {
        return isWin(own) && pliesToEnd(own) < 2 * movesLeftIn(task, game);
    }
    const Centipawns wanted = scoreOf(game, answer, nodesToCompare);
    if (own < wanted - slackAt(wanted)) {
        return false;
    }
    if (isWin(own)) {
        return true;
    }
    // Where most moves look alike, the search has not seen the point of the puzzle, and is no judge of it.
    constexpr std::size_t few = 3;
    return countMovesReaching(game, own - slackAt(own)) <= std::max(few, game.movesToPlayOn().size() / 2) &&
           (!task.rules.hasCheck() || gainsAsSoon(task, game, move));
}

/// Best play after `first`, up to the first of the mover's own moves after which `isEnough`. Empty if that takes long.
template <typename IsEnough> std::vector<Move> playUntil(Game game, Move first, const IsEnough& isEnough)
{
    std::vector<Move> moves{first};
    game.playOn(first);
    while (moves.size() % 2 == 0 || !isEnough(game.position())) {
        if (std::ssize(moves) == 2 * longestProof - 1 || game.movesToPlayOn().empty()) {
            return {};
        }
        moves.push_back(bestIn(game, nodesToCompare).move);
        game.playOn(moves.back());
    }
    return moves;
}

} // namespace

bool endsInWin(const Task& task)
{
    const Position end = std::accumulate(task.line.begin(), task.line.end(), task.start, std::mem_fn(&Position::after));
    return isWonBy(task.child(), end, task.rules);
}

bool isComplete(const Task& task, const Game& game)
{
    return pliesPlayed(task, game) == std::ssize(task.line) && isOnLine(task, game);
}

std::optional<Move> nextMove(const Task& task, const Game& game)
{
    if (isOnLine(task, game)) {
        return task.line.at(static_cast<std::size_t>(pliesPlayed(task, game)));
    }
    // Only another way to the mate leaves the line and goes on.
    const Position& position = game.position();
    if (position.sideToMove() == task.child()) {
        return duel::bestMove(asMate(task), position, movesLeftIn(task, game));
    }
    return duel::bestDefence(asMate(task), position, movesLeftIn(task, game));
}

Verdict judge(const Task& task, const Game& game, Move move)
{
    const Position after = game.position().after(move);
    if (const GivenVerdict* given = entryWith(task.verdicts, &GivenVerdict::after, after)) {
        return given->isRight ? Verdict::Solves : Verdict::Wrong;
    }
    if (isWonBy(task.child(), after, task.rules)) {
        return Verdict::Solves;
    }
    const auto ply = static_cast<std::size_t>(pliesPlayed(task, game));
    if (isOnLine(task, game) && move == task.line.at(ply)) {
        return ply + 1 == task.line.size() ? Verdict::Solves : Verdict::GoesOn;
    }
    if (task.isStrict) {
        return Verdict::Wrong;
    }
    if (isProvedMate(task, game)) {
        const bool mates = duel::succeeds(asMate(task), game.position(), move, movesLeftIn(task, game));
        return mates ? Verdict::GoesOn : Verdict::Wrong;
    }
    return isAsGood(task, game, move, task.line.at(ply)) ? Verdict::Solves : Verdict::Wrong;
}

Mistake explain(const Task& task, const Game& game, Move move)
{
    // The engine may see no fault in a move that the author refuses.
    if (!task.rules.hasCheck() || task.isStrict ||
        std::ranges::count(task.verdicts, game.position().after(move), &GivenVerdict::after) > 0) {
        return {Mistake::Kind::NotTheAnswer};
    }
    return duel::explain(isProvedMate(task, game) ? asMate(task) : task, game.position(), move,
                         movesLeftIn(task, game));
}

std::vector<Move> otherMates(const Task& task)
{
    if (!task.rules.hasCheck() || task.par >= longestProof || !endsInWin(task)) {
        return {};
    }
    return allThat(openingGame(task).movesToPlayOn(), [&](Move move) {
        return move != task.line.front() && duel::succeeds(asMate(task), task.start, move, task.par);
    });
}

std::vector<Move> find(const Game& start)
{
    const Color mover = start.position().sideToMove();
    const SearchResult best = bestIn(start, nodesToFind);
    if (isWin(best.score)) {
        const std::vector<Move> mate =
            playUntil(start, best.move, [&](const Position& end) { return isWonBy(mover, end, start.rules()); });
        const Task task{Goal::Mate, start.rules(), start.position()};
        const bool isProved =
            !mate.empty() && duel::succeeds(task, task.start, best.move, static_cast<int>(mate.size() + 1) / 2);
        return isProved ? mate : std::vector<Move>();
    }
    // Against a bare king the task is the whole way to the mate, and among pawns alone points prove nothing.
    const Position& position = start.position();
    const int before = pointLead(position, mover);
    if (!position.pieces(opposite(mover)).hasSeveral() ||
        (position.occupied() - position.pieces(PieceType::Pawn) - position.pieces(PieceType::King)).empty() ||
        best.score < std::max(100 * before + clearLead, -clearLead) ||
        !material::keeps(position.after(best.move), start.rules(), before + 2, 2 * longestProof - 2) ||
        2 * countMovesReaching(start, best.score - clearLead) > start.movesToPlayOn().size()) {
        return {};
    }
    return playUntil(start, best.move, [&](const Position& end) { return pointLead(end, mover) >= before + 2; });
}

} // namespace rookling::line
