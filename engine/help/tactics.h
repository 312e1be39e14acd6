#pragma once

#include "rules/rule_set.h"

#include <string_view>
#include <vector>

namespace rookling {

/// The shape of a tactic that one move makes. The piece that makes it cannot simply be taken, and what it aims at is
/// worth winning; whether the move really wins is for a search to say.
///
/// | Kind | `attacker` | `target` | `second` |
/// |---|---|---|---|
/// | Fork | the moved piece | the dearest piece attacked | the next dearest |
/// | Pin, Skewer | the moved piece | the piece in front | the piece behind |
/// | DiscoveredAttack | the piece that was uncovered | what it now attacks | the moved piece |
/// | RemovesDefender | the piece that can now take | what has lost its guard | where the guard was taken |
/// | BackRankMate | the piece that mates | the king | the same as `attacker` |
/// | BackRankThreat, MateThreat | the piece that would mate | the king | where it would go |
///
/// The last three kinds show only in a line of play, which `combinationIn` reads. There a pinned piece may be a pawn.
///
/// | DoubleCheck | one piece that gives check | the king | the other |
/// | LuresDefender | the piece that will take | what loses its guard | the guard, who has yet to leave |
/// | TrapsPiece | a piece that attacks it | the trapped piece | the same as `target` |
struct Tactic {
    enum class Kind : std::uint8_t {
        BackRankMate,
        Fork,
        Skewer,
        Pin,
        DiscoveredAttack,
        RemovesDefender,
        BackRankThreat,
        MateThreat,
        DoubleCheck,
        LuresDefender,
        TrapsPiece,
    };

    Kind kind = Kind::Fork;
    /// All three are squares of the position after the move.
    Square attacker = Square::A1;
    Square target = Square::A1;
    Square second = Square::A1;

    friend bool operator==(const Tactic&, const Tactic&) = default;
};

/// A stable name, such as "discovered-attack".
std::string_view idOf(Tactic::Kind kind);

/// The tactics that a legal move makes, in the order of their kinds. A pawn is never a target.
std::vector<Tactic> tacticsOf(const Position& position, const RuleSet& rules, Move move);
/// The one of tacticsOf() that is of `kind`.
std::optional<Tactic> findTactic(const Position& position, const RuleSet& rules, Move move, Tactic::Kind kind);

/// Every pin that the pieces of `color` hold, new or old: on a piece or a pawn that shields the king, or a dearer piece
/// that would be worth winning.
std::vector<Tactic> pinsBy(Color color, const Position& position);

/// Whether a legal move takes a knight or more that nobody guards, without promoting.
bool takesFreePiece(const Position& position, Move move);

} // namespace rookling
