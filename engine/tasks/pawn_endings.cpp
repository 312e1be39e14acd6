#include "tasks/pawn_endings.h"

#include "rules/attacks.h"

#include <cstdlib>

namespace rookling::pawn_endings {

SquareSet squareOfPawn(const Position& position, Color runner)
{
    const Square pawn = position.pieces(runner, PieceType::Pawn).first();
    // With its double step, a pawn at home is as quick as one that has moved a square.
    const int steps = 7 - std::max(relativeRank(runner, pawn), 2);
    const int towardsKing = fileOf(*position.king(opposite(runner))) < fileOf(pawn) ? -1 : 1;
    SquareSet square;
    for (int across = 0; across <= steps; ++across) {
        for (int rank = 7 - steps; rank <= 7; ++rank) {
            if (const int file = fileOf(pawn) + across * towardsKing; isOnBoard(file, rank)) {
                square |= relativeTo(runner, squareAt(file, rank));
            }
        }
    }
    return square;
}

bool kingCatchesPawn(const Position& position, Color runner)
{
    const Square king = *position.king(opposite(runner));
    const SquareSet reach = position.sideToMove() == runner ? SquareSet(king) : kingAttacks(king);
    return (reach & squareOfPawn(position, runner)).any();
}

bool kingsFace(const Position& position)
{
    const Square white = *position.king(Color::White);
    const Square black = *position.king(Color::Black);
    const int files = std::abs(fileOf(white) - fileOf(black));
    const int ranks = std::abs(rankOf(white) - rankOf(black));
    return files + ranks == 2 && files != ranks;
}

} // namespace rookling::pawn_endings
