#pragma once

#include "rules/attacks.h"
#include "rules/instructions.h"
#include "rules/rule_set.h"

namespace rookling {

/// The squares besides the king's own that must be safe for a castling.
inline SquareSet squaresToKeepSafe(const CastlingPath& path, const Switches& switches)
{
    return switches.storybookCastling ? between(path.kingFrom, path.rookFrom) : SquareSet{path.rookTo, path.kingTo};
}

/// In en passant two pawns leave one rank at once, which masks cannot describe, so this looks at the king afresh.
ROOKLING_SELDOM inline bool leavesKingAttacked(const Position& position, Move move)
{
    return position.after(move).kingAttackers(position.sideToMove()).any();
}

/// Finds the legal moves of `Us` by check and pin masks, without playing any. It hands whole sets of targets to a
/// sink, so that listing and counting share one generator. A sink has:
///   piece(from, targets), pawns(targets, step), promotions(targets, step) and special(move),
/// where a pawn's origin is its target less `step`.
template <Color Us, typename Sink> class MoveGenerator {
public:
    MoveGenerator(const Position& position, const RuleSet& rules, Sink& sink)
        : m_position(position), m_rules(rules), m_sink(sink), m_ours(position.pieces(Us)),
          m_theirs(position.pieces(them)), m_occupied(m_ours | m_theirs),
          m_allowed(Us == Color::Black && rules.errands.blackOnlyRuns ? ~m_occupied : ~m_ours)
    {
    }

    ROOKLING_INLINE void run()
    {
        const SquareSet kings = m_position.pieces(Us, PieceType::King);
        if (kings.any()) {
            if (m_rules.hasCheck()) {
                findChecksAndPins(kings.first());
            }
            addKingMoves(kings.first());
        }
        // Most positions have no pin, and the compiler makes a shorter copy for them.
        if ((m_pins.diagonal | m_pins.straight).empty()) {
            addOtherMoves({});
        } else {
            addOtherMoves(m_pins);
        }
    }

private:
    static constexpr Color them = opposite(Us);
    static constexpr int up = Us == Color::White ? 8 : -8;

    /// The lines from the king to each pinning piece, that piece included.
    struct Pins {
        SquareSet diagonal;
        SquareSet straight;
    };

    SquareSet theirs(PieceType type) const { return m_theirs & m_position.pieces(type); }

    ROOKLING_INLINE void findChecksAndPins(Square king)
    {
        SquareSet checkers =
            (tables::pawn[Us][king] & theirs(PieceType::Pawn)) | (knightAttacks(king) & theirs(PieceType::Knight));
        m_pins.diagonal =
            scanLines(king, tables::lines[king].bishop & m_theirs & m_position.diagonalSliders(), checkers);
        m_pins.straight = scanLines(king, tables::lines[king].rook & m_theirs & m_position.straightSliders(), checkers);
        if (checkers.any()) {
            m_allowed = checkers.hasSeveral() ? SquareSet() : between(king, checkers.first()) | checkers;
        }
    }

    /// Returns the lines along which `sliders` pin, and adds those that give check to `checkers`.
    ROOKLING_INLINE SquareSet scanLines(Square king, SquareSet sliders, SquareSet& checkers) const
    {
        SquareSet pinLines;
        for (const Square slider : sliders) {
            const SquareSet blockers = between(king, slider) & m_occupied;
            if (blockers.empty()) {
                checkers |= slider;
            } else if (!blockers.hasSeveral() && (blockers & m_ours).any()) {
                pinLines |= between(king, slider) | slider;
            }
        }
        return pinLines;
    }

    /// Which of `squares` the other side attacks. The king is lifted, as it cannot hide behind itself.
    ROOKLING_INLINE SquareSet attackedAmong(SquareSet squares, Square king) const
    {
        SquareSet attacked = squares & pawnAttacks(them, theirs(PieceType::Pawn));
        const SquareSet diagonal = m_theirs & m_position.diagonalSliders();
        const SquareSet straight = m_theirs & m_position.straightSliders();
        for (const Square square : squares - attacked) {
            const tables::Lines& lines = tables::lines[square];
            if (((knightAttacks(square) & theirs(PieceType::Knight)) | (kingAttacks(square) & theirs(PieceType::King)))
                    .any() ||
                ((lines.bishop & diagonal).any() && (bishopAttacks(square, m_occupied - king) & diagonal).any()) ||
                ((lines.rook & straight).any() && (rookAttacks(square, m_occupied - king) & straight).any())) {
                attacked |= square;
            }
        }
        return attacked;
    }

    ROOKLING_INLINE void addKingMoves(Square king)
    {
        const SquareSet steps = kingAttacks(king) - m_ours;
        if (steps.empty()) {
            return; // Castling needs a free square beside the king too.
        }
        const SquareSet attacked = attackedAmong(steps, king);
        m_sink.piece(king, m_rules.hasCheck() ? steps - attacked : steps);
        if (king == relativeTo(Us, Square::E1) && m_rules.switches.castling) {
            addCastling<relativeTo(Us, Square::A1)>(attacked);
            addCastling<relativeTo(Us, Square::H1)>(attacked);
        }
    }

    template <Square Rook> ROOKLING_INLINE void addCastling(SquareSet attackedSteps)
    {
        constexpr CastlingPath path = CastlingPath::towards(Rook);
        if ((between(path.kingFrom, Rook) & m_occupied).any() ||
            !(m_position.castlingRooks() & m_ours).contains(Rook) || attackedSteps.contains(path.rookTo)) {
            return;
        }
        const SquareSet others = (squaresToKeepSafe(path, m_rules.switches) - path.rookTo) | path.kingFrom;
        if (attackedAmong(others, path.kingFrom).empty()) {
            m_sink.special(Move(path.kingFrom, path.kingTo, Move::Kind::Castling));
        }
    }

    ROOKLING_INLINE void addOtherMoves(Pins pins)
    {
        addPawnMoves(pins);
        addEnPassant();
        addPieceMoves(pins);
    }

    ROOKLING_INLINE void addPawnMoves(Pins pins)
    {
        const SquareSet pawns = m_ours & m_position.pieces(PieceType::Pawn);
        const SquareSet free = pawns - pins.diagonal - pins.straight;

        // A pinned pawn must stay on its pin line. It cannot reach another line of the same kind in one move.
        const SquareSet steps = (forward(Us, free) | (forward(Us, pawns & pins.straight) & pins.straight)) - m_occupied;
        const SquareSet doubleSteps = forward(Us, steps & SquareSet::rank(Us == Color::White ? 2 : 5)) - m_occupied;
        const auto captures = [&](auto sideways) {
            return m_theirs &
                   (forward(Us, sideways(free)) | (forward(Us, sideways(pawns & pins.diagonal)) & pins.diagonal));
        };
        const SquareSet towardsA = captures([](SquareSet set) { return towardsFileA(set); });
        const SquareSet towardsH = captures([](SquareSet set) { return towardsFileH(set); });
        const bool mayPromote = (forward(Us, pawns) & farRank(Us)).any() && m_rules.farRank == FarRankRule::Promotes;
        addPawnTargets(steps, up, mayPromote);
        m_sink.pawns(doubleSteps & m_allowed, 2 * up);
        addPawnTargets(towardsA, up - 1, mayPromote);
        addPawnTargets(towardsH, up + 1, mayPromote);
    }

    ROOKLING_INLINE void addPawnTargets(SquareSet targets, int step, bool mayPromote)
    {
        targets &= m_allowed;
        if (mayPromote) [[unlikely]] {
            m_sink.promotions(targets & farRank(Us), step);
            targets -= farRank(Us);
        }
        m_sink.pawns(targets, step);
    }

    ROOKLING_INLINE void addEnPassant()
    {
        const std::optional<Square> target = m_position.enPassant();
        if (!target || !m_rules.switches.enPassant) {
            return;
        }
        for (const Square from : pawnAttacks(them, *target) & m_position.pieces(Us, PieceType::Pawn)) {
            const Move move(from, *target, Move::Kind::EnPassant);
            if (!m_rules.hasCheck() || !leavesKingAttacked(m_position, move)) {
                m_sink.special(move);
            }
        }
    }

    ROOKLING_INLINE void addPieceMoves(Pins pins)
    {
        for (const Square from : (m_ours & m_position.pieces(PieceType::Knight)) - pins.diagonal - pins.straight) {
            m_sink.piece(from, knightAttacks(from) & m_allowed);
        }
        for (const Square from : (m_ours & m_position.diagonalSliders()) - pins.straight) {
            const SquareSet limit = pins.diagonal.contains(from) ? pins.diagonal & m_allowed : m_allowed;
            m_sink.piece(from, bishopAttacks(from, m_occupied) & limit);
        }
        for (const Square from : (m_ours & m_position.straightSliders()) - pins.diagonal) {
            const SquareSet limit = pins.straight.contains(from) ? pins.straight & m_allowed : m_allowed;
            m_sink.piece(from, rookAttacks(from, m_occupied) & limit);
        }
    }

    const Position& m_position;
    const RuleSet& m_rules;
    Sink& m_sink;
    SquareSet m_ours;
    SquareSet m_theirs;
    SquareSet m_occupied;
    /// Where a piece other than the king may land: in check, only on the attacker or in its way.
    SquareSet m_allowed;
    Pins m_pins;
};

template <typename Sink> ROOKLING_INLINE void generateMoves(const Position& position, const RuleSet& rules, Sink& sink)
{
    if (position.sideToMove() == Color::White) {
        MoveGenerator<Color::White, Sink>(position, rules, sink).run();
    } else {
        MoveGenerator<Color::Black, Sink>(position, rules, sink).run();
    }
}

} // namespace rookling
