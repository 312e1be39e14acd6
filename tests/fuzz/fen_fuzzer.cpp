#include "fuzz_target.h"
#include "notation/fen.h"
#include "rules/legal_moves.h"

namespace rookling::fuzz {

/// Under each rule for kings, a position that is accepted can be played on, and reads back the same.
void testInput(std::string_view bytes)
{
    for (const KingRule kings : {KingRule::Check, KingRule::CaptureWins, KingRule::Ordinary, KingRule::NoKings}) {
        const RuleSet rules{kings, kings == KingRule::NoKings ? FarRankRule::Wins : FarRankRule::Promotes};
        if (const auto position = readFen(bytes, rules)) {
            const auto again = readFen(toFen(*position), rules);
            require(again && *again == *position);
            for (const Move move : legalMoves(*position, rules)) {
                require(countLegalMoves(position->after(move), rules) <= static_cast<int>(MoveList::capacity));
            }
        }
    }
}

} // namespace rookling::fuzz
