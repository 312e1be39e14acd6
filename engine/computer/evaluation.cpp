#include "computer/evaluation.h"

#include "computer/geometry.h"
#include "help/exchange.h"
#include "rules/instructions.h"

namespace rookling {
namespace {

/// A worth with all pieces on the board, and one with only kings and pawns. Positions lie in between.
struct PhasedScore {
    int opening = 0;
    int ending = 0;

    constexpr PhasedScore operator*(int factor) const { return {opening * factor, ending * factor}; }
    constexpr PhasedScore& operator+=(PhasedScore other)
    {
        return *this = {opening + other.opening, ending + other.ending};
    }
};

// The king's worth cancels out, unless it can be lost without losing the game.
constexpr ByPieceType<PhasedScore> pieceWorth{
    {{{85, 105}, {335, 305}, {345, 320}, {470, 545}, {990, 1000}, {300, 300}}}};
constexpr ByPieceType<PhasedScore> worthOfMobility{{{{}, {4, 4}, {5, 5}, {2, 4}, {1, 3}, {}}}};
constexpr ByPieceType<int> usualReach{{0, 4, 6, 6, 12, 0}};
constexpr ByPieceType<int> kingPressure{{0, 2, 2, 3, 4, 0}};
constexpr std::array<PhasedScore, 8> passedPawnByRank{
    {{}, {0, 8}, {2, 12}, {8, 28}, {25, 52}, {50, 95}, {90, 150}, {}}};
constexpr PhasedScore isolatedPawn{-10, -12};
constexpr PhasedScore doubledPawn{-10, -20};
constexpr PhasedScore guardedPawn{7, 6};
constexpr PhasedScore pawnAttacksPiece{40, 30};
constexpr PhasedScore bishopPair{28, 48};
constexpr PhasedScore rookOnHalfOpenFile{14, 6};
constexpr PhasedScore shieldPawn{13, 0};
constexpr Centipawns tempo = 12;
constexpr int fullPhase = 24;

/// What standing on `square` is worth to a white piece.
constexpr PhasedScore placement(PieceType type, Square square)
{
    constexpr std::array kingShelter{20, 35, 12, -15, -5, -10, 35, 20};
    const int rank = rankOf(square);
    const int inwards = linesFromEdge(fileOf(square));
    const int centre = centrality(square);
    switch (type) {
    case PieceType::Pawn: return {(std::min(rank, 4) - 2) * inwards * inwards * 3 / 2, (rank - 1) * 4};
    case PieceType::Knight: return {8 * centre + 3 * std::min(rank, 5) - 35, 7 * centre - 25};
    case PieceType::Bishop: return {2 * centre - (rank == 0 ? 14 : 0), 3 * centre - 8};
    case PieceType::Rook: return {3 * inwards + (rank == 6 ? 18 : 0), rank == 6 ? 12 : 0};
    case PieceType::Queen: return {centre - (rank > 1 ? 10 : 0), 5 * centre - 15};
    case PieceType::King:
        return {kingShelter.at(static_cast<std::size_t>(fileOf(square))) - 26 * std::min(rank, 4), 11 * centre - 35};
    }
    return {};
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

/// Adds up everything that speaks for one side.
template <Color Us> class SideAppraisal {
public:
    explicit SideAppraisal(const Position& position)
        : m_position(position), m_pawns(position.pieces(Us, PieceType::Pawn)),
          m_enemyPawns(position.pieces(them, PieceType::Pawn)), m_king(position.king(Us)),
          m_enemyKing(position.king(them))
    {
    }

    ROOKLING_INLINE PhasedScore total()
    {
        addPawns();
        addPassedPawns();
        addPieces<PieceType::Knight>();
        addPieces<PieceType::Bishop>();
        addPieces<PieceType::Rook>();
        addPieces<PieceType::Queen>();
        addKings();
        if (m_position.pieces(Us, PieceType::Bishop).hasSeveral()) {
            m_total += bishopPair;
        }
        return m_total;
    }

private:
    static constexpr Color them = opposite(Us);

    ROOKLING_INLINE void addPawns()
    {
        for (const Square square : m_pawns) {
            m_total += worthOnSquare[PieceType::Pawn][relativeTo(Us, square)];
        }
        const SquareSet ahead = squaresAhead(Us, m_pawns);
        const SquareSet attacks = pawnAttacks(Us, m_pawns);
        m_pawnFiles = ahead | m_pawns | squaresAhead(them, m_pawns);
        m_total += isolatedPawn * (m_pawns - squaresBeside(m_pawnFiles)).size();
        m_total += doubledPawn * (m_pawns & ahead).size();
        m_total += guardedPawn * (m_pawns & (attacks | towardsFileA(m_pawns))).size();
        m_total += pawnAttacksPiece * (attacks & (m_position.pieces(them) - m_enemyPawns)).size();
    }

    ROOKLING_INLINE void addPassedPawns()
    {
        for (const Square square : passedAmong(Us, m_pawns, m_enemyPawns)) {
            const int rank = relativeRank(Us, square);
            const Square next = forward(Us, square).first();
            const PhasedScore bonus = passedPawnByRank[static_cast<std::size_t>(rank)];
            m_total += m_position.occupied().contains(next) ? PhasedScore{bonus.opening / 2, bonus.ending / 2} : bonus;
            if (m_king && m_enemyKing && rank > 2) {
                m_total.ending += (rank - 2) * (5 * stepsBetween(*m_enemyKing, next) - 3 * stepsBetween(*m_king, next));
            }
        }
    }

    template <PieceType Type> ROOKLING_INLINE void addPieces()
    {
        const SquareSet useful = ~(m_position.pieces(Us) | pawnAttacks(them, m_enemyPawns));
        const SquareSet aroundKing = m_enemyKing ? kingAttacks(*m_enemyKing) : SquareSet();
        for (const Square square : m_position.pieces(Us, Type)) {
            const SquareSet reach = attacksOf({Us, Type}, square, m_position.occupied());
            m_total += worthOnSquare[Type][relativeTo(Us, square)];
            m_total += worthOfMobility[Type] * ((reach & useful).size() - usualReach[Type]);
            if ((reach & aroundKing).any()) {
                m_pressure += kingPressure[Type] + (reach & aroundKing).size();
            }
            if (Type == PieceType::Rook && !m_pawnFiles.contains(square)) {
                m_total += rookOnHalfOpenFile * ((SquareSet::file(fileOf(square)) & m_enemyPawns).any() ? 1 : 2);
            }
        }
    }

    ROOKLING_INLINE void addKings()
    {
        // Attackers help each other, so their pressure counts by its square.
        const bool hasQueen = m_position.pieces(Us, PieceType::Queen).any();
        m_total.opening += std::min(m_pressure * m_pressure / (hasQueen ? 1 : 3), 400);
        if (m_king) {
            const SquareSet front = forward(Us, squaresBeside(*m_king) | *m_king);
            m_total += worthOnSquare[PieceType::King][relativeTo(Us, *m_king)];
            m_total += shieldPawn * (m_pawns & (front | forward(Us, front))).size();
        }
    }

    const Position& m_position;
    SquareSet m_pawns;
    SquareSet m_enemyPawns;
    SquareSet m_pawnFiles;
    std::optional<Square> m_king;
    std::optional<Square> m_enemyKing;
    int m_pressure = 0;
    PhasedScore m_total;
};

ROOKLING_INLINE Centipawns balanceForWhite(const Position& position)
{
    PhasedScore balance = SideAppraisal<Color::White>(position).total();
    balance += SideAppraisal<Color::Black>(position).total() * -1;
    const SquareSet light = position.pieces(PieceType::Knight) | position.pieces(PieceType::Bishop);
    const int phase = std::min(fullPhase, light.size() + 2 * position.straightSliders().size() +
                                              2 * position.pieces(PieceType::Queen).size());
    return (balance.opening * phase + balance.ending * (fullPhase - phase)) / fullPhase;
}

/// Against a bare king only two things count beside material: drive it to the edge, and bring the own king
/// close.
Centipawns kingHunt(const Position& position, Color hunter)
{
    const Square prey = *position.king(opposite(hunter));
    const Square king = *position.king(hunter);
    const int apart = std::abs(fileOf(king) - fileOf(prey)) + std::abs(rankOf(king) - rankOf(prey));
    Centipawns score = 400 + 110 * pointsOf(position, hunter) - 20 * centrality(prey) - 8 * apart;
    for (const Square pawn : position.pieces(hunter, PieceType::Pawn)) {
        score += 12 * relativeRank(hunter, pawn);
    }
    // Bishop and knight can mate only in a corner of the bishop's colour.
    if (const SquareSet bishops = position.pieces(PieceType::Bishop);
        bishops.size() == 1 && position.straightSliders().empty()) {
        const int file = (bishops & SquareSet::lightSquares()).any() ? 7 - fileOf(prey) : fileOf(prey);
        score += 40 * std::abs(7 - file - rankOf(prey));
    }
    return score;
}

/// Corrects the score of the side that leads for endings in which the usual terms mislead.
Centipawns leadInEnding(const Position& position, Color leader, Centipawns lead)
{
    const SquareSet pawns = position.pieces(leader, PieceType::Pawn);
    const int piecePoints = pointsOf(position, leader) - pawns.size();
    const bool onlyKnights = piecePoints == 3 * position.pieces(leader, PieceType::Knight).size();
    if (pawns.empty() && (pointLead(position, leader) < 4 || (onlyKnights && piecePoints <= 6)) && piecePoints < 9) {
        return lead / 8;
    }
    const bool bareKing = !position.pieces(opposite(leader)).hasSeveral();
    return bareKing && piecePoints >= 5 ? kingHunt(position, leader) : lead;
}

constexpr int neverArrives = 8;

SquareSet passedPawns(const Position& position, Color color)
{
    return passedAmong(color, position.pieces(color, PieceType::Pawn),
                       position.pieces(opposite(color), PieceType::Pawn));
}

/// The moves that the quickest pawn needs if only pawns could stop it.
int movesToArrive(const Position& position, Color color)
{
    int fewest = neverArrives;
    for (const Square pawn : passedPawns(position, color)) {
        fewest = std::min({fewest, 7 - relativeRank(color, pawn), 5});
    }
    return fewest;
}

Centipawns raceScore(const Position& position, Color color)
{
    const SquareSet pawns = position.pieces(color, PieceType::Pawn);
    Centipawns score = 100 * pointsOf(position, color) + 10 * (pawns & pawnAttacks(color, pawns)).size();
    for (const Square pawn : pawns) {
        const int rank = relativeRank(color, pawn);
        score += rank * rank * (passedPawns(position, color).contains(pawn) ? 4 : 1);
    }
    for (const Square piece : position.pieces(color) - pawns) {
        const SquareSet reach = attacksOf(*position.pieceAt(piece), piece, position.occupied());
        const SquareSet enemies = position.pieces(opposite(color));
        score += 2 * reach.size() + 8 * (reach & (enemies | squaresAhead(opposite(color), enemies))).size();
    }
    return score;
}

/// For the little games, which the first pawn to arrive wins.
Centipawns evaluateRace(const Position& position)
{
    const Color us = position.sideToMove();
    Centipawns score = raceScore(position, us) - raceScore(position, opposite(us));
    if (position.occupied() == position.pieces(PieceType::Pawn)) {
        const int ours = movesToArrive(position, us);
        const int theirs = movesToArrive(position, opposite(us));
        if (std::min(ours, theirs) < neverArrives) {
            score += ours <= theirs ? 100 * (neverArrives - ours) : -100 * (neverArrives - theirs);
        }
    }
    return score;
}

/// Pieces, and how near the nearest is to its finish.
Centipawns errandScore(const Position& position, const RuleSet& rules, Color color)
{
    int nearest = neverArrives;
    for (const Square piece : position.pieces(color)) {
        for (const Square finish : rules.errands.finish[color]) {
            nearest = std::min(nearest, stepsBetween(piece, finish));
        }
    }
    return 400 * position.pieces(color).size() - 100 * nearest;
}

} // namespace

Centipawns evaluate(const Position& position, const RuleSet& rules)
{
    if (rules.farRank == FarRankRule::Wins) {
        return evaluateRace(position);
    }
    if (rules.errands.hasFinish()) {
        return errandScore(position, rules, position.sideToMove()) -
               errandScore(position, rules, opposite(position.sideToMove()));
    }
    const Centipawns forWhite = instructions::runFastest<balanceForWhite>(position);

    const Color leader = forWhite >= 0 ? Color::White : Color::Black;
    Centipawns lead = std::abs(forWhite);

    if (rules.kingDecides() &&
        (position.pieces(leader, PieceType::Pawn).empty() || !position.pieces(opposite(leader)).hasSeveral())) {
        lead = leadInEnding(position, leader, lead);
    }
    if (rules.drawsByCounting) {
        // A lead melts as the fifty moves run out, which makes a pawn move or a capture welcome.
        lead -= std::min(lead, 400) * std::min(position.halfmoveClock(), 100) / 200;
    }
    return (leader == position.sideToMove() ? lead : -lead) + tempo;
}

} // namespace rookling
