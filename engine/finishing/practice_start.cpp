#include "finishing/method.h"

#include "computer/geometry.h"
#include "rules/random.h"

namespace rookling {

Position variedStart(const Position& practice, std::uint64_t seed)
{
    const Color defender = opposite(practice.sideToMove());
    Random random(seed);
    const auto middleLine = [&random] { return 2 + static_cast<int>(random.below(4)); };
    const int file = middleLine();
    const Square king = squareAt(file, middleLine());

    Position start;
    start.setSideToMove(practice.sideToMove());
    start.put(king, {defender, PieceType::King});
    for (const Square home : practice.pieces(practice.sideToMove())) {
        const Piece piece = *practice.pieceAt(home);
        std::vector<Square> places;
        for (const Square square : ~(start.occupied() | kingAttacks(king) | attacksOf(piece, king, {}))) {
            places.push_back(square);
        }
        start.put(random.pick(places), piece);
    }
    return start;
}

} // namespace rookling
