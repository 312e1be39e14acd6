#include "computer/consequence.h"

#include "help/king_safety.h"
#include "rules/legal_moves.h"
#include "rules/lookup.h"

namespace rookling {
namespace {

/// Adds the best moves of both sides to `game` until it has `shortest` plies and the captures end, or `longest`.
void playOut(Game& game, int shortest, int longest, const SearchLimits& limits, const StopFlag& stop)
{
    while (game.plyCount() < longest && !game.isOver() && !stop) {
        const Position& position = game.position();
        const SearchResult next = bestWithin(game, limits.nodes, stop, limits.table);
        const bool calm =
            !position.capturedBy(next.move) && !next.move.promotion() && !isInCheck(position, game.rules());
        const bool isForcing =
            limits.table != nullptr && (isDecisive(next.score) || isInCheck(position.after(next.move), game.rules()));
        if (game.plyCount() >= shortest && calm && !isForcing) {
            break;
        }
        game.playOn(next.move);
    }
}

/// The move by which the side to move mates, or in Capture the King leaves the king no escape from capture.
std::optional<Move> findTrap(const Position& position, RuleSet rules)
{
    rules.kings = KingRule::Check;
    return findWinAtOnce(position, rules);
}

std::optional<Move> winningReply(Game game, Move move)
{
    game.playOn(move);
    const Position& position = game.position();
    return firstThat(game.legalMoves(), [&](Move reply) {
        const Position end = position.after(reply);
        const std::optional<Outcome> outcome = game.quests() != nullptr
                                                   ? game.quests()->after(position, reply).outcome(end, game.rules())
                                                   : outcomeOf(end, game.rules());
        return outcome && outcome->winner == position.sideToMove();
    });
}

std::vector<Attack> netAround(const Position& mated)
{
    std::vector<Attack> net = attacksOnKing(mated, mated.sideToMove());
    for (const Attack& guard : cageAroundKing(mated).guards) {
        if (mated.kingAttackers(mated.sideToMove()).contains(guard.to)) {
            net.push_back(guard);
        }
    }
    return net;
}

/// A loss of points that `reply` begins, by its tactic if it makes one.
Risk lossBegunBy(const Position& after, const RuleSet& rules, Move reply)
{
    const std::vector<Tactic> tactics = tacticsOf(after, rules, reply);
    if (tactics.empty()) {
        return {Risk::Kind::LosesPoints, PieceType::Pawn, arrowOf(reply)};
    }
    return {Risk::Kind::AllowsTactic, PieceType::Pawn, arrowOf(reply), tactics.front()};
}

} // namespace

SearchResult bestWithin(const Game& game, std::uint64_t nodes, const StopFlag& stop, TranspositionTable* table)
{
    constexpr std::uint64_t wildestPly = 100'000;
    const SearchResult result =
        search(game, allCandidates(game), {.nodes = nodes, .table = table, .repeatsFreely = true}, stop);
    return result.depth > 0 ? result : search(game, allCandidates(game), {wildestPly, 1}, stop);
}

Consequence consequenceOf(const Game& game, Move move, std::uint64_t nodes, const StopFlag& stop,
                          TranspositionTable* table)
{
    Game next = game;
    next.playOn(move);
    if (const std::optional<Outcome> outcome = next.outcome()) {
        const Centipawns decided = outcome->winner == game.position().sideToMove() ? winScore - 1 : 1 - winScore;
        return {move, outcome->winner ? decided : 0};
    }
    const SearchResult reply = bestWithin(next, nodes, stop, table);
    const int onePlyMore = static_cast<int>(isWin(reply.score)) - static_cast<int>(isLoss(reply.score));
    return {move, onePlyMore - reply.score, reply.move};
}

std::vector<Move> lineAfter(const Game& game, Move move, const StopFlag& stop, TranspositionTable& table)
{
    constexpr std::uint64_t nodesPerMove = 5'000;
    Game played = game;
    played.playOn(move);
    playOut(played, game.plyCount() + 6, game.plyCount() + 12, {.nodes = nodesPerMove, .table = &table}, stop);
    return {played.moves().begin() + game.plyCount(), played.moves().end()};
}

Centipawns costOf(Centipawns score, Centipawns best)
{
    return isWin(score) || isLoss(best) ? 0 : std::max(0, best - score);
}

int pointsAfter(const Game& game, const Consequence& consequence, const StopFlag& stop)
{
    const Color us = game.position().sideToMove();
    constexpr std::uint64_t nodesPerMove = 1'200;
    Game played = game;
    played.playOn(consequence.move);
    if (consequence.reply) {
        played.playOn(*consequence.reply);
    }
    playOut(played, game.plyCount() + 4, game.plyCount() + 10, {nodesPerMove}, stop);
    return pointLead(played.position(), us) - pointLead(game.position(), us);
}

std::optional<Risk> lossOfKing(const Position& position, const RuleSet& rules, Move move)
{
    const Color us = position.sideToMove();
    const Position after = position.after(move);
    if (!rules.kingDecides() || outcomeOf(after, rules)) {
        return std::nullopt;
    }
    const SquareSet attackers = after.kingAttackers(us);
    const std::optional<Move> trap = attackers.any() ? std::nullopt : findTrap(after, rules);
    if (attackers.empty() && !trap) {
        return std::nullopt;
    }
    const bool avoidable = std::ranges::any_of(legalMoves(position, rules), [&](Move other) {
        const Position instead = position.after(other);
        return outcomeOf(instead, rules) || (instead.kingAttackers(us).empty() && !(trap && findTrap(instead, rules)));
    });
    if (!avoidable) {
        return std::nullopt;
    }
    if (!trap) {
        return Risk{Risk::Kind::LosesKing, PieceType::King, {attackers.first(), *after.king(us)}};
    }
    return Risk{Risk::Kind::AllowsMate, PieceType::King, arrowOf(*trap),
                findTactic(after, rules, *trap, Tactic::Kind::BackRankMate), netAround(after.after(*trap))};
}

std::optional<Risk> lossOfLittleGame(const Game& game, Move move)
{
    const std::optional<Move> reply = game.rules().kingDecides() ? std::nullopt : winningReply(game, move);
    if (!reply ||
        std::ranges::all_of(game.legalMoves(), [&game](Move other) { return winningReply(game, other).has_value(); })) {
        return std::nullopt;
    }
    return Risk{.kind = Risk::Kind::LosesGame, .attack = arrowOf(*reply)};
}

std::vector<Candidate> candidatesThatKeepKing(const Game& game)
{
    const std::vector<Candidate> candidates = allThat(
        allCandidates(game), [&game](Candidate each) { return !lossOfKing(game.position(), game.rules(), each.move); });
    return candidates.empty() ? allCandidates(game) : candidates; // The cards may allow no safe move.
}

std::optional<Risk> punishmentOf(const Game& game, const Consequence& consequence, const StopFlag& stop)
{
    const Position& position = game.position();
    const RuleSet& rules = game.rules();
    const Position after = position.after(consequence.move);
    if (!consequence.reply) {
        const bool stalemates = outcomeOf(after, rules) == Outcome{Ending::Stalemate};
        return stalemates ? std::optional(Risk{Risk::Kind::Stalemates}) : std::nullopt;
    }
    // A plain loss: a capture takes at least two points more than the move did.
    const int taken = pointLead(after, position.sideToMove()) - pointLead(position, position.sideToMove());
    if (std::optional<Risk> risk = worstCapture(after, rules, taken + 1)) {
        return risk;
    }
    if (isLoss(consequence.score) && rules.kingDecides()) {
        return Risk{Risk::Kind::LeadsToMate, PieceType::King, arrowOf(*consequence.reply)};
    }
    if (pointsAfter(game, consequence, stop) > -2) {
        return pieceGivenAway(position, rules, consequence.move);
    }
    return lossBegunBy(after, rules, *consequence.reply);
}

std::optional<Risk> faultOf(const Game& game, const Consequence& consequence, const StopFlag& stop,
                            TranspositionTable& table)
{
    constexpr std::uint64_t nodesForCapture = 30'000;
    constexpr Centipawns leastSlack = 100;
    std::optional<Risk> risk = punishmentOf(game, consequence, stop);
    if (!risk || risk->kind != Risk::Kind::LosesPiece || !consequence.reply) {
        return risk;
    }
    Game played = game;
    played.playOn(consequence.move);
    const Position after = played.position();
    const Move reply = *consequence.reply;
    const Move capture = replyShownBy(*risk, played, reply);
    // The further behind she is, the less a difference of scores says.
    const Centipawns aboutAsWell = -consequence.score - leastSlack - std::abs(consequence.score) / 4;
    if (capture == reply || consequenceOf(played, capture, nodesForCapture, stop, &table).score >= aboutAsWell) {
        return risk;
    }
    if (isLoss(consequence.score) && game.rules().kingDecides()) {
        return Risk{Risk::Kind::LeadsToMate, PieceType::King, arrowOf(reply)};
    }
    for (const Move move : lineAfter(played, reply, stop, table)) {
        played.playOn(move);
    }
    const Color us = game.position().sideToMove();
    const int lost = pointLead(game.position(), us) - pointLead(played.position(), us);
    return lost >= 2 ? std::optional(lossBegunBy(after, game.rules(), reply)) : std::nullopt;
}

Move replyShownBy(const Risk& risk, const Game& after, Move best)
{
    const auto isShown = [&risk](Move move) {
        return move.from() == risk.attack.from && SquareSet{move.to(), move.captureSquare()}.contains(risk.attack.to);
    };
    const auto isPlainlyShown = [&](Move reply) { return isShown(reply) && !reply.underpromotes(); };
    return isShown(best) ? best : firstThat(after.movesToPlayOn(), isPlainlyShown).value_or(best);
}

} // namespace rookling
