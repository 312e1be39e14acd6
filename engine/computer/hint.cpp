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
    return reason >= HintReason::AdvancesPawn ? 0 : 12;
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

/// Adds what only the table of king and pawn against king knows.
Hint withEscort(Hint hint, const Game& game)
{
    const Position& position = game.position();
    if (hint.reason >= HintReason::PushesPassedPawn && position.typeAt(hint.move.from()) == PieceType::King &&
        pawn_ending::applies(position, game.rules()) && position.pieces(position.sideToMove()).hasSeveral() &&
        pawn_ending::isWon(position)) {
        return {hint.move, HintReason::EscortsPawn};
    }
    return hint;
}

} // namespace

std::string_view idOf(HintReason reason)
{
    constexpr EnumArray<HintReason, std::string_view, static_cast<std::size_t>(HintReason::GoodMove) + 1> ids{
        {"gives-mate",
         "takes-king",
         "wins-game",
         "finishes-card",
         "helps-card",
         "leads-to-mate",
         "leads-to-win",
         "holds-out",
         "stops-mate",
         "stops-pawn",
         "saves-king",
         "uses-tactic",
         "wins-later",
         "promotes-later",
         "wins-pawn-ending",
         "wins-piece",
         "wins-trade",
         "takes-back",
         "escapes-check",
         "promotes",
         "saves-piece",
         "castles",
         "trades",
         "brings-piece-out",
         "gives-check",
         "attacks-piece",
         "takes-centre",
         "pushes-passed-pawn",
         "blocks-passed-pawn",
         "unpins",
         "takes-open-file",
         "takes-seventh-rank",
         "guards",
         "steps-away",
         "activates-king",
         "king-nears-pawn",
         "frees-piece",
         "aims-at-king",
         "aims-at-piece",
         "makes-room-for-king",
         "reaches-more",
         "shelters-king",
         "keeps-out",
         "guards-loose",
         "escorts-pawn",
         "advances-pawn",
         "good-move"}};
    return ids[reason];
}

SearchResult chooseHint(const Game& game, const StopFlag& stop, TranspositionTable* table)
{
    std::vector<Candidate> candidates = candidatesFor(game);
    for (Candidate& candidate : candidates) {
        // In a king hunt every step counts, and a bonus would lead round in circles.
        const bool hunting = !game.position().pieces(opposite(game.position().sideToMove())).hasSeveral();
        candidate.bonus = hunting ? 0 : bonusFor(explainMove(game, candidate.move).reason);
    }
    pursueQuest(candidates, game);
    return search(game, std::move(candidates), {.nodes = nodesForHint, .table = table}, stop);
}

std::optional<Hint> suggestHint(const Game& game, const StopFlag& stop)
{
    if (game.isOver()) {
        return std::nullopt;
    }
    TranspositionTable table(nodesForHint);
    const SearchResult best = chooseHint(game, stop, &table);
    const Hint hint = withEscort(explainMove(game, best.move, best.score, table, stop), game);
    return stop ? std::nullopt : std::optional(hint);
}

} // namespace rookling
