#pragma once

#include "help/combination.h"
#include "rules/legal_moves.h"
#include "tasks/task.h"

#include <algorithm>

namespace rookling::miner {

inline constexpr RuleSet standard;
/// Further ahead than this, a child may well ask what the use is of one more piece, or of a quick mate.
inline constexpr int widestLead = 5;

/// A task with the move that shows its idea.
struct Puzzle {
    Task task;
    Move key{};
    /// Empty for the set's own.
    std::string_view prompt = {};
};

/// Points that one move alone wins in two.
struct Win {
    Puzzle puzzle;
    Combination combination;
};

/// A position with what several themes ask about it, worked out once.
class Scene {
public:
    explicit Scene(const Position& position, const std::optional<PlayedMove>& leadIn = std::nullopt)
        : m_position(position), m_leadIn(leadIn)
    {
    }

    const Position& position() const { return m_position; }
    const std::optional<PlayedMove>& leadIn() const { return m_leadIn; }
    /// The same puzzle, beginning with the move that led here.
    std::optional<Puzzle> withLeadIn(std::optional<Puzzle> puzzle) const;
    /// A mate in up to three that she can follow: each move is a check.
    const std::optional<Puzzle>& mate();

private:
    Position m_position;
    std::optional<PlayedMove> m_leadIn;
    std::optional<std::optional<Puzzle>> m_mate;
};

Task taskOf(Goal goal, const Position& position, int par, int points = 0);
/// Of the side to move.
int leadOf(const Position& position);
bool canMateIn(const Position& position, int moves);
bool matesByChecks(const Position& position, int moves);
/// The first moves that solve it; none if fewer moves than its par would.
std::vector<Move> solutionsOf(const Task& task);
std::optional<Puzzle> withFewSolutions(const Task& task, std::size_t mostSolutions);
/// For as many points as `key` wins, if no other move wins `leastPoints`.
std::optional<Puzzle> winBy(const Position& position, Move key, int par, int leastPoints = 2);
/// The first of `keys` that wins more in two moves than any other move, and than the plainest capture.
std::optional<Win> winAmong(const Position& position, const std::vector<Move>& keys);
/// The moves that might begin such a tactic.
std::vector<Move> keysFor(const Position& position, Tactic::Kind kind);
/// Both sides' moves of a duel, up to the child's last.
std::vector<Move> lineOf(const Task& task);
/// Whether the side that begins the line has given points away before its last move.
bool hasSacrifice(const Position& start, const std::vector<Move>& line);

template <typename Test> std::vector<Move> movesThat(const Position& position, Test test)
{
    std::vector<Move> found;
    std::ranges::copy_if(legalMoves(position, standard), std::back_inserter(found), test);
    return found;
}

} // namespace rookling::miner
