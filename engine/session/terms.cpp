#include "session/terms.h"

#include "rules/setup.h"

#include <algorithm>
#include <cstdlib>

namespace rookling {
namespace {

using Way = Evening::Way;

/// By step. At 0 both sides hold them.
constexpr std::array handSizes{3, 5, 3, 1};

SquareSet piecesGivenAt(int step)
{
    const SquareSet rooks = SquareSet(Square::A1) | Square::H1;
    const std::array<SquareSet, Evening::largestStep + 1> ladder{
        SquareSet(),        Square::A1,
        Square::D1,         SquareSet(Square::D1) | Square::A1,
        rooks | Square::D1, rooks | Square::D1 | Square::B1 | Square::G1};
    return ladder.at(static_cast<std::size_t>(step));
}

int pointsOn(SquareSet squares)
{
    const Position whole = Position::standardStart();
    int points = 0;
    for (const Square square : squares& whole.occupied()) {
        points += pointValue(whole.pieceAt(square)->type);
    }
    return points;
}

int stepNearest(int points)
{
    int nearest = 1;
    for (int step = 2; step <= Evening::largestStep; ++step) {
        if (std::abs(pointsOn(piecesGivenAt(step)) - points) < std::abs(pointsOn(piecesGivenAt(nearest)) - points)) {
            nearest = step;
        }
    }
    return nearest;
}

int signOf(Color stronger)
{
    return stronger == Color::White ? 1 : -1;
}

} // namespace

Terms Terms::seenBy(Color side) const
{
    return side == Color::White ? *this : Terms{swapped(headStarts), swapped(tokens), swapped(cards), swapped(clock)};
}

std::optional<Color> Evening::helped() const
{
    return step == 0 ? std::nullopt : std::optional(step > 0 ? Color::Black : Color::White);
}

int stepsOf(Way way)
{
    return EnumArray<Way, int, allWays.size()>{{0, Terms::mostTokens, handSizes.size() - 1, Evening::largestStep}}[way];
}

bool suits(Way way, const Variant& variant)
{
    // Only a full army has pieces to spare, and Quest Cards has cards of its own.
    const bool isChess = variant.rules.kingDecides() && !variant.rules.questSeed;
    return way == Way::AsItIs || (variant.start == Position::standardStart() && (isChess || way == Way::FewerPieces));
}

Evening eveningOf(const Terms& terms)
{
    if (const int tokens = terms.tokens[Color::Black] - terms.tokens[Color::White]; tokens != 0) {
        return {Way::TurnTheBoard, tokens};
    }
    for (const Color holder : allColors) {
        if (const int cards = terms.cards[holder]; cards > 0) {
            const int step = (PieceCards::largestHand - cards) / 2 + 1;
            return {Way::PieceCards, terms.cards[opposite(holder)] > 0 ? 0 : signOf(holder) * step};
        }
    }
    if (terms.headStarts == ByColor<SquareSet>()) {
        return {};
    }
    const int points = pointsOn(terms.headStarts[Color::White]) - pointsOn(terms.headStarts[Color::Black]);
    return {Way::FewerPieces, points == 0 ? 0 : stepNearest(std::abs(points)) * (points > 0 ? 1 : -1)};
}

Terms evened(const Terms& terms, Evening evening)
{
    Terms next{.clock = terms.clock};
    const Color stronger = opposite(evening.helped().value_or(Color::Black));
    const int step = std::min(std::abs(evening.step), stepsOf(evening.way));
    switch (evening.way) {
    case Way::AsItIs: break;
    case Way::TurnTheBoard: next.tokens[opposite(stronger)] = step; break;
    case Way::PieceCards:
        next.cards[stronger] = handSizes.at(static_cast<std::size_t>(step));
        next.cards[opposite(stronger)] = step == 0 ? next.cards[stronger] : 0;
        break;
    case Way::FewerPieces: next.headStarts[stronger] = piecesGivenAt(step); break;
    }
    return next;
}

Terms inOneWay(Terms terms)
{
    if ((terms.tokens[Color::White] > 0 && terms.tokens[Color::Black] > 0) || terms.cards != ByColor<int>() ||
        terms.headStarts != ByColor<SquareSet>()) {
        terms.tokens = {};
    }
    return terms;
}

Terms fitted(const Terms& terms, const Variant& variant)
{
    return suits(eveningOf(terms).way, variant) ? terms : evened(terms, {});
}

Position withHeadStarts(Position start, const Terms& terms)
{
    for (const Color color : allColors) {
        start = withHeadStart(start, color, terms.headStarts[color]);
    }
    return start;
}

Evening proposedAfter(std::span<const PairResult> results, const RuleSet& rules)
{
    // Without check, a beginner loses her king before she sees that a token is needed.
    const Way best = rules.hasCheck() ? Way::TurnTheBoard : Way::PieceCards;
    if (results.empty()) {
        return {};
    }
    const auto [last, winner] = results.back();
    if (!winner) {
        return last;
    }
    Evening next{last.way, last.step + signOf(*winner)};
    if (last.step == 0) {
        // After a no, it takes two more wins to be asked again.
        const auto before = std::find_if(results.rbegin(), results.rend(), [winner = winner](const PairResult& each) {
            return each.evening.step != 0 || each.winner != winner;
        });
        const bool wasEvened = before != results.rend() && before->evening.helped() == opposite(*winner);
        if ((before - results.rbegin() + (wasEvened ? 1 : 0)) % 2 != 0) {
            return last;
        }
        next.way = wasEvened ? before->evening.way : last.way;
        next.way = next.way == Way::AsItIs ? best : next.way;
    }
    if (std::abs(next.step) > stepsOf(next.way)) {
        return {best, signOf(*winner) * (stepsOf(best) - (next.way == best ? 0 : 1))};
    }
    return next.step == 0 ? Evening() : next;
}

} // namespace rookling
