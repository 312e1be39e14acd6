#include "help/tactics.h"

#include "help/exchange.h"
#include "help/king_safety.h"
#include "rules/attacks.h"
#include "rules/legal_moves.h"
#include "rules/lookup.h"

namespace rookling {
namespace {

/// Whether a rook or queen mates along the king's own first rank, with the king shut in by its own pieces.
bool isBackRankMate(const Position& mated)
{
    const Color loser = mated.sideToMove();
    const SquareSet king = mated.pieces(loser, PieceType::King);
    const SquareSet backRank = farRank(opposite(loser));
    if ((king & backRank).empty() || (mated.kingAttackers(loser) & backRank).empty()) {
        return false;
    }
    const SquareSet inFront = kingAttacks(king.first()) - backRank;
    return (mated.kingAttackers(loser) & kingAttacks(king.first())).empty() &&
           (inFront & mated.pieces(loser)).hasSeveral();
}

class TacticFinder {
public:
    TacticFinder(const Position& position, const RuleSet& rules, Move move)
        : m_rules(rules), m_before(position), m_after(position.after(move)), m_move(move), m_us(position.sideToMove())
    {
    }

    std::vector<Tactic> all() const
    {
        if (const std::optional<Outcome> outcome = outcomeOf(m_after, m_rules)) {
            if (outcome->ending != Ending::Checkmate || !isBackRankMate(m_after)) {
                return {};
            }
            const Square rook = (m_after.kingAttackers(opposite(m_us)) & farRank(m_us)).first();
            return {{Tactic::Kind::BackRankMate, rook, theirKing(), rook}};
        }
        const bool stays = !canBeTakenWithoutLoss(m_move.to());
        std::vector<Tactic> found;
        for (const std::optional<Tactic>& tactic : {stays ? fork() : std::nullopt, stays ? lineUp() : std::nullopt,
                                                    discoveredAttack(), removedDefender(), mateThreat()}) {
            if (tactic) {
                found.push_back(*tactic);
            }
        }
        return found;
    }

private:
    Square theirKing() const { return m_after.pieces(opposite(m_us), PieceType::King).first(); }

    int worthOf(Square square) const
    {
        constexpr int beyondAnyPiece = 100;
        const PieceType type = m_after.typeAt(square);
        return type == PieceType::King && m_rules.kingDecides() ? beyondAnyPiece : pointValue(type);
    }

    /// The other side's pieces, pawns aside, that our piece on `from` attacks once `lifted` are gone.
    SquareSet attackedFrom(const Position& position, Square from, SquareSet lifted = {}) const
    {
        return attacksOf({m_us, position.typeAt(from)}, from, position.occupied() - lifted) &
               (position.pieces(opposite(m_us)) - position.pieces(PieceType::Pawn) - lifted);
    }

    /// Whether `target` is worth more than its attacker, or has no guard once `lifted` are gone.
    bool isWorthWinning(Square attacker, Square target, SquareSet lifted = {}) const
    {
        const SquareSet guards = m_after.attackers(target, opposite(m_us), m_after.occupied() - lifted - attacker);
        return worthOf(target) > worthOf(attacker) || (guards - lifted).empty();
    }

    bool canBeTakenWithoutLoss(Square square) const
    {
        return std::ranges::any_of(legalCapturesAndPromotions(m_after, m_rules), [&](Move reply) {
            return reply.captureSquare() == square && exchangeValue(m_after, m_rules, reply) >= 0;
        });
    }

    /// The dearest first.
    std::vector<Square> worthWinning(Square attacker, SquareSet targets) const
    {
        std::vector<Square> found = allThat(targets, [&](Square target) { return isWorthWinning(attacker, target); });
        std::ranges::stable_sort(found, std::greater(), [this](Square target) { return worthOf(target); });
        return found;
    }

    std::optional<Tactic> fork() const
    {
        const std::vector<Square> targets = worthWinning(m_move.to(), attackedFrom(m_after, m_move.to()));
        if (targets.size() < 2) {
            return std::nullopt;
        }
        return Tactic{Tactic::Kind::Fork, m_move.to(), targets[0], targets[1]};
    }

    /// A pin holds a piece in front of a dearer one. A skewer drives a piece away from one that is no dearer.
    std::optional<Tactic> lineUp() const
    {
        const Square attacker = m_move.to();
        const SquareSet attacked = attackedFrom(m_after, attacker);
        for (const Square front : attacked) {
            const SquareSet uncovered = attackedFrom(m_after, attacker, front) - attacked;
            const bool wasOnTheLine =
                between(m_move.from(), front).contains(attacker) || between(attacker, front).contains(m_move.from());
            if (uncovered.empty() || wasOnTheLine || !isWorthWinning(attacker, uncovered.first(), front)) {
                continue;
            }
            const Square behind = uncovered.first();
            if (worthOf(behind) > worthOf(front)) {
                return Tactic{Tactic::Kind::Pin, attacker, front, behind};
            }
            if (isWorthWinning(attacker, front)) {
                return Tactic{Tactic::Kind::Skewer, attacker, front, behind};
            }
        }
        return std::nullopt;
    }

