#include "tasks/solo.h"

#include "rules/attacks.h"
#include "rules/legal_moves.h"

#include <unordered_set>

namespace rookling::solo {
namespace {

SquareSet wallsInTheWay(const Task& task, Move move)
{
    return (between(move.from(), move.to()) | move.to()) & task.walls;
}

SquareSet guardsOf(const Task& task, const Position& position, Square square)
{
    return task.enemiesSleep ? SquareSet()
                             : position.attackers(square, opposite(task.child()), position.occupied() | task.walls);
}

std::uint64_t keyOf(const State& state)
{
    return state.position.hash() ^ state.stars.bits();
}

struct Visit {
    State state;
    std::size_t parent = 0;
    Move move{};
};

std::vector<Move> wayToLast(const std::vector<Visit>& visits)
{
    std::vector<Move> way;
    for (std::size_t index = visits.size() - 1; index != 0; index = visits[index].parent) {
        way.insert(way.begin(), visits[index].move);
    }
    return way;
}

} // namespace

MoveList moves(const Task& task, const Position& position)
{
    const SquareSet area = task.area();
    MoveList open;
    for (const Move move : legalMoves(position, task.rules)) {
        if (area.contains(move.to()) && wallsInTheWay(task, move).empty()) {
            open.add(move);
        }
    }
    return open;
}

SquareSet guardedSquares(const Task& task, const Position& position)
{
    // The child's piece casts no shadow: a square behind it is guarded as soon as it goes there.
    const SquareSet enemies = position.pieces(opposite(task.child()));
    SquareSet guarded;
    for (const Square square : enemies) {
        guarded |= attacksOf({opposite(task.child()), position.typeAt(square)}, square, enemies | task.walls);
    }
    return (guarded & task.area()) - task.walls;
}

SquareSet remaining(const Task& task, const State& state)
{
    return task.goal == Goal::CollectStars ? state.stars : state.position.pieces(opposite(task.child()));
}

std::optional<std::vector<Move>> shortestWay(const Task& task, const State& state)
{
    std::vector<Visit> visits{{state}};
    if (remaining(task, state).empty()) {
        return wayToLast(visits);
    }
    std::unordered_set<std::uint64_t> seen{keyOf(state)};
    for (std::size_t index = 0; index < visits.size(); ++index) {
        const State from = visits[index].state;
        for (const Move move : moves(task, from.position)) {
            const State next = from.after(move);
            if (guardsOf(task, next.position, move.to()).any() || !seen.insert(keyOf(next)).second) {
                continue;
            }
            visits.push_back({next, index, move});
            if (remaining(task, next).empty()) {
                return wayToLast(visits);
            }
        }
    }
    return std::nullopt;
}

std::optional<Mistake> mistakeIn(const Task& task, const State& state, Move move)
{
    if (const SquareSet walls = wallsInTheWay(task, move); walls.any()) {
        return Mistake{Mistake::Kind::Wall, walls};
    }
    const State next = state.after(move);
    if (const SquareSet guards = guardsOf(task, next.position, move.to()); guards.any()) {
        return Mistake{Mistake::Kind::Guarded, move.to(), attacksOn(move.to(), guards)};
    }
    if (!shortestWay(task, next)) {
        return Mistake{Mistake::Kind::DeadEnd, remaining(task, next)};
    }
    return std::nullopt;
}

} // namespace rookling::solo
