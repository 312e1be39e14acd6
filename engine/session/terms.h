#pragma once

#include "rules/rule_set.h"

#include <chrono>
#include <span>

namespace rookling {

template <typename Value> ByColor<Value> swapped(const ByColor<Value>& values)
{
    return {{values[Color::Black], values[Color::White]}};
}

struct TimeControl {
    static constexpr std::chrono::minutes longest{180};
    static constexpr std::chrono::seconds longestIncrement{60};

    /// Zero for a side without a clock.
    std::chrono::milliseconds time{0};
    std::chrono::milliseconds increment{0};

    bool isTimed() const { return time.count() > 0; }
    friend bool operator==(const TimeControl&, const TimeControl&) = default;
};

/// What the two sides have agreed on, besides the rules and who sits where. At most one way evens the game out.
struct Terms {
    static constexpr int mostTokens = 4;

    /// The pieces that each side begins without, named from White's side.
    ByColor<SquareSet> headStarts = {};
    /// How often a side may turn the board. Only one has any.
    ByColor<int> tokens = {};
    /// How many piece cards a side holds, or 0 if it needs none.
    ByColor<int> cards = {};
    ByColor<TimeControl> clock = {};

    /// With `side` in White's place. Doing so twice gives the same terms again.
    Terms seenBy(Color side) const;
    friend bool operator==(const Terms&, const Terms&) = default;
};

/// How a game is evened out, and by how much.
struct Evening {
    enum class Way : std::uint8_t { AsItIs, TurnTheBoard, PieceCards, FewerPieces };
    static constexpr int largestStep = 5;

    Way way = Way::AsItIs;
    /// Positive if White is the stronger, negative if Black is. Piece cards at 0 are for both.
    int step = 0;

    std::optional<Color> helped() const;
    friend bool operator==(const Evening&, const Evening&) = default;
};

inline constexpr std::array allWays{Evening::Way::AsItIs, Evening::Way::TurnTheBoard, Evening::Way::PieceCards,
                                    Evening::Way::FewerPieces};

int stepsOf(Evening::Way way);
bool suits(Evening::Way way, const Variant& variant);
/// Missing pieces that are no step's count as the step that is nearest in points.
Evening eveningOf(const Terms& terms);
/// `terms` with its clocks, and evened out like this.
Terms evened(const Terms& terms, Evening evening);
/// For terms from a file or a message: tokens are for one side, and go with no cards and no missing pieces.
Terms inOneWay(Terms terms);
/// `terms` without a way that does not suit the game.
Terms fitted(const Terms& terms, const Variant& variant);
Position withHeadStarts(Position start, const Terms& terms);

/// One finished game of a pair, with the same one of them as White in each.
struct PairResult {
    Evening evening;
    std::optional<Color> winner;
};

/// What the coach proposes after `results`, the oldest first. Each win moves it one step towards the loser, so that
/// both come to win about as often. An even pair gets none until one has won twice running.
/// It begins with the way that helps most under `rules`, and goes over to that when another has no step left.
Evening proposedAfter(std::span<const PairResult> results, const RuleSet& rules = {});

} // namespace rookling
