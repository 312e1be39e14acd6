#include "computer/hint.h"

#include "computer/geometry.h"
#include "help/exchange.h"

namespace rookling {
namespace {

/// Each question gives the attack or guard that shows its answer, or the move's own arrow if there is none.
class QuietFacts {
public:
    QuietFacts(const Position& before, Move move)
        : m_before(before), m_after(before.after(move)), m_from(move.from()), m_to(move.to()),
          m_us(before.sideToMove()), m_them(opposite(m_us)), m_type(before.typeAt(m_from)),
          m_old(attacksFrom(m_before, m_from)), m_new(attacksFrom(m_after, m_to))
    {
    }

    std::optional<Attack> pushesPassedPawn() const { return holds(passedPawns(m_after, m_us).contains(m_to)); }

    std::optional<Attack> blocksPassedPawn() const
    {
        for (const Square pawn : passedPawns(m_after, m_them)) {
            if (const SquareSet path = squaresAhead(m_them, pawn);
                path.contains(m_to) && !path.contains(m_from) && relativeRank(m_them, pawn) >= 3) {
                return Attack{pawn, m_to};
            }
        }
        return std::nullopt;
    }

    std::optional<Attack> unpins() const
    {
        const std::vector<Tactic> left = pinsBy(m_them, m_after);
        for (const Tactic& pin : pinsBy(m_them, m_before)) {
            if (pin.target != m_from && m_before.typeAt(pin.target) != PieceType::Pawn &&
                std::ranges::count(left, pin.target, &Tactic::target) == 0) {
                return Attack{pin.attacker, pin.target};
            }
        }
        return std::nullopt;
    }

    std::optional<Attack> takesOpenFile() const
    {
        return holds(m_type == PieceType::Rook && fileOf(m_from) != fileOf(m_to) &&
                     m_after.pieces(PieceType::Pawn).size() >= 6 &&
                     (SquareSet::file(fileOf(m_to)) & m_after.pieces(m_us, PieceType::Pawn)).empty());
    }

    std::optional<Attack> takesSeventhRank() const
    {
        return holds(m_type == PieceType::Rook && relativeRank(m_us, m_to) == 6 && rankOf(m_from) != rankOf(m_to) &&
                     (SquareSet::rank(rankOf(m_to)) & m_after.pieces(m_them, PieceType::Pawn)).any());
    }

    /// A piece that is hard pressed gets one more guard. A pawn is guard enough against pieces.
    std::optional<Attack> guardsAttacked() const
    {
        return towards(ownNewlyGuarded(), [this](Square own) {
            const SquareSet attackers = m_after.attackers(own, m_them);
            const SquareSet guards = m_before.attackers(own, m_us);
            const SquareSet pawns = m_before.pieces(PieceType::Pawn);
            const bool pawnIsEnough = (guards & pawns).any() && (attackers & pawns).empty();
            return attackers.any() && attackers.size() >= guards.size() && !pawnIsEnough;
        });
    }

    /// A piece that had no guard gets one.
    std::optional<Attack> guardsLoose() const
    {
        return towards(ownNewlyGuarded(), [this](Square own) { return m_before.attackers(own, m_us).empty(); });
    }

    std::optional<Attack> stepsAway() const
    {
        const SquareSet attackers = m_before.attackers(m_from, m_them);
        return m_type != PieceType::King && attackers.any() && m_after.attackers(m_to, m_them).empty()
                   ? std::optional(Attack{attackers.first(), m_from})
                   : std::nullopt;
    }

    std::optional<Attack> activatesKing() const
    {
        return holds(isKingInEnding() && centrality(m_to) > centrality(m_from));
    }

    std::optional<Attack> kingNearsPawn() const
    {
        return towards(
            isKingInEnding() ? m_after.pieces(m_them, PieceType::Pawn) | passedPawns(m_after, m_us) : SquareSet(),
            [this](Square pawn) {
                return stepsBetween(m_to, pawn) < stepsBetween(m_from, pawn) && stepsBetween(m_to, pawn) <= 3;
            });
    }

    /// A bishop, rook or queen that stood behind the moved piece gets two more squares, or three.
    std::optional<Attack> freesPiece() const
    {
        for (const PieceType type : {PieceType::Bishop, PieceType::Rook, PieceType::Queen}) {
            for (const Square own : m_after.pieces(m_us, type) - m_to) {
                const int gained = roomOf(m_after, own) - roomOf(m_before, own);
                if (gained >= (type == PieceType::Bishop ? 2 : 3) && !m_after.pieces(m_us).contains(m_from)) {
                    return Attack{m_from, own};
                }
            }
        }
        return std::nullopt;
    }

    std::optional<Attack> aimsAtKing() const
    {
        const std::optional<Square> king = m_after.king(m_them);
        const SquareSet around = king && isPiece() ? kingAttacks(*king) : SquareSet();
        return (m_new & around).size() > (m_old & around).size() ? std::optional(Attack{m_to, (m_new & around).first()})
                                                                 : std::nullopt;
    }

    std::optional<Attack> aimsAtPiece() const
    {
        return towards((m_new - m_old) & (m_after.pieces(m_them) - m_after.pieces(PieceType::King)),
                       [](Square) { return true; });
    }

