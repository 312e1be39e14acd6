#pragma once

#include "rules/game.h"

namespace rookling {

/// How often, in percent, a friend overlooks a capture of ordinary difficulty.
struct BlindSpots {
    int ownCapture = 0;
    /// The other side's captures. Overlooking one leaves a piece hanging, or takes a defended piece.
    int threat = 0;
    /// The same two for the king, where it can be taken to win. The first also counts for a checkmate.
    int ownKingCapture = 0;
    int kingThreat = 0;
    /// Scales the odds of all four, in percent.
    int carelessness = 100;
    /// Whether it always looks for a guard before it captures with the queen, as people do.
    bool mindsQueen = false;
};

/// Which moves a friend notices during one turn. A capture that is overlooked stays so in every line of that turn's
/// search, so the friend plays sensibly in the position as it believes it to be.
class Sight {
public:
    /// Notices everything.
    Sight() = default;
    /// The sight of the side to move in `game`. `seed` decides what it overlooks this turn.
    Sight(const Game& game, const BlindSpots& blindSpots, std::uint64_t seed);

    /// Whether the friend thinks of `move`, by either side, in a position that it imagines.
    bool notices(const Position& position, Move move) const
    {
        return m_noticesEverything || !position.occupied().contains(move.captureSquare()) ||
               noticesCapture(position, move);
    }
    bool noticesMate(const Position& position, Move move) const;

private:
    bool noticesCapture(const Position& position, Move move) const;
    /// How much harder than usual a move is to see, in percent.
    int difficulty(const Position& position, Move move) const;
    bool isNoticed(const Position& position, Move move, int missChance) const;

    BlindSpots m_blindSpots;
    std::uint64_t m_seed = 0;
    Color m_friend = Color::White;
    /// The piece that the other side has just moved, which draws the eye.
    SquareSet m_justMoved;
    /// The other side's pieces that have stood still, whose threats are easily forgotten.
    SquareSet m_unmovedPieces;
    /// What the friend's queen could capture now, if it minds her.
    SquareSet m_queensPrey;
    bool m_kingDecides = true;
    bool m_noticesEverything = true;
};

} // namespace rookling
