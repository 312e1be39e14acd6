#pragma once

#include "rules/position.h"

namespace rookling {

/// One task of Quest Cards, as plain data to picture and to word.
struct QuestCard {
    enum class Task : std::uint8_t {
        Move,        ///< "Move a knight twice."
        CaptureWith, ///< "Capture with a pawn."
        Take,        ///< "Capture a bishop." The only task whose piece is the other side's.
        CrossOver,   ///< "Bring a bishop to the other half."
        ReachCentre, ///< "Bring a knight to the middle."
    };

    Task task = Task::Move;
    PieceType piece = PieceType::Pawn;
    /// How many moves must count. More than one only for Move, and for taking pawns.
    int count = 1;

    friend constexpr bool operator==(const QuestCard&, const QuestCard&) = default;
};

using QuestDeck = std::array<QuestCard, 30>;

/// Every card once, in the order that `seed` gives on any computer.
QuestDeck shuffledQuestDeck(std::uint32_t seed);

/// Where a move by `color` must end to count. The whole board, unless the task names a place.
SquareSet questTargets(const QuestCard& card, Color color);
/// Whether a legal move counts towards the card of the side to move.
bool countsTowards(const QuestCard& card, const Position& position, Move move);
/// Whether the pieces on the board could still give `color` the counting moves that it lacks after `progress` of them.
bool canFinish(const QuestCard& card, int progress, const Position& position, Color color);

} // namespace rookling
