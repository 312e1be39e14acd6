#pragma once

#include "rules/game.h"

#include <QDateTime>
#include <QString>

#include <chrono>

namespace rookling {

/// Who plays one side: a player of the family, a computer friend, or else a guest.
struct Seat {
    QString playerId = {};
    /// From 1 to 8 for a computer friend.
    int friendLevel = 0;
    /// As they were when the game began, for when the player is gone or the game came from a file.
    QString name = {};
    QString picture = {};

    bool isComputer() const { return friendLevel > 0; }
    friend bool operator==(const Seat&, const Seat&) = default;
};

using ClockTimes = ByColor<std::chrono::milliseconds>;

struct ClockRecord {
    ClockTimes increment;
    ClockTimes remaining;
    /// The times as each ply began, undone plies included, so that undo and redo can restore them.
    std::vector<ClockTimes> atPly;
};

/// Everything that is saved about one game.
struct GameRecord {
    QString id;
    QString variantId;
    Game game;
    /// What redo would bring back, the next move last; then the conclusion.
    std::vector<Move> undoneMoves;
    std::optional<Outcome> undoneConclusion;

    ByColor<Seat> seats;
    /// The pieces that each side began without, named from White's side.
    ByColor<SquareSet> headStarts;
    std::optional<ClockRecord> clock;
    ByColor<int> takeBacksUsed;
    ByColor<int> hintsUsed;
    /// Makes a computer friend play the same way after a restart.
    std::uint32_t seed = 0;
    /// Whether the result has gone into a player's run of wins or losses, which undo must not let happen twice.
    bool resultCounted = false;

    QDateTime started;
    bool favourite = false;

    bool hasHeadStart() const { return (headStarts[Color::White] | headStarts[Color::Black]).any(); }

    /// Whether no person has moved yet, so that changing seats or replacing the game loses nothing.
    bool isUntouched() const
    {
        const int computerOpening = seats[game.start().sideToMove()].isComputer() ? 1 : 0;
        return game.plyCount() <= computerOpening && undoneMoves.empty() && !game.isOver();
    }
};

} // namespace rookling
