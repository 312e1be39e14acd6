#include "computer/hint.h"

#include "computer/consequence.h"
#include "computer/pawn_ending.h"
#include "computer/quest_pursuit.h"

namespace rookling {
namespace {

constexpr std::uint64_t nodesForHint = 100'000;

/// Among moves that are about as good, a child learns most from one with a plain reason.
Centipawns bonusFor(HintReason reason)
{
    if (reason == HintReason::UsesTactic) {
        return 10; // A threat that is easily met is no reason to leave sound play.
    }
    if (reason <= HintReason::Castles) {
        return 35;
    }
    if (reason == HintReason::BringsPieceOut || reason == HintReason::TakesCentre) {
        return 25;
    }
    return reason == HintReason::GoodMove ? 0 : 5;
}

std::vector<Candidate> candidatesFor(const Game& game)
{
    if (!pawn_ending::applies(game.position(), game.rules()) || game.rules().cards.areUsed()) {
        return game.quests() ? allCandidates(game) : candidatesThatKeepKing(game);
    }
    std::vector<Candidate> candidates;
    for (const Move move : pawn_ending::bestMoves(game.position(), game.rules())) {
        candidates.push_back({move});
    }
    return candidates;
}

/// Takes back what only looks true, and adds what only a search or the table knows.
Hint explainHint(const Game& game, const SearchResult& best, const StopFlag& stop)
{
    constexpr std::uint64_t nodesForReply = 5'000;
    const Position& position = game.position();
    Hint hint = explainMove(game, best.move, best.score);
    if (hint.reason == HintReason::GoodMove && pawn_ending::applies(position, game.rules()) &&
        position.pieces(position.sideToMove()).hasSeveral() && pawn_ending::isWon(position)) {
        hint.reason = HintReason::EscortsPawn;
    }
    if ((hint.reason == HintReason::WinsPiece || hint.reason == HintReason::WinsTrade) &&
        pointsAfter(game, consequenceOf(game, best.move, nodesForReply, stop), stop) <= 0) {
        hint.reason = HintReason::GoodMove;
    }
    return hint;
}

} // namespace

std::string_view idOf(HintReason reason)
{
    constexpr EnumArray<HintReason, std::string_view, static_cast<std::size_t>(HintReason::GoodMove) + 1> ids{
        {"gives-mate",    "takes-king",       "wins-game",     "finishes-card", "helps-card",   "leads-to-win",
         "holds-out",     "stops-mate",       "stops-pawn",    "saves-king",    "uses-tactic",  "wins-piece",
         "wins-trade",    "takes-back",       "escapes-check", "promotes",      "saves-piece",  "castles",
         "trades",        "brings-piece-out", "gives-check",   "attacks-piece", "takes-centre", "escorts-pawn",
         "advances-pawn", "good-move"}};
    return ids[reason];
}

std::optional<Hint> suggestHint(const Game& game, const StopFlag& stop)
{
    if (game.isOver()) {
        return std::nullopt;
    }
    std::vector<Candidate> candidates = candidatesFor(game);
    for (Candidate& candidate : candidates) {
        // In a king hunt every step counts, and a bonus would lead round in circles.
        const bool hunting = !game.position().pieces(opposite(game.position().sideToMove())).hasSeveral();
        candidate.bonus = hunting ? 0 : bonusFor(explainMove(game, candidate.move).reason);
    }
    pursueQuest(candidates, game);
    const SearchResult best = search(game, std::move(candidates), {nodesForHint}, stop);
    const Hint hint = explainHint(game, best, stop);
    return stop ? std::nullopt : std::optional(hint);
}

} // namespace rookling
