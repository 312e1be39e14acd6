#pragma once

#include "rules/piece.h"

#include <array>

/// What the parts of a position are worth, fitted to Stockfish's scores for calm positions from weak games.
namespace rookling::weights {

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
inline constexpr ByPieceType<PhasedScore> pieceWorth{
    {{{75, 93}, {341, 312}, {371, 331}, {459, 562}, {965, 980}, {300, 300}}}};
inline constexpr ByPieceType<PhasedScore> stepToCentre{{{{}, {6, 8}, {-2, 4}, {4, 0}, {-2, 5}, {0, 12}}}};
inline constexpr ByPieceType<PhasedScore> stepForward{{{{2, 3}, {2, 0}, {}, {0, 2}, {-1, 0}, {-24, 0}}}};
inline constexpr std::array<int, 8> kingOnFile{22, 41, 14, -25, -15, -11, 35, 29};
inline constexpr ByPieceType<PhasedScore> worthOfMobility{{{{}, {4, 1}, {2, 0}, {2, 4}, {2, 2}, {}}}};
/// For each of the first four squares that a piece can go to unharmed.
inline constexpr PhasedScore safeSquare{2, 5};
inline constexpr PhasedScore trappedPiece{-36, -36};
inline constexpr PhasedScore knightOnOutpost{18, 11};
/// A knight gains by each pawn on the board, since the others need open lines.
inline constexpr PhasedScore knightAmongPawns{6, 5};
inline constexpr PhasedScore bishopAtHome{-20, 0};
inline constexpr PhasedScore bishopPair{46, 53};
inline constexpr PhasedScore pawnOnBishopsColour{0, -4};
inline constexpr PhasedScore rookOnSeventh{17, 16};
inline constexpr PhasedScore rookOnHalfOpenFile{16, -1};
inline constexpr PhasedScore rookShutInByKing{-43, 0};
inline constexpr PhasedScore anyPieceLeft{0, 76};

inline constexpr PhasedScore centrePawn{14, 0};
inline constexpr PhasedScore centrePawnShutIn{-21, 0};
inline constexpr PhasedScore linkedPawnInEnemyHalf{19, 7};
inline constexpr PhasedScore isolatedPawn{-9, -6};
inline constexpr PhasedScore doubledPawn{-9, -17};
inline constexpr PhasedScore weakPawnOnOpenFile{-21, 1};
inline constexpr std::array<PhasedScore, 8> passedPawnByRank{
    {{}, {0, 12}, {0, 10}, {0, 6}, {14, 20}, {60, 79}, {70, 173}, {}}};
// These three count once for each rank that a passed pawn has gone beyond the third.
inline constexpr PhasedScore freeToAdvance{0, 36};
inline constexpr PhasedScore stepFromEnemyKing{0, 9};
inline constexpr PhasedScore stepFromOwnKing{0, -6};

inline constexpr PhasedScore pawnAttacksPiece{52, 30};
inline constexpr PhasedScore pawnCanAttackPiece{21, 3};
inline constexpr PhasedScore attackOnBiggerPiece{41, 21};
inline constexpr PhasedScore attackOnLoosePiece{30, 29};
inline constexpr PhasedScore attackOnLoosePawn{16, 39};
inline constexpr PhasedScore secondThreat{54, 51};
inline constexpr PhasedScore threatWithMove{45, 36};
inline constexpr PhasedScore canChaseQueen{24, 0};
inline constexpr PhasedScore lineToQueen{23, 0};
inline constexpr PhasedScore pinToKing{10, 21};
inline constexpr PhasedScore threatToPinnedPiece{65, 63};

inline constexpr PhasedScore shieldPawn{8, 0};
inline constexpr PhasedScore mayCastle{11, 0};
// What adds to a king's danger, and what takes from it. These are no centipawns.
inline constexpr ByPieceType<int> dangerOfAttacker{{0, 18, 11, 4, 3, 0}};
inline constexpr ByPieceType<int> dangerOfSafeCheck{{0, 48, 23, 53, 42, 0}};
inline constexpr int dangerOfGuardedCheck = 12;
inline constexpr int dangerOfHiddenCheck = 48;
inline constexpr int dangerOfQueen = 53;
inline constexpr int dangerOfQueenBeside = 30;
inline constexpr int dangerOfPin = 33;
inline constexpr int dangerOfOpenFile = 9;
inline constexpr int dangerOfNoFlight = 20;
inline constexpr int dangerOfHavingMove = 46;
inline constexpr int dangerOfSquareNearby = 5;
inline constexpr int reliefOfSquareNearby = 5;
inline constexpr int reliefOfPawn = 20;
inline constexpr int reliefOfGuard = 7;
inline constexpr int harmlessDanger = 7;

} // namespace rookling::weights
