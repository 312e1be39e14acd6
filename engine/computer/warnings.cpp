#include "computer/warnings.h"

#include "computer/consequence.h"
#include "computer/evaluation.h"
#include "computer/hint.h"
#include "rules/legal_moves.h"
#include "rules/lookup.h"

namespace rookling {
namespace {

constexpr std::uint64_t nodesForBest = 15'000;
constexpr std::uint64_t nodesForGlance = 2'500;
constexpr std::uint64_t nodesWhenInDoubt = 8'000;
/// A move must be this much worse than the best to be asked about. A cost within `doubt` of it gets a closer look.
constexpr Centipawns worthAsking = 180;
constexpr Centipawns doubt = 120;
/// A move that keeps the position's worth to within this has lost nothing, whatever it has missed.
constexpr Centipawns noLoss = 40;

class RiskFinder {
public:
    RiskFinder(const Game& game, const StopFlag& stop, const SearchResult& best)
        : m_game(game), m_stop(stop), m_best(best)
    {
    }

    std::optional<Risk> riskOf(Move move)
    {
        if (std::optional<Risk> risk = lossOfKing(m_game.position(), m_game.rules(), move)) {
            return risk;
        }
        if (std::optional<Risk> risk = lossOfLittleGame(m_game, move)) {
            return risk;
        }
        Consequence consequence = consequenceOf(m_game, move, nodesForGlance, m_stop);
        const bool losesNothing =
            consequence.reply && consequence.score > evaluate(m_game.position(), m_game.rules()) - noLoss;
        if (losesNothing || move == best().move) {
            return std::nullopt;
        }
        if (std::abs(costOf(consequence.score, best().score) - worthAsking) < doubt) {
            consequence = consequenceOf(m_game, move, nodesWhenInDoubt, m_stop);
        }
        if (costOf(consequence.score, best().score) < worthAsking) {
            return std::nullopt;
        }
        return punishmentOf(m_game, consequence, m_stop);
    }

    bool isFree(Move capture) const
    {
        const Consequence consequence = consequenceOf(m_game, capture, nodesForGlance, m_stop);
        return isWin(consequence.score) || (!isLoss(consequence.score) && pointsAfter(m_game, consequence, m_stop) > 0);
    }

private:
    /// Searched only when needed, so that a harmless move is passed at a glance.
    const SearchResult& best()
    {
        if (m_best.depth == 0) {
            m_best = findBestMove(m_game, m_stop);
        }
        return m_best;
    }

    const Game& m_game;
    const StopFlag& m_stop;
    SearchResult m_best;
};

} // namespace

std::optional<Risk> Warnings::riskOf(Move move) const
{
    const auto* found = entryWith(risks, &std::pair<Move, Risk>::first, move);
    return found ? std::optional(found->second) : std::nullopt;
}

bool isOldNews(const Risk& risk, const Game& game)
{
    if (risk.kind != Risk::Kind::LosesPiece || game.plyCount() < 2) {
        return false;
    }
    const Position& left = game.positionAt(game.plyCount() - 1);
    return left.pieces(risk.piece).contains(risk.attack.to) &&
           targetsOf(threatsAgainst(left, game.rules(), game.position().sideToMove())).contains(risk.attack.to);
}

bool isWorthAQuestion(const Risk& risk)
{
    using enum Risk::Kind;
    return risk.kind == LosesPiece ? risk.piece == PieceType::Queen
                                   : risk.kind != AllowsTactic && risk.kind != LosesPoints;
}

bool mayBeWorthAQuestion(const Game& game, Move move, const StopFlag& stop)
{
    const Position after = game.position().after(move);
    const SquareSet queens = after.pieces(PieceType::Queen) & after.pieces(game.position().sideToMove());
    if (std::ranges::any_of(legalMoves(after, game.rules()),
                            [queens](Move reply) { return queens.contains(reply.to()); }) ||
        lossOfKing(game.position(), game.rules(), move) || lossOfLittleGame(game, move)) {
        return true;
    }
    const Consequence consequence = consequenceOf(game, move, nodesForGlance, stop);
    return !consequence.reply || isLoss(consequence.score);
}

SearchResult findBestMove(const Game& game, const StopFlag& stop)
{
    return game.isOver() ? SearchResult() : bestWithin(game, nodesForBest, stop);
}

Warnings findWarnings(const Game& game, const StopFlag& stop, const SearchResult& best)
{
    if (game.isOver()) {
        return {};
    }
    RiskFinder finder(game, stop, best);
    Warnings warnings;
    for (const Move move : game.legalMoves()) {
        if (const std::optional<Risk> risk = stop ? std::nullopt : finder.riskOf(move)) {
            warnings.risks.emplace_back(move, *risk);
        }
    }
    if (!warnings.risks.empty() && !stop) { // The hint looks further, and may know that a sacrifice works.
        std::erase_if(warnings.risks,
                      [hint = chooseHint(game, stop).move](const auto& each) { return each.first == hint; });
    }
    for (const Move capture : winningCaptures(game.position(), game.rules())) {
        if (game.freePieces().contains(capture.from()) && !warnings.riskOf(capture) && finder.isFree(capture)) {
            warnings.freeCaptures.push_back(capture);
        }
    }
    return stop ? Warnings() : warnings;
}

std::optional<Risk> findRisk(const Game& game, Move move, const StopFlag& stop, const SearchResult& best)
{
    return RiskFinder(game, stop, best).riskOf(move);
}

} // namespace rookling