    std::optional<Tactic> discoveredAttack() const
    {
        for (const Square piece : m_after.pieces(m_us) & m_before.pieces(m_us)) {
            const std::vector<Square> targets =
                worthWinning(piece, attackedFrom(m_after, piece) - attackedFrom(m_before, piece));
            if (!targets.empty() && !canBeTakenWithoutLoss(piece)) {
                return Tactic{Tactic::Kind::DiscoveredAttack, piece, targets.front(), m_move.to()};
            }
        }
        return std::nullopt;
    }

    /// The move takes the only guard of a piece that another of ours attacks.
    std::optional<Tactic> removedDefender() const
    {
        if (!m_before.capturedBy(m_move)) {
            return std::nullopt;
        }
        for (const Square piece : m_after.pieces(m_us) & m_before.pieces(m_us)) {
            for (const Square target : attackedFrom(m_after, piece) & attackedFrom(m_before, piece)) {
                const bool wasTheGuard = m_before.attackers(target, opposite(m_us)) == m_move.captureSquare();
                const bool takesBackItself = m_after.attackers(m_move.to(), opposite(m_us)).contains(target);
                if (wasTheGuard && !takesBackItself && worthOf(target) <= worthOf(piece) &&
                    isWorthWinning(piece, target)) {
                    return Tactic{Tactic::Kind::RemovesDefender, piece, target, m_move.to()};
                }
            }
        }
        return std::nullopt;
    }

    std::optional<Tactic> mateThreat() const
    {
        if (!m_rules.hasCheck() || isInCheck(m_after, m_rules)) {
            return std::nullopt;
        }
        const Position again = m_after.afterPass();
        const std::optional<Move> mate = findWinAtOnce(again, m_rules);
        if (!mate || findWinAtOnce(m_before, m_rules)) {
            return std::nullopt;
        }
        return Tactic{isBackRankMate(again.after(*mate)) ? Tactic::Kind::BackRankThreat : Tactic::Kind::MateThreat,
                      mate->from(), theirKing(), mate->to()};
    }

    const RuleSet& m_rules;
    const Position& m_before;
    Position m_after;
    Move m_move;
    Color m_us;
};

} // namespace

std::string_view idOf(Tactic::Kind kind)
{
    constexpr EnumArray<Tactic::Kind, std::string_view, 11> ids{
        {"back-rank-mate", "fork", "skewer", "pin", "discovered-attack", "removes-defender", "back-rank-threat",
         "mate-threat", "double-check", "lures-defender", "traps-piece"}};
    return ids[kind];
}

std::vector<Tactic> tacticsOf(const Position& position, const RuleSet& rules, Move move)
{
    return TacticFinder(position, rules, move).all();
}

std::optional<Tactic> findTactic(const Position& position, const RuleSet& rules, Move move, Tactic::Kind kind)
{
    return firstThat(tacticsOf(position, rules, move), [kind](const Tactic& each) { return each.kind == kind; });
}

std::vector<Tactic> pinsBy(Color color, const Position& position)
{
    const SquareSet theirs = position.pieces(opposite(color));
    std::vector<Tactic> pins;
    for (const Square slider : position.pieces(color) & (position.diagonalSliders() | position.straightSliders())) {
        const Piece piece{color, position.typeAt(slider)};
        const SquareSet attacked = attacksOf(piece, slider, position.occupied());
        for (const Square front : attacked& theirs) {
            for (const Square behind : (attacksOf(piece, slider, position.occupied() - front) - attacked) & theirs) {
                const int worth = pointValue(position.typeAt(behind));
                const bool isLoose = (position.attackers(behind, opposite(color)) - front).empty();
                if (position.typeAt(behind) == PieceType::King ||
                    (position.typeAt(front) != PieceType::King && worth > pointValue(position.typeAt(front)) &&
                     (isLoose || worth > pointValue(piece.type)))) {
                    pins.push_back({Tactic::Kind::Pin, slider, front, behind});
                }
            }
        }
    }
    return pins;
}

bool takesFreePiece(const Position& position, Move move)
{
    const std::optional<Piece> victim = position.capturedBy(move);
    return victim && victim->type != PieceType::Pawn && !move.promotion() &&
           position.after(move).attackers(move.to(), victim->color).empty();
}

} // namespace rookling
