#include "tasks/draws.h"

#include "rules/legal_moves.h"
#include "rules/lookup.h"
#include "rules/outcome.h"

#include <algorithm>
#include <vector>

namespace rookling::draws {
namespace {

/// A position must come again within so many checks.
constexpr int mostChecks = 6;

/// A capture is the likeliest way out.
MoveList capturesFirst(const Position& position, const RuleSet& rules)
{
    MoveList moves = legalMoves(position, rules);
    std::stable_partition(moves.begin(), moves.end(), [&](Move move) { return position.capturedBy(move); });
    return moves;
}

class Proof {
public:
    explicit Proof(const RuleSet& rules) : m_rules(rules) {}

    bool holdsAfter(const Position& after, int checksLeft)
    {
        if (std::ranges::count(m_seen, after.hash()) > 0 || outcomeOf(after, m_rules)) {
            return true;
        }
        if (checksLeft == 0) {
            return false;
        }
        const MoveList replies = capturesFirst(after, m_rules);
        m_seen.push_back(after.hash());
        const bool holds =
            std::ranges::all_of(replies, [&](Move reply) { return canHold(after.after(reply), checksLeft - 1); });
        m_seen.pop_back();
        return holds;
    }

    bool canHold(const Position& position, int checksLeft)
    {
        if (const std::optional<Outcome> outcome = outcomeOf(position, m_rules)) {
            return !outcome->winner;
        }
        return std::ranges::any_of(legalMoves(position, m_rules), [&](Move move) {
            const Position after = position.after(move);
            return isInCheck(after, m_rules) ? holdsAfter(after, checksLeft)
                                             : position.capturedBy(move) && outcomeOf(after, m_rules);
        });
    }

private:
    const RuleSet& m_rules;
    std::vector<std::uint64_t> m_seen;
};

} // namespace

bool isForced(const Position& after, const RuleSet& rules)
{
    // Most proofs are short, and a deep look at a wrong check would come first.
    return Proof(rules).holdsAfter(after, mostChecks / 2) || Proof(rules).holdsAfter(after, mostChecks);
}

Move bestReply(const Position& after, const RuleSet& rules)
{
    const MoveList replies = capturesFirst(after, rules);
    const auto escapes = [&](Move reply) { return !Proof(rules).canHold(after.after(reply), mostChecks - 1); };
    if (const std::optional<Move> escape = firstThat(replies, escapes); escape && !isForced(after, rules)) {
        return *escape;
    }
    return firstThat(replies, [&](Move reply) { return !outcomeOf(after.after(reply), rules); }).value_or(replies[0]);
}

} // namespace rookling::draws
