#include "themes.h"

#include "help/exchange.h"
#include "rules/legal_moves.h"
#include "tasks/duel.h"
#include "tasks/material.h"

namespace rookling::miner {
namespace {

constexpr RuleSet standard;
/// Further ahead than this, a child may well ask what the use is of one more piece.
constexpr int widestLead = 6;

Task taskOf(Goal goal, const Position& position, int par, int points = 0)
{
    return {.goal = goal, .rules = rulesFor(goal), .start = position, .par = par, .points = points};
}

template <typename Test> std::vector<Move> movesThat(const Position& position, Test test)
{
    const MoveList moves = legalMoves(position, standard);
    std::vector<Move> found;
    std::copy_if(moves.begin(), moves.end(), std::back_inserter(found), test);
    return found;
}

std::vector<Move> solutionsOf(const Task& task)
{
    if (duel::bestMove(task, task.start, task.par - 1)) {
        return {};
    }
    return movesThat(task.start, [&](Move move) { return duel::succeeds(task, task.start, move, task.par); });
}

bool canMateIn(const Position& position, int moves)
{
    return duel::bestMove(taskOf(Goal::Mate, position, moves), position, moves).has_value();
}

int leadIn(const Position& position)
{
    return pointLead(position, position.sideToMove());
}

/// Promotion is taught late, so only its own set asks for it.
std::optional<Puzzle> withFewSolutions(const Task& task, std::size_t mostSolutions)
{
    const std::vector<Move> solutions = solutionsOf(task);
    if (solutions.empty() || solutions.size() > mostSolutions ||
        std::any_of(solutions.begin(), solutions.end(), [](Move move) { return move.promotion().has_value(); })) {
        return std::nullopt;
    }
    return Puzzle{task, solutions.front()};
}

std::optional<Puzzle> findMateInOne(Scene& scene)
{
    return withFewSolutions(taskOf(Goal::Mate, scene.position(), 1), 2);
}

/// A child can follow a first move that leaves the other side no more than two replies.
std::optional<Puzzle> findMateInTwo(Scene& scene)
{
    const Position& position = scene.position();
    const Task task = taskOf(Goal::Mate, position, 2);
    const auto forces = [&](Move move) {
        return countLegalMoves(position.after(move), standard) <= 2 && duel::succeeds(task, position, move, 2);
    };
    return movesThat(position, forces).size() == 1 ? withFewSolutions(task, 1) : std::nullopt;
}

std::optional<Puzzle> findStalemateTrap(Scene& scene)
{
    const auto stalemates = [&](Move move) {
        return outcomeOf(scene.position().after(move), standard) == Outcome{Ending::Stalemate};
    };
    const std::optional<Puzzle> mate = findMateInOne(scene);
    return mate && movesThat(scene.position(), stalemates).size() >= 2 ? mate : std::nullopt;
}

/// For as many points as `key` wins, if no other move wins anything to speak of.
std::optional<Puzzle> winBy(const Position& position, Move key, int par)
{
    Task task = taskOf(Goal::WinPoints, position, par, 2);
    if (leadIn(position) > widestLead || !duel::succeeds(task, position, key, par) || !withFewSolutions(task, 1) ||
        canMateIn(position, 2)) {
        return std::nullopt;
    }
    while (task.points < 12 && duel::succeeds(taskOf(task.goal, position, par, task.points + 1), position, key, par)) {
        ++task.points;
    }
    return leadIn(position) + task.points >= 0 ? std::optional(Puzzle{task, key}) : std::nullopt;
}

std::optional<Puzzle> findFreePiece(Scene& scene)
{
    const Position& position = scene.position();
    const std::vector<Move> captures = movesThat(position, [&](Move move) { return takesFreePiece(position, move); });
    return captures.size() == 1 ? winBy(position, captures.front(), 1) : std::nullopt;
}

/// Whether the tactic is the one that its set's prompt describes.
bool fitsPrompt(const Position& position, Move key, const Tactic& tactic)
{
    if (key.promotion() || position.capturedBy(key).has_value() != (tactic.kind == Tactic::Kind::RemovesDefender)) {
        return false;
    }
    switch (tactic.kind) {
    case Tactic::Kind::Pin: return position.typeAt(tactic.second) == PieceType::King;
    case Tactic::Kind::Skewer: return position.typeAt(tactic.target) >= PieceType::Queen;
    default: return true;
    }
}

/// Whether the second move, against the best defence, is the capture that the tactic was played for.
bool paysOff(const Puzzle& puzzle, const Tactic& tactic)
{
    Position position = puzzle.task.start.after(puzzle.key);
    position = position.after(duel::bestDefence(puzzle.task, position, 1));
    const std::optional<Move> last = duel::bestMove(puzzle.task, position, 1);
    if (!last || !position.capturedBy(*last) || last->promotion()) {
        return false;
    }
    switch (tactic.kind) {
    case Tactic::Kind::Fork: return last->from() == tactic.attacker;
    case Tactic::Kind::Skewer: return last->to() == tactic.second;
    case Tactic::Kind::DiscoveredAttack: return last->from() == tactic.attacker || last->from() == tactic.second;
    default: return last->to() == tactic.target;
    }
}

template <Tactic::Kind kind> std::optional<Puzzle> findWinBy(Scene& scene)
{
    for (const auto& [key, tactic] : scene.tactics()) {
        if (tactic.kind == kind && fitsPrompt(scene.position(), key, tactic)) {
            if (std::optional<Puzzle> puzzle = winBy(scene.position(), key, 2); puzzle && paysOff(*puzzle, tactic)) {
                return puzzle;
            }
        }
    }
    return std::nullopt;
}

std::optional<Puzzle> findRescue(Scene& scene)
{
    const Position& position = scene.position();
    const SquareSet endangered = targetsOf(threatsAgainst(position, {}, position.sideToMove()));
    if (endangered.size() != 1 || position.typeAt(endangered.first()) == PieceType::Pawn || leadIn(position) < 0 ||
        leadIn(position) > widestLead || !winningCaptures(position, standard).empty() ||
        !duel::bestMove(taskOf(Goal::WinPoints, position.afterPass(), 1, 1), position.afterPass(), 1)) {
        return std::nullopt;
    }
    const std::optional<Puzzle> puzzle = withFewSolutions(taskOf(Goal::Save, position, 1), 4);
    return puzzle && puzzle->key.from() == endangered.first() ? puzzle : std::nullopt;
}

std::optional<Puzzle> findMateToStop(Scene& scene)
{
    const Position& position = scene.position();
    if (leadIn(position) < 0 || !canMateIn(position.afterPass(), 1) || canMateIn(position, 2)) {
        return std::nullopt;
    }
    return withFewSolutions(taskOf(Goal::StopMate, position, 1), 6);
}

std::optional<Puzzle> findPromotion(Scene& scene)
{
    const Position& position = scene.position();
    const Color us = position.sideToMove();
    const SquareSet nearlyThere =
        SquareSet::rank(us == Color::White ? 5 : 1) | SquareSet::rank(us == Color::White ? 6 : 2);
    // With a pawn one step from home, a move that clears its way or guards it is an idea worth a puzzle too.
    for (int par = 1;
         par <= 2 && (position.pieces(us, PieceType::Pawn) & nearlyThere).any() && leadIn(position) <= widestLead;
         ++par) {
        const Task task = taskOf(Goal::Promote, position, par);
        const std::vector<Move> solutions = solutionsOf(task);
        if (solutions.size() == 1 && !canMateIn(position, 2)) {
            return Puzzle{task, solutions.front()};
        }
    }
    return std::nullopt;
}

constexpr std::array allThemes{
    Theme{"free-piece", 300, findFreePiece},
    Theme{"save-your-piece", 200, findRescue},
    Theme{"mate-in-one", 520, findMateInOne},
    Theme{"save-your-king", 120, findMateToStop},
    Theme{"mate-in-two", 340, findMateInTwo},
    Theme{"fork", 260, findWinBy<Tactic::Kind::Fork>},
    Theme{"pin", 100, findWinBy<Tactic::Kind::Pin>},
    Theme{"skewer", 100, findWinBy<Tactic::Kind::Skewer>},
    Theme{"discovery", 80, findWinBy<Tactic::Kind::DiscoveredAttack>},
    Theme{"take-the-guard", 60, findWinBy<Tactic::Kind::RemovesDefender>},
    Theme{"promote", 100, findPromotion},
    Theme{"avoid-stalemate", 60, findStalemateTrap},
};

} // namespace

const std::vector<std::pair<Move, Tactic>>& Scene::tactics()
{
    if (m_tactics) {
        return *m_tactics;
    }
    auto& found = m_tactics.emplace();
    const std::vector<Move> captures = winningCaptures(m_position, standard);
    if (leadIn(m_position) > widestLead || std::any_of(captures.begin(), captures.end(), [this](Move move) {
            return exchangeValue(m_position, standard, move) >= 2;
        })) {
        return found;
    }
    for (const Move move : legalMoves(m_position, standard)) {
        for (const Tactic& tactic : tacticsOf(m_position, standard, move)) {
            found.emplace_back(move, tactic);
        }
    }
    return found;
}

std::span<const Theme> themes()
{
    return allThemes;
}

} // namespace rookling::miner
