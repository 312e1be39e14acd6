#include "computer/race_evaluation.h"

#include "computer/evaluation.h"
#include "computer/geometry.h"

namespace rookling {
namespace {

constexpr int neverArrives = 8;

SquareSet freeRunners(const Position& position, Color color)
{
    return passedAmong(color, position.pieces(color, PieceType::Pawn),
                       position.pieces(opposite(color), PieceType::Pawn));
}

/// The moves that the quickest pawn needs if only pawns could stop it.
int movesToArrive(const Position& position, Color color)
{
    int fewest = neverArrives;
    for (const Square pawn : freeRunners(position, color)) {
        fewest = std::min({fewest, 7 - relativeRank(color, pawn), 5});
    }
    return fewest;
}

Centipawns racingStrength(const Position& position, Color color)
{
    const SquareSet pawns = position.pieces(color, PieceType::Pawn);
    Centipawns score = 100 * pointsOf(position, color) + 10 * (pawns & pawnAttacks(color, pawns)).size();
    for (const Square pawn : pawns) {
        const int rank = relativeRank(color, pawn);
        score += rank * rank * (freeRunners(position, color).contains(pawn) ? 4 : 1);
    }
    for (const Square piece : position.pieces(color) - pawns) {
        const SquareSet reach = attacksOf(*position.pieceAt(piece), piece, position.occupied());
        const SquareSet enemies = position.pieces(opposite(color));
        score += 2 * reach.size() + 8 * (reach & (enemies | squaresAhead(opposite(color), enemies))).size();
    }
    return score;
}

} // namespace

Centipawns evaluateRace(const Position& position)
{
    const Color us = position.sideToMove();
    Centipawns score = racingStrength(position, us) - racingStrength(position, opposite(us));
    if (position.occupied() == position.pieces(PieceType::Pawn)) {
        const int ours = movesToArrive(position, us);
        const int theirs = movesToArrive(position, opposite(us));
        if (std::min(ours, theirs) < neverArrives) {
            score += ours <= theirs ? 100 * (neverArrives - ours) : -100 * (neverArrives - theirs);
        }
    }
    return score;
}

} // namespace rookling
