#include "scene.h"

#include "help/exchange.h"
#include "tasks/attempt.h"
#include "tasks/duel.h"

namespace rookling::miner {
namespace {

std::optional<Puzzle> mateIn(const Position& position)
{
    for (int par = 1; par <= 3 && leadOf(position) <= widestLead; ++par) {
        if (matesByChecks(position, par)) {
            return withFewSolutions(taskOf(Goal::Mate, position, par), 1);
        }
    }
    return std::nullopt;
}

/// The only guard of an attacked piece can answer the check, or take the piece that has moved.
bool callsAGuardAway(const Position& after, Move move)
{
    const Color them = after.sideToMove();
    SquareSet guards;
    for (const Square square : after.pieces(them) - after.pieces(PieceType::Pawn) - after.pieces(PieceType::King)) {
        if (const SquareSet own = after.attackers(square, them);
            own.size() == 1 && after.attackers(square, opposite(them)).any()) {
            guards |= own;
        }
    }
    return guards.any() && std::ranges::any_of(legalMoves(after, standard), [&](Move reply) {
               return guards.contains(reply.from()) && (isInCheck(after, standard) || reply.to() == move.to());
           });
}

bool leavesNoWayOut(const Position& after)
{
    return std::ranges::any_of(threatsAgainst(after, standard, after.sideToMove()), [&](const Attack& threat) {
        const auto flees = [&](Move move) {
            return move.from() == threat.to && exchangeValue(after, standard, move) >= 0;
        };
        return after.typeAt(threat.to) != PieceType::Pawn && std::ranges::none_of(legalMoves(after, standard), flees);
    });
}

} // namespace

std::optional<Puzzle> Scene::withLeadIn(std::optional<Puzzle> puzzle) const
{
    if (!puzzle || !m_leadIn) {
        return std::nullopt;
    }
    puzzle->task.start = m_leadIn->before;
    beginWithLeadIn(puzzle->task, m_leadIn->move);
    return puzzle;
}

const std::optional<Puzzle>& Scene::mate()
{
    return m_mate ? *m_mate : m_mate.emplace(mateIn(m_position));
}

Task taskOf(Goal goal, const Position& position, int par, int points)
{
    return {.goal = goal, .rules = rulesFor(goal), .start = position, .par = par, .points = points};
}

int leadOf(const Position& position)
{
    return pointLead(position, position.sideToMove());
}

bool canMateIn(const Position& position, int moves)
{
    return duel::bestMove(taskOf(Goal::Mate, position, moves), position, moves).has_value();
}

bool matesByChecks(const Position& position, int moves)
{
    return std::ranges::any_of(legalMoves(position, standard), [&](Move move) {
        const Position after = position.after(move);
        return isInCheck(after, standard) && std::ranges::all_of(legalMoves(after, standard), [&](Move reply) {
                   return moves > 1 && matesByChecks(after.after(reply), moves - 1);
               });
    });
}

std::vector<Move> solutionsOf(const Task& task)
{
    if (task.goal != Goal::Draw && duel::bestMove(task, task.start, task.par - 1)) {
        return {};
    }
    return movesThat(task.start, [&](Move move) { return duel::succeeds(task, task.start, move, task.par); });
}

std::optional<Puzzle> withFewSolutions(const Task& task, std::size_t mostSolutions)
{
    const std::vector<Move> solutions = solutionsOf(task);
    // Promotion is taught late, so only its own sets ask for it.
    const bool promotes = std::ranges::any_of(solutions, [](Move move) { return move.promotion().has_value(); });
    if (solutions.empty() || solutions.size() > mostSolutions || (promotes && task.goal != Goal::Promote)) {
        return std::nullopt;
    }
    return Puzzle{task, solutions.front()};
}

std::optional<Puzzle> winBy(const Position& position, Move key, int par, int leastPoints)
{
    Task task = taskOf(Goal::WinPoints, position, par, leastPoints);
    if (leadOf(position) > widestLead || !duel::succeeds(task, position, key, par) || !withFewSolutions(task, 1) ||
        canMateIn(position, 2)) {
        return std::nullopt;
    }
    while (task.points < 12 && duel::succeeds(taskOf(task.goal, position, par, task.points + 1), position, key, par)) {
        ++task.points;
    }
    return leadOf(position) + task.points >= 0 ? std::optional(Puzzle{task, key}) : std::nullopt;
}

std::optional<Win> winAmong(const Position& position, const std::vector<Move>& keys)
{
    int plain = 0;
    for (const Move capture : keys.empty() ? keys : winningCaptures(position, standard)) {
        plain = std::max(plain, exchangeValue(position, standard, capture));
    }
    for (const Move key : keys) {
        if (const std::optional<Puzzle> puzzle = winBy(position, key, 2, std::max(2, plain + 1))) {
            const std::optional<Combination> combination = combinationIn(position, standard, lineOf(puzzle->task));
            return combination && combination->line.size() == 3 ? std::optional(Win{*puzzle, *combination})
                                                                : std::nullopt;
        }
    }
    return std::nullopt;
}

std::vector<Move> keysFor(const Position& position, Tactic::Kind kind)
{
    return movesThat(position, [&](Move move) {
        const Position after = position.after(move);
        switch (kind) {
        case Tactic::Kind::DoubleCheck: return after.kingAttackers(after.sideToMove()).hasSeveral();
        case Tactic::Kind::LuresDefender: return callsAGuardAway(after, move);
        case Tactic::Kind::TrapsPiece:
            return !position.capturedBy(move) && !isInCheck(after, standard) && leavesNoWayOut(after);
        default: return findTactic(position, standard, move, kind).has_value();
        }
    });
}

std::vector<Move> lineOf(const Task& task)
{
    std::vector<Move> line;
    Attempt attempt(task);
    while (const std::optional<Step> step = attempt.nextStep()) {
        attempt.take(*step);
        line.push_back(std::get<Move>(*step));
        if (attempt.awaitsDefence()) {
            line.push_back(attempt.defend());
        }
    }
    line.resize(line.size() - (line.size() % 2 == 0 && !line.empty() ? 1 : 0));
    return line;
}

bool hasSacrifice(const Position& start, const std::vector<Move>& line)
{
    Position position = start;
    for (std::size_t ply = 0; ply + 1 < line.size(); ply += 2) {
        position = position.after(line[ply]).after(line[ply + 1]);
        if (leadOf(position) <= leadOf(start) - 2) {
            return true;
        }
    }
    return false;
}

} // namespace rookling::miner
