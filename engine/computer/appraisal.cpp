#include "computer/appraisal.h"

#include "computer/geometry.h"
#include "computer/weights.h"
#include "rules/instructions.h"

namespace rookling {
namespace {

using namespace weights;

constexpr int fullPhase = 24;

/// What standing on `square` is worth to a white piece.
constexpr PhasedScore placement(PieceType type, Square square)
{
    const int rank = rankOf(square);
    PhasedScore worth = stepToCentre[type] * (centrality(square) - 3);
    worth += stepForward[type] * std::min(rank, 4);
    if (type == PieceType::Pawn && linesFromEdge(fileOf(square)) == 3) {
        worth += centrePawn * (std::min(rank, 3) - 2);
    } else if (type == PieceType::Bishop && rank == 0) {
        worth += bishopAtHome;
    } else if (type == PieceType::Rook && rank == 6) {
        worth += rookOnSeventh;
    } else if (type == PieceType::King) {
        worth.opening += kingOnFile.at(static_cast<std::size_t>(fileOf(square)));
    }
    return worth;
}

constexpr ByPieceType<BySquare<PhasedScore>> worthOnSquare = [] {
    ByPieceType<BySquare<PhasedScore>> table;
    for (const PieceType type : allPieceTypes) {
        for (const Square square : SquareSet::all()) {
            table[type][square] = pieceWorth[type];
            table[type][square] += placement(type, square);
        }
    }
    return table;
}();

/// The squares that one side attacks.
struct Control {
    ByPieceType<SquareSet> by;
    SquareSet once;
    SquareSet twice;

