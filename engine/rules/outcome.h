#pragma once

#include "rules/rule_set.h"

namespace rookling {

enum class Ending : std::uint8_t {
    Checkmate,
    Stalemate,
    InsufficientMaterial,
    SeventyFiveMoves,
    FivefoldRepetition,
    KingCaptured,
    PawnArrived,
    AllCaptured,
    EnoughCaptured,
    FinishReached,
    Survived,
    NoMoves,
    FiveCrowns,
    /// In Quest Cards a side cannot move, and the crowns are unequal.
    MoreCrowns,
    // The players or the clock decide the rest.
    ThreefoldRepetition,
    FiftyMoves,
    Resignation,
    Agreement,
    Time,
    /// A game from elsewhere whose result is known but not its cause.
    Recorded,
};

struct Outcome {
    Ending ending = Ending::Agreement;
    /// Nobody in a draw.
    std::optional<Color> winner = std::nullopt;

    friend bool operator==(const Outcome&, const Outcome&) = default;
};

/// A win that shows without looking at any move: a king taken, a piece arrived, or the last piece gone.
inline std::optional<Outcome> goalReached(const Position& position, const RuleSet& rules)
{
    // The side that has just moved comes first, should a set-up position let both claim a goal.
    const std::array candidates{opposite(position.sideToMove()), position.sideToMove()};
    if (rules.kings == KingRule::CaptureWins) {
        for (const Color color : candidates) {
            if (position.pieces(opposite(color), PieceType::King).empty()) {
                return Outcome{Ending::KingCaptured, color};
            }
        }
    }
    if (rules.farRank == FarRankRule::Wins) {
        for (const Color color : candidates) {
            if ((position.pieces(color, PieceType::Pawn) & farRank(color)).any()) {
                return Outcome{Ending::PawnArrived, color};
            }
        }
    }
    if (!rules.capturingAllWins) {
        return std::nullopt; // Every game with errands has that rule.
    }
    for (const Color color : candidates) {
        if (const int left = position.pieces(opposite(color)).size(); left <= rules.errands.spared[opposite(color)]) {
            return Outcome{left == 0 ? Ending::AllCaptured : Ending::EnoughCaptured, color};
        }
        if ((position.pieces(color) & rules.errands.finish[color]).any()) {
            return Outcome{Ending::FinishReached, color};
        }
    }
    if (rules.errands.movesToSurvive > 0 && position.moveNumber() > rules.errands.movesToSurvive) {
        return Outcome{Ending::Survived, Color::White};
    }
    return std::nullopt;
}

/// The outcome when the side to move has no move and no goal is reached.
Outcome outcomeWhenStuck(const Position& position, const RuleSet& rules);
/// Every ending that needs no history: all of the board's but repetition and crowns.
std::optional<Outcome> outcomeOf(const Position& position, const RuleSet& rules);
/// The outcome when the clock of `color` runs out.
Outcome outcomeOnTime(const Position& position, const RuleSet& rules, Color color);
/// The outcome when `resigner` gives up: a draw if the other side could never mate (FIDE 5.1.2).
Outcome outcomeOnResignation(const Position& position, const RuleSet& rules, Color resigner);

/// Whether the material of `color` could give mate by some series of legal moves. Blocked positions are not detected.
bool couldMate(const Position& position, Color color);

} // namespace rookling
