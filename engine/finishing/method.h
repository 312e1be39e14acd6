#pragma once

#include "finishing/field.h"
#include "rules/game.h"

namespace rookling {

/// The steps by which a won game is finished. docs/finishing.md describes the method.
enum class FinishingStep : std::uint8_t {
    /// Checkmate, or the capture of the king.
    WinNow,
    /// Whatever the reply, the next move mates.
    CloseTheTrap,
    TakePiece,
    MakeQueen,
    /// With two rooks or queens: one holds a fence, the other pushes the king a row back, and either steps away from
    /// him when he comes near.
    BuildFence,
    PushBack,
    StepAway,
    /// With one: its lines make a box, and the own king comes to help.
    ShrinkBox,
    BringKing,
    /// Keeps the box as it is, so that the other king has to give way.
    Wait,
    /// None of the above applies yet, and a short search has chosen the move.
    GetReady,
};

/// What to do next.
struct FinishingTip {
    FinishingStep step = FinishingStep::GetReady;
    /// Every move that fits the step, the best first. There is at least one.
    std::vector<Move> moves;
    /// Where the other king is shut in, before the move.
    Paddock paddock = {};
    /// The moves that would spoil it all by stalemate.
    std::vector<Move> stalemates = {};
};

/// The tip for the side to move. It depends on the game alone, so it follows whatever has been played. Nothing unless
/// that side isFarAhead(). This takes a few milliseconds at most.
std::optional<FinishingTip> finishingTip(const Game& game);

/// The other king's paddock, as the method would draw it for `hunter`. Nothing until that king is bare.
Paddock paddockFor(const Position& position, Color hunter);

/// Whether `color` is so far ahead, and the other side has so little left, that only the finish remains.
bool isFarAhead(const Game& game, Color color);
/// Whether the side to move is so far behind that only a gift could save it.
bool isHopeless(const Game& game);

/// The pieces of a mating practice, which has no pawns and no castling, on squares that `seed` picks. The bare king
/// stands away from the edge, attacks nothing and is not in check.
Position variedStart(const Position& practice, std::uint64_t seed);

} // namespace rookling