    constexpr void add(PieceType type, SquareSet reach)
    {
        by[type] |= reach;
        twice |= once & reach;
        once |= reach;
    }
};

/// Adds up everything that speaks for one side.
template <Color Us> class SideAppraisal {
public:
    ROOKLING_INLINE explicit SideAppraisal(const Position& position)
        : m_position(position), m_pawns(position.pieces(Us, PieceType::Pawn)),
          m_enemyPawns(position.pieces(them, PieceType::Pawn)), m_king(position.king(Us)),
          m_enemyKing(position.king(them)), m_aroundEnemyKing(m_enemyKing ? kingAttacks(*m_enemyKing) : SquareSet())
    {
        addPawns();
        addPieces<PieceType::Knight>();
        addPieces<PieceType::Bishop>();
        addPieces<PieceType::Rook>();
        addPieces<PieceType::Queen>();
        addKing();
        m_total += (position.pieces(Us) - m_pawns).hasSeveral() ? anyPieceLeft : PhasedScore();
    }

    const Control& control() const { return m_control; }

    ROOKLING_INLINE PhasedScore totalAgainst(const Control& enemy, Judgement judgement)
    {
        addPassedPawns(enemy);
        if (judgement == Judgement::Plain) {
            return m_total;
        }
        addFreedom(enemy);
        const SquareSet threatened = addThreats(enemy);
        for (const Square queen : m_position.pieces(them, PieceType::Queen)) {
            addPressureOnQueen(queen, enemy);
        }
        if (m_enemyKing) {
            addPins(*m_enemyKing, threatened);
            addAttackOnKing(*m_enemyKing, enemy);
        }
        return m_total;
    }

private:
    static constexpr Color them = opposite(Us);
    static constexpr SquareSet enemyHalf = squaresAhead(Us, SquareSet::rank(Us == Color::White ? 3 : 4));
    static constexpr SquareSet centrePawnsHome{relativeTo(Us, Square::D2), relativeTo(Us, Square::E2)};

    ROOKLING_INLINE void addPawns()
    {
        for (const Square square : m_pawns) {
            m_total += worthOnSquare[PieceType::Pawn][relativeTo(Us, square)];
        }
        m_control.add(PieceType::Pawn, forward(Us, towardsFileA(m_pawns)));
        m_control.add(PieceType::Pawn, forward(Us, towardsFileH(m_pawns)));
        const SquareSet ahead = squaresAhead(Us, m_pawns);
        m_pawnFiles = ahead | m_pawns | squaresAhead(them, m_pawns);
        m_total += isolatedPawn * (m_pawns - squaresBeside(m_pawnFiles)).size();
        m_total += doubledPawn * (m_pawns & ahead).size();
        const SquareSet linked = m_pawns & (m_control.by[PieceType::Pawn] | squaresBeside(m_pawns));
        const SquareSet unguardable = m_pawns - squaresBeside(ahead | m_pawns);
        m_total += linkedPawnInEnemyHalf * (linked & enemyHalf).size();
        m_total += weakPawnOnOpenFile * (unguardable - squaresAhead(them, m_enemyPawns)).size();
        m_total += centrePawnShutIn * (forward(Us, m_pawns & centrePawnsHome) & m_position.pieces(Us)).size();
    }

    template <PieceType Type> ROOKLING_INLINE void addPieces()
    {
        constexpr ByPieceType<int> usualReach{{0, 4, 6, 6, 12, 0}};
        const SquareSet pieces = m_position.pieces(Us, Type);
        const SquareSet useful = ~(m_position.pieces(Us) | pawnAttacks(them, m_enemyPawns));
        // A bishop or a rook backs up the queen that stands in its way.
        const SquareSet blockers = m_position.occupied() - m_position.pieces(Us, PieceType::Queen);
        for (const Square square : pieces) {
            const SquareSet reach = attacksOf({Us, Type}, square, blockers);
            const int mobility = (reach & useful).size();
            m_control.add(Type, reach);
            m_reach[square] = reach;
            m_total += worthOnSquare[Type][relativeTo(Us, square)];
            m_total += worthOfMobility[Type] * (mobility - usualReach[Type]);
            if ((reach & (m_aroundEnemyKing | forward(them, m_aroundEnemyKing))).any()) {
                m_danger += dangerOfAttacker[Type];
            }
            if (Type == PieceType::Rook && !m_pawnFiles.contains(square)) {
                m_total += rookOnHalfOpenFile * ((SquareSet::file(fileOf(square)) & m_enemyPawns).any() ? 1 : 2);
            }
            if (Type == PieceType::Rook && mobility <= 3 && isShutInByKing(square)) {
                m_total += rookShutInByKing;
            }
            if (Type == PieceType::Bishop) {
                const SquareSet light = SquareSet::lightSquares();
                m_total += pawnOnBishopsColour * (m_pawns & (light.contains(square) ? light : ~light)).size();
            }
        }
        if (Type == PieceType::Knight) {
            const SquareSet outposts = m_control.by[PieceType::Pawn] - squaresAhead(them, squaresBeside(m_enemyPawns));
            m_total += knightOnOutpost * (pieces & outposts).size();
            m_total += knightAmongPawns * (pieces.size() * ((m_pawns | m_enemyPawns).size() - 10));
        }
        if (Type == PieceType::Bishop && pieces.hasSeveral()) {
            m_total += bishopPair;
        }
    }

    ROOKLING_INLINE bool isShutInByKing(Square rook) const
    {
        return m_king && (farRank(them) & SquareSet{rook, *m_king}).hasSeveral() &&
               (fileOf(*m_king) < 4) == (fileOf(rook) < fileOf(*m_king)) && !m_position.castlingRooks().contains(rook);
    }

    ROOKLING_INLINE void addKing()
    {
        if (m_king) {
            const SquareSet front = forward(Us, squaresBeside(*m_king) | *m_king);
            m_control.add(PieceType::King, kingAttacks(*m_king));
            m_total += worthOnSquare[PieceType::King][relativeTo(Us, *m_king)];
            m_total += shieldPawn * (m_pawns & (front | forward(Us, front))).size();
            m_total += (m_position.castlingRooks() & farRank(them)).any() ? mayCastle : PhasedScore();
        }
    }

    ROOKLING_INLINE void addPassedPawns(const Control& enemy)
    {
        const SquareSet barred = m_position.occupied() | (enemy.once - m_control.once);
        for (const Square square : passedAmong(Us, m_pawns, m_enemyPawns)) {
            const int rank = relativeRank(Us, square);
            const Square next = forward(Us, square).first();
            PhasedScore prospects = barred.contains(next) ? PhasedScore() : freeToAdvance;
            if (m_king && m_enemyKing) {
                prospects += stepFromEnemyKing * stepsBetween(*m_enemyKing, next);
                prospects += stepFromOwnKing * stepsBetween(*m_king, next);
            }
            m_total += passedPawnByRank[static_cast<std::size_t>(rank)];
            m_total += prospects * std::max(0, rank - 2);
        }
    }

    ROOKLING_INLINE void addFreedom(const Control& enemy)
    {
        using enum PieceType;
        const SquareSet barred = m_position.pieces(Us) | enemy.by[Pawn] | (enemy.once - m_control.twice);
        const SquareSet barredToBig = barred | enemy.by[Knight] | enemy.by[Bishop];
        for (const Square square : m_position.pieces(Us) - m_pawns - m_position.pieces(King)) {
            const SquareSet exits =
                m_reach[square] - (m_position.straightSliders().contains(square) ? barredToBig : barred);
            m_total += safeSquare * (std::min(exits.size(), 4) - 3);
            if (exits.empty() && (enemyHalf | enemy.once).contains(square)) {
                m_total += trappedPiece;
            }
        }
    }

    /// A queen that can be chased with gain of time, or has one piece between her and a smaller one.
    ROOKLING_INLINE void addPressureOnQueen(Square queen, const Control& enemy)
    {
        using enum PieceType;
        const SquareSet safe = ~(m_position.pieces(Us) | enemy.by[Pawn] | enemy.twice);
        const SquareSet bySliders = (bishopAttacks(queen, m_position.occupied()) & m_control.by[Bishop]) |
                                    (rookAttacks(queen, m_position.occupied()) & m_control.by[Rook]);
        const SquareSet byKnights = knightAttacks(queen) & m_control.by[Knight];
        m_total += canChaseQueen * (safe & ((bySliders & m_control.twice) | (byKnights - enemy.once))).size();
        const SquareSet inLine = (tables::lines[queen].bishop & m_position.pieces(Us, Bishop)) |
                                 (tables::lines[queen].rook & m_position.pieces(Us, Rook));
        for (const Square slider : inLine) {
            m_total += (between(slider, queen) & m_position.occupied()).size() == 1 ? lineToQueen : PhasedScore();
        }
    }

    /// Gives the pieces that must move or be guarded.
    ROOKLING_INLINE SquareSet addThreats(const Control& enemy)
    {
        using enum PieceType;
        const SquareSet pieces = m_position.pieces(them) - m_enemyPawns - m_position.pieces(King);
        const SquareSet byPawn = pieces & m_control.by[Pawn];
        const SquareSet bySmaller =
            pieces & (((m_control.by[Knight] | m_control.by[Bishop]) & m_position.straightSliders()) |
                      (m_control.by[Rook] & m_position.pieces(Queen)));
        const SquareSet loose = (m_control.once - enemy.once) | (m_control.twice - enemy.twice - enemy.by[Pawn]);
        const SquareSet safeSteps =
            (forward(Us, m_pawns) - m_position.occupied() - enemy.by[Pawn]) & (m_control.once | ~enemy.once);
        m_total += pawnAttacksPiece * byPawn.size();
        m_total += pawnCanAttackPiece * (pieces & pawnAttacks(Us, safeSteps)).size();
        m_total += attackOnBiggerPiece * bySmaller.size();
        m_total += attackOnLoosePiece * (pieces & loose).size();
        m_total += attackOnLoosePawn * (m_enemyPawns & loose).size();
        const SquareSet threatened = byPawn | bySmaller | (pieces & loose);
        m_total += threatened.hasSeveral() ? secondThreat : PhasedScore();
        m_total += threatened.any() && m_position.sideToMove() == Us ? threatWithMove : PhasedScore();
        return threatened;
    }

    ROOKLING_INLINE void addPins(Square king, SquareSet threatened)
    {
        const SquareSet inLine = (tables::lines[king].bishop & m_position.diagonalSliders()) |
                                 (tables::lines[king].rook & m_position.straightSliders());
        for (const Square slider : m_position.pieces(Us) & inLine) {
            const SquareSet screen = between(slider, king) & m_position.occupied();
            if (screen.hasSeveral()) {
                continue;
            }
            if ((screen & (m_position.pieces(them) - m_enemyPawns)).any()) {
                m_total += (screen & threatened).any() ? threatToPinnedPiece : pinToKing;
                m_danger += dangerOfPin;
            } else if ((screen & (m_position.pieces(Us) - m_pawns)).any()) {
                m_danger += dangerOfHiddenCheck;
            }
        }
    }

    ROOKLING_INLINE void addAttackOnKing(Square king, const Control& enemy)
    {
        using enum PieceType;
        // A square is weak if no piece but the king or the queen guards it.
        const SquareSet weak = m_control.once - enemy.twice - (enemy.once - enemy.by[King] - enemy.by[Queen]);
        const SquareSet safe = (~enemy.once | (weak & m_control.twice)) - m_position.pieces(Us);
        const SquareSet diagonal = bishopAttacks(king, m_position.occupied());
        const SquareSet straight = rookAttacks(king, m_position.occupied());
        const ByPieceType<SquareSet> checks{{{{}, knightAttacks(king), diagonal, straight, diagonal | straight, {}}}};
        int danger = m_danger - harmlessDanger;
        for (const PieceType type : {Knight, Bishop, Rook, Queen}) {
            if (const SquareSet squares = (checks[type] & m_control.by[type]) - m_position.pieces(Us); squares.any()) {
                danger += (squares & safe).any() ? dangerOfSafeCheck[type] : dangerOfGuardedCheck;
            }
        }
        const SquareSet around = m_aroundEnemyKing;
        const SquareSet front = around | forward(them, around);
        const SquareSet nearby = front | squaresBeside(front) | forward(them, front);
        danger += m_position.pieces(Us, Queen).any() ? dangerOfQueen : 0;
        danger += (around & safe & m_control.by[Queen]).any() ? dangerOfQueenBeside : 0;
        danger += dangerOfOpenFile * ((squaresBeside(king) | king) - squaresAhead(Us, m_enemyPawns)).size();
        danger += (around - m_position.pieces(them) - m_control.once).empty() ? dangerOfNoFlight : 0;
        danger += m_position.sideToMove() == Us ? dangerOfHavingMove : 0;
        danger += dangerOfSquareNearby * ((nearby & m_control.once).size() + (nearby & m_control.twice).size());
        danger -= reliefOfSquareNearby * (nearby & enemy.twice).size();
        danger -= reliefOfPawn * (around & m_enemyPawns).size();
        danger -= reliefOfGuard * (around & (enemy.by[Knight] | enemy.by[Bishop])).size();
        // Dangers help each other, so among many pieces they count by their square.
        danger = std::clamp(danger, 0, 400);
        m_total += {danger * (danger + 24) / 160, danger / 3};
    }

    const Position& m_position;
    SquareSet m_pawns;
    SquareSet m_enemyPawns;
    SquareSet m_pawnFiles;
    std::optional<Square> m_king;
    std::optional<Square> m_enemyKing;
    SquareSet m_aroundEnemyKing;
    Control m_control;
    BySquare<SquareSet> m_reach;
    /// For the enemy king.
    int m_danger = 0;
    PhasedScore m_total;
};

ROOKLING_INLINE Centipawns balanceForWhite(const Position& position, Judgement judgement)
{
    SideAppraisal<Color::White> white(position);
    SideAppraisal<Color::Black> black(position);
    PhasedScore balance = white.totalAgainst(black.control(), judgement);
    balance += black.totalAgainst(white.control(), judgement) * -1;
    const SquareSet light = position.pieces(PieceType::Knight) | position.pieces(PieceType::Bishop);
    const int phase = std::min(fullPhase, light.size() + 2 * position.straightSliders().size() +
                                              2 * position.pieces(PieceType::Queen).size());
    return (balance.opening * phase + balance.ending * (fullPhase - phase)) / fullPhase;
}

} // namespace

Centipawns appraise(const Position& position, Judgement judgement)
{
    return instructions::runFastest<balanceForWhite>(position, judgement);
}

} // namespace rookling
