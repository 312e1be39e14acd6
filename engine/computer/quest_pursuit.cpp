#include "computer/quest_pursuit.h"

#include "rules/legal_moves.h"

namespace rookling {
namespace {

constexpr Centipawns worthOfGame = 8000;
constexpr Centipawns worthOfCountingMove = 1500;
/// For a move after which a counting one is one, two or three moves away.
constexpr std::array worthOfPreparing{600, 300, 150};

/// Whether the side to move could play a counting move within `moves` of its own, if the other side stood still.
bool canCountWithin(int moves, const QuestCard& card, const Position& position, const RuleSet& rules)
{
    return std::ranges::any_of(legalMoves(position, rules), [&](Move move) {
        if (moves == 1) {
            return countsTowards(card, position, move);
        }
        // Further ahead only the card's own piece is followed, which keeps this quick.
        return (moves == 2 || position.typeAt(move.from()) == card.piece) &&
               canCountWithin(moves - 1, card, position.after(move).afterPass(), rules);
    });
}

Centipawns questWorth(const QuestState& quests, const Position& position, const RuleSet& rules, Move move)
{
    const Color us = position.sideToMove();
    const Position after = position.after(move);
    if (const std::optional<Outcome> outcome = quests.after(position, move).outcome(after, rules);
        outcome && outcome->winner) {
        return outcome->winner == us ? worthOfGame : -worthOfGame;
    }
    const std::optional<QuestCard>& card = quests.of(us).card;
    if (!card) {
        return 0;
    }
    if (countsTowards(*card, position, move)) {
        return worthOfCountingMove;
    }
    int moves = 0;
    for (const Centipawns worth : worthOfPreparing) {
        if (canCountWithin(++moves, *card, after.afterPass(), rules)) {
            return worth;
        }
    }
    return 0;
}

} // namespace

void pursueQuest(std::vector<Candidate>& candidates, const Game& game)
{
    if (const QuestState* quests = game.quests()) {
        for (Candidate& candidate : candidates) {
            candidate.bonus += questWorth(*quests, game.position(), game.rules(), candidate.move);
        }
    }
}

} // namespace rookling