    /// The king had no way off his back rank, where a rook or a queen could come.
    std::optional<Attack> makesRoomForKing() const
    {
        const std::optional<Square> king = m_after.king(m_us);
        if (!king || m_type != PieceType::Pawn || relativeRank(m_us, *king) != 0 ||
            (m_after.straightSliders() & m_after.pieces(m_them)).empty()) {
            return std::nullopt;
        }
        const SquareSet inFront = kingAttacks(*king) - farRank(m_them);
        return inFront.contains(m_from) && (inFront - m_before.pieces(m_us)).empty()
                   ? std::optional(Attack{*king, m_from})
                   : std::nullopt;
    }

    std::optional<Attack> reachesMore() const
    {
        return holds(isPiece() && roomOf(m_after, m_to) >= roomOf(m_before, m_from) + 2);
    }

    /// He leaves the line of a bishop, rook or queen, however much stands in between.
    std::optional<Attack> sheltersKing() const
    {
        const SquareSet lookers = m_before.attackers(m_from, m_them, {});
        return m_type == PieceType::King && !isKingInEnding() && lookers.any() &&
                       m_after.attackers(m_to, m_them, {}).empty()
                   ? std::optional(Attack{lookers.first(), m_from})
                   : std::nullopt;
    }

    /// A pawn covers an empty square that one of their pieces could have gone to.
    std::optional<Attack> keepsOut() const
    {
        const SquareSet covered =
            m_type == PieceType::Pawn
                ? m_new - m_after.occupied() - pawnAttacks(m_us, m_before.pieces(m_us, PieceType::Pawn))
                : SquareSet();
        for (const Square square : covered) {
            if (const SquareSet pieces = m_after.attackers(square, m_them) - m_after.pieces(PieceType::Pawn);
                pieces.any()) {
                return Attack{square, pieces.first()};
            }
        }
        return std::nullopt;
    }

private:
    int roomOf(const Position& position, Square square) const
    {
        return (attacksFrom(position, square) - position.pieces(m_us)).size();
    }

    bool isPiece() const { return m_type != PieceType::Pawn && m_type != PieceType::King; }

    bool isKingInEnding() const
    {
        constexpr int rookAndTwoMinors = 11;
        const int pieces = pointsOf(m_after, m_them) - m_after.pieces(m_them, PieceType::Pawn).size();
        return m_type == PieceType::King && pieces <= rookAndTwoMinors &&
               m_after.pieces(m_them, PieceType::Queen).empty();
    }

    SquareSet ownNewlyGuarded() const
    {
        return (m_new - m_old) & (m_after.pieces(m_us) - m_after.pieces(PieceType::King));
    }
    std::optional<Attack> holds(bool fact) const { return fact ? std::optional(Attack{m_from, m_to}) : std::nullopt; }

    /// To the dearest of `squares` that `fits`.
    template <typename Test> std::optional<Attack> towards(SquareSet squares, Test fits) const
    {
        std::optional<Attack> dearest;
        for (const Square square : squares) {
            if (fits(square) && (!dearest || m_after.typeAt(square) > m_after.typeAt(dearest->to))) {
                dearest = Attack{m_to, square};
            }
        }
        return dearest;
    }

    const Position& m_before;
    Position m_after;
    Square m_from;
    Square m_to;
    Color m_us;
    Color m_them;
    PieceType m_type;
    /// What the moved piece attacked or guarded, and what it does now.
    SquareSet m_old;
    SquareSet m_new;
};

} // namespace

std::optional<Hint> quietReasonOf(const Position& before, Move move)
{
    using enum HintReason;
    // The most telling first.
    constexpr std::array questions{std::pair{PushesPassedPawn, &QuietFacts::pushesPassedPawn},
                                   std::pair{BlocksPassedPawn, &QuietFacts::blocksPassedPawn},
                                   std::pair{Unpins, &QuietFacts::unpins},
                                   std::pair{TakesSeventhRank, &QuietFacts::takesSeventhRank},
                                   std::pair{TakesOpenFile, &QuietFacts::takesOpenFile},
                                   std::pair{ActivatesKing, &QuietFacts::activatesKing},
                                   std::pair{Guards, &QuietFacts::guardsAttacked},
                                   std::pair{StepsAway, &QuietFacts::stepsAway},
                                   std::pair{KingNearsPawn, &QuietFacts::kingNearsPawn},
                                   std::pair{FreesPiece, &QuietFacts::freesPiece},
                                   std::pair{AimsAtPiece, &QuietFacts::aimsAtPiece},
                                   std::pair{AimsAtKing, &QuietFacts::aimsAtKing},
                                   std::pair{MakesRoomForKing, &QuietFacts::makesRoomForKing},
                                   std::pair{ReachesMore, &QuietFacts::reachesMore},
                                   std::pair{SheltersKing, &QuietFacts::sheltersKing},
                                   std::pair{KeepsOut, &QuietFacts::keepsOut},
                                   std::pair{GuardsLoose, &QuietFacts::guardsLoose}};
    const QuietFacts facts(before, move);
    for (const auto& [reason, ask] : questions) {
        if (const std::optional<Attack> shown = (facts.*ask)()) {
            return Hint{move, reason, std::nullopt, shown == arrowOf(move) ? std::nullopt : shown};
        }
    }
    return std::nullopt;
}

} // namespace rookling
