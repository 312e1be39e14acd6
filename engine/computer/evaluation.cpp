#include "computer/evaluation.h"

#include "computer/geometry.h"
#include "computer/pawn_ending.h"
#include "help/exchange.h"

namespace rookling {
namespace {

constexpr Centipawns tempo = 20;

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
        const SquareSet reach = attacksFrom(position, piece);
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

Centipawns evaluate(const Position& position, const RuleSet& rules, Judgement judgement)
{
    if (rules.farRank == FarRankRule::Wins) {
        return evaluateRace(position);
    }
    if (rules.errands.hasFinish()) {
        return errandScore(position, rules, position.sideToMove()) -
               errandScore(position, rules, opposite(position.sideToMove()));
    }
    if (judgement == Judgement::Keen && pawn_ending::applies(position, rules) && position.king(Color::White) &&
        position.king(Color::Black) && !pawn_ending::isWon(position)) {
        return 0;
    }
    const Centipawns forWhite = appraise(position, judgement);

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
