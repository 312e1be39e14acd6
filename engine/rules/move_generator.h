#pragma once

#include "rules/attacks.h"
#include "rules/rule_set.h"

namespace rookling {

/// The squares besides the king's own that must be safe for a castling.
inline SquareSet squaresToKeepSafe(const CastlingPath& path, const Switches& switches)
{
    return switches.storybookCastling ? between(path.kingFrom, path.rookFrom) : SquareSet{path.rookTo, path.kingTo};
}

/// Finds the legal moves of `Us` by check and pin masks, without playing any. It hands whole sets of targets to a
/// sink, so that listing and counting share one generator. A sink has:
///   piece(from, targets), pawns(targets, step), promotions(targets, step) and special(move),
/// where a pawn's origin is its target less `step`.
template <Color Us, typename Sink> class MoveGenerator {
public:
    MoveGenerator(const Position& position, const RuleSet& rules, Sink& sink)
        : m_position(position), m_rules(rules), m_sink(sink), m_ours(position.pieces(Us)),
          m_theirs(position.pieces(them)), m_occupied(m_ours | m_theirs), m_allowed(~m_ours)
    {
    }

    void run()
    {
        const SquareSet kings = m_position.pieces(Us, PieceType::King);
        if (kings.any()) {
            if (m_rules.hasCheck()) {
                findChecksAndPins(kings.first());
            }
            addKingMoves(kings.first());
        }
        addPawnMoves();
        addEnPassant();
        addPieceMoves();
    }

private:
    static constexpr Color them = opposite(Us);
    static constexpr int up = Us == Color::White ? 8 : -8;

    void findChecksAndPins(Square king)
    {
        SquareSet checkers = m_theirs & ((pawnAttacks(Us, king) & m_position.pieces(PieceType::Pawn)) |
                                         (knightAttacks(king) & m_position.pieces(PieceType::Knight)));
        const auto scan = [&](SquareSet sliders, SquareSet& pinLines) {
            for (const Square slider : sliders& m_theirs) {
                const SquareSet blockers = between(king, slider) & m_occupied;
                if (blockers.empty()) {
                    checkers |= slider;
                } else if (!blockers.hasSeveral() && (blockers & m_ours).any()) {
                    pinLines |= between(king, slider) | slider;
                }
            }
        };
        scan(tables::lines[king].bishop & m_position.diagonalSliders(), m_diagonalPins);
        scan(tables::lines[king].rook & m_position.straightSliders(), m_straightPins);

        if (checkers.any()) {
            m_allowed = checkers.hasSeveral() ? SquareSet() : between(king, checkers.first()) | checkers;
        }
    }

    /// Which of `squares` the other side attacks. The king is lifted, as it cannot hide behind itself.
    SquareSet attackedAmong(SquareSet squares, Square king) const
    {
        SquareSet attacked = pawnAttacks(them, m_theirs & m_position.pieces(PieceType::Pawn));
        for (const Square from : m_theirs& m_position.pieces(PieceType::Knight)) {
            attacked |= knightAttacks(from);
        }
        for (const Square from : m_theirs& m_position.pieces(PieceType::King)) {
            attacked |= kingAttacks(from);
        }
        for (const Square from : m_theirs& m_position.diagonalSliders()) {
            if ((tables::lines[from].bishop & squares).any()) {
                attacked |= bishopAttacks(from, m_occupied - king);
            }
        }
        for (const Square from : m_theirs& m_position.straightSliders()) {
            if ((tables::lines[from].rook & squares).any()) {
                attacked |= rookAttacks(from, m_occupied - king);
            }
        }
        return attacked & squares;
    }

    void addKingMoves(Square king)
    {
        const SquareSet steps = kingAttacks(king) - m_ours;
        if (steps.empty()) {
            return; // Castling needs a free square beside the king too.
        }
        const SquareSet rooks = m_rules.switches.castling ? m_position.castlingRooks() & m_ours : SquareSet();
        const SquareSet homeRank = SquareSet{Square::B1, Square::C1, Square::E1, Square::G1};
        const SquareSet castlingSquares(Us == Color::White ? homeRank.bits() : homeRank.bits() << 56);
        const SquareSet attacked = attackedAmong(rooks.any() ? steps | castlingSquares : steps, king);

        m_sink.piece(king, m_rules.hasCheck() ? steps - attacked : steps);
        for (const Square rook : rooks) {
            const CastlingPath path = CastlingPath::towards(rook);
            if ((between(king, rook) & m_occupied).empty() &&
                ((squaresToKeepSafe(path, m_rules.switches) | king) & attacked).empty()) {
                m_sink.special(Move(king, path.kingTo, Move::Kind::Castling));
            }
        }
    }

    void addPawnMoves()
    {
        const SquareSet pawns = m_ours & m_position.pieces(PieceType::Pawn);
        const SquareSet free = pawns - m_diagonalPins - m_straightPins;

        // A pinned pawn must stay on its pin line. It cannot reach another line of the same kind in one move.
        const SquareSet steps =
            (forward(Us, free) | (forward(Us, pawns & m_straightPins) & m_straightPins)) - m_occupied;
        const SquareSet doubleSteps = forward(Us, steps & SquareSet::rank(Us == Color::White ? 2 : 5)) - m_occupied;
        const auto captures = [&](auto sideways) {
            return m_theirs &
                   (forward(Us, sideways(free)) | (forward(Us, sideways(pawns & m_diagonalPins)) & m_diagonalPins));
        };
        addPawnTargets(steps, up);
        m_sink.pawns(doubleSteps & m_allowed, 2 * up);
        addPawnTargets(captures([](SquareSet set) { return towardsFileA(set); }), up - 1);
        addPawnTargets(captures([](SquareSet set) { return towardsFileH(set); }), up + 1);
    }

    void addPawnTargets(SquareSet targets, int step)
    {
        targets &= m_allowed;
        if (const SquareSet arriving = targets & farRank(Us);
            arriving.any() && m_rules.farRank == FarRankRule::Promotes) {
            m_sink.promotions(arriving, step);
            targets -= arriving;
        }
        m_sink.pawns(targets, step);
    }

    /// Two pawns leave one rank at once, which masks cannot describe: look at the king afresh.
    void addEnPassant()
    {
        const std::optional<Square> target = m_position.enPassant();
        if (!target || !m_rules.switches.enPassant) {
            return;
        }
        for (const Square from : pawnAttacks(them, *target) & m_position.pieces(Us, PieceType::Pawn)) {
            const Move move(from, *target, Move::Kind::EnPassant);
            if (!m_rules.hasCheck() || m_position.after(move).kingAttackers(Us).empty()) {
                m_sink.special(move);
            }
        }
    }

    void addPieceMoves()
    {
        for (const Square from : (m_ours & m_position.pieces(PieceType::Knight)) - m_diagonalPins - m_straightPins) {
            m_sink.piece(from, knightAttacks(from) & m_allowed);
        }
        for (const Square from : (m_ours & m_position.diagonalSliders()) - m_straightPins) {
            const SquareSet limit = m_diagonalPins.contains(from) ? m_diagonalPins & m_allowed : m_allowed;
            m_sink.piece(from, bishopAttacks(from, m_occupied) & limit);
        }
        for (const Square from : (m_ours & m_position.straightSliders()) - m_diagonalPins) {
            const SquareSet limit = m_straightPins.contains(from) ? m_straightPins & m_allowed : m_allowed;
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
    /// The lines from the king to each pinning piece, that piece included.
    SquareSet m_diagonalPins;
    SquareSet m_straightPins;
};

template <typename Sink> void generateMoves(const Position& position, const RuleSet& rules, Sink& sink)
{
    if (position.sideToMove() == Color::White) {
        MoveGenerator<Color::White, Sink>(position, rules, sink).run();
    } else {
        MoveGenerator<Color::Black, Sink>(position, rules, sink).run();
    }
}

} // namespace rookling
