#include "computer/search.h"

#include "computer/evaluation.h"
#include "computer/move_order.h"
#include "rules/attacks.h"
#include "rules/legal_moves.h"

#include <bit>
#include <limits>

namespace rookling {
namespace {

using Bound = TranspositionTable::Bound;

/// A win is a win, whatever the bonus of its first move.
Centipawns withBonus(Centipawns score, Centipawns bonus)
{
    return isDecisive(score) ? score : score + bonus;
}

class Searcher {
public:
    Searcher(const Game& game, const SearchLimits& limits, const StopFlag& stop, const Sight& sight)
        : m_root(game.position()), m_rules(game.rules()), m_limits(limits), m_stop(stop), m_sight(sight),
          m_ownTable(limits.table != nullptr ? 0 : limits.nodes),
          m_table(limits.table != nullptr ? *limits.table : m_ownTable)
    {
        for (int ply = std::max(0, game.plyCount() - m_root.halfmoveClock()); ply <= game.plyCount(); ++ply) {
            m_lineHashes.push_back(game.positionAt(ply).hash());
        }
        if (limits.repeatsFreely) {
            forgetFirstVisits();
        }
        m_rootIndex = static_cast<int>(m_lineHashes.size()) - 1;
        m_lineHashes.resize(m_lineHashes.size() + maxSearchPlies);
    }

    SearchResult deepen(std::vector<Candidate> candidates)
    {
        const Move known = m_table.find(m_root.hash(), 0).value_or(TranspositionTable::Finding()).move;
        const auto priority = [this, known](const Candidate& each) {
            return each.move == known ? std::numeric_limits<int>::max()
                                      : m_history.priority(m_root, each.move, 0) + each.bonus;
        };
        std::ranges::stable_sort(candidates, std::greater(), priority);
        SearchResult result{candidates.front().move};
        while (result.depth < std::clamp(m_limits.depth, 1, SearchLimits::deepest)) {
            searchRoot(candidates, result);
            if (m_aborted) {
                break;
            }
            ++result.depth;
            if (isDecisive(result.score) && pliesToEnd(result.score) <= result.depth) {
                break;
            }
        }
        result.nodes = m_nodes;
        return result;
    }

private:
    /// One position of the tree, and what is known about it so far.
    struct Node {
        const Position& position;
        int ply;
        int depth;
        Centipawns alpha;
        Centipawns beta;
        /// Whether its exact score is wanted, and not only on which side of a bound it lies.
        bool principal = beta - alpha > 1;
        bool inDanger = false;
        Centipawns estimate = 0;
        Centipawns best = -infiniteScore;
        Move bestMove{};
        int tried = 0;

        /// True if the move is so good that the other side will avoid this position.
        bool record(Move move, Centipawns score)
        {
            ++tried;
            best = std::max(best, score);
            if (score > alpha) {
                alpha = score;
                bestMove = move;
            }
            return score >= beta;
        }
    };

    /// Leaves those of the game's earlier positions that one more visit would draw.
    void forgetFirstVisits()
    {
        const std::vector<std::uint64_t> visited = m_lineHashes;
        std::replace_if(
            m_lineHashes.begin(), m_lineHashes.end() - 1,
            [&](std::uint64_t hash) { return std::ranges::count(visited, hash) == 1; }, std::uint64_t{0});
    }

    /// The best move so far goes first, so an iteration that is cut short can only improve on the one before.
    void searchRoot(std::vector<Candidate>& candidates, SearchResult& result)
    {
        Centipawns best = -infiniteScore;
        for (auto candidate = candidates.begin(); candidate != candidates.end(); ++candidate) {
            Node root{m_root, 0, result.depth + 1, withBonus(best, -candidate->bonus), infiniteScore};
            root.tried = candidate == candidates.begin() ? 0 : 1;
            const Position child = m_root.after(candidate->move);
            const bool isLate = root.depth >= 5 && candidate - candidates.begin() >= 3 &&
                                isQuiet(m_root, candidate->move) && !isForcing(child, candidate->move);
            const Centipawns score = searchChild(root, child, isLate ? 1 : 0);
            if (m_aborted) {
                return;
            }
            if (score > root.alpha) {
                best = withBonus(score, candidate->bonus);
                result.move = candidate->move;
                result.score = score;
                std::rotate(candidates.begin(), candidate, candidate + 1);
            }
        }
    }

    /// Later moves are expected to fail, which a shallow search with a narrow window shows more cheaply.
    Centipawns searchChild(const Node& node, const Position& child, int reduction)
    {
        const auto scoreWith = [&](int depth, Centipawns beta) {
            return -alphaBeta({child, node.ply + 1, depth, -beta, -node.alpha}, true);
        };
        if (node.tried == 0) {
            return scoreWith(node.depth - 1, node.beta);
        }
        Centipawns score = scoreWith(node.depth - 1 - reduction, node.alpha + 1);
        if (score > node.alpha && reduction > 0) {
            score = scoreWith(node.depth - 1, node.alpha + 1);
        }
        return score > node.alpha && score < node.beta ? scoreWith(node.depth - 1, node.beta) : score;
    }

    Centipawns alphaBeta(Node node, bool mayPass)
    {
        const std::uint64_t hash = node.position.hash();
        m_lineHashes[static_cast<std::size_t>(m_rootIndex) + static_cast<std::size_t>(node.ply)] = hash;
        if (isDrawByCounting(node)) {
            return 0;
        }
        if (node.depth <= 0) {
            return quiesce(node);
        }
        if (const std::optional<Centipawns> score = enter(node)) {
            return *score;
        }
        const std::optional<TranspositionTable::Finding> known = m_table.find(hash, node.ply);
        if (known && !node.principal && known->settles(node.depth, node.alpha, node.beta)) {
            return known->score;
        }
        node.estimate = evaluate(node.position, m_rules, m_limits.judgement);
        if (const std::optional<Centipawns> score = earlyCutoff(node, mayPass)) {
            return *score;
        }
        MoveList moves = legalMoves(node.position, m_rules);
        if (moves.empty()) {
            return scoreOf(outcomeWhenStuck(node.position, m_rules), node);
        }
        if (node.depth >= 4 && (!known || known->move == Move{})) {
            --node.depth; // A shallower search finds the move to try first next time.
        }
        const int depth = node.depth;
        node.depth += node.inDanger ? 1 : 0;
        searchMoves(node, moves, known ? known->move : Move{});
        if (node.tried == 0 || m_aborted) {
            return node.estimate; // Every move was overlooked, or the score is unfinished and must not be kept.
        }
        const Bound unlessCutOff = node.bestMove == Move{} ? Bound::AtMost : Bound::Exact;
        const Move toTryFirst = node.bestMove == Move{} && known ? known->move : node.bestMove;
        m_table.store(hash, node.ply,
                      {toTryFirst, node.best, depth, node.best >= node.beta ? Bound::AtLeast : unlessCutOff});
        return node.best;
    }

    void searchMoves(Node& node, MoveList& moves, Move first)
    {
        const Color us = node.position.sideToMove();
        MovePicker picker(node.position, moves, m_history, node.ply, first);
        for (std::optional<Move> move = picker.next(); move && !m_aborted; move = picker.next()) {
            if (!m_sight.notices(node.position, *move) && !(node.inDanger && m_rules.hasCheck())) {
                continue;
            }
            const Position child = node.position.after(*move);
            const bool quiet = isQuiet(node.position, *move);
            const bool mayReduce =
                quiet && !node.inDanger && node.tried > 0 && !isLoss(node.best) && !isForcing(child, *move);
            if (mayReduce && isFutile(node)) {
                continue;
            }
            const int reduction = (mayReduce ? reductionFor(node) : 0) + (seemsRash(node, *move) ? 1 : 0);
            if (node.record(*move, searchChild(node, child, reduction))) {
                if (quiet) {
                    m_history.reward(us, *move, node.ply, node.depth);
                }
                return;
            }
            if (quiet) {
                m_history.punish(us, *move, node.depth);
            }
        }
    }

    /// Follows captures until the position is calm enough to be judged.
    Centipawns quiesce(Node node)
    {
        if (const std::optional<Centipawns> score = enter(node)) {
            return *score;
        }
        // Stalemate and its like are rare until a side is down to its king and pawns.
        const SquareSet pieces =
            node.position.pieces(node.position.sideToMove()) - node.position.pieces(PieceType::Pawn);
        if ((node.inDanger || !pieces.hasSeveral()) && countLegalMoves(node.position, m_rules) == 0) {
            return scoreOf(outcomeWhenStuck(node.position, m_rules), node);
        }
        if (const std::optional<TranspositionTable::Finding> known = m_table.find(node.position.hash(), node.ply);
            known && known->settles(0, node.alpha, node.beta)) {
            return known->score;
        }
        const bool mustAnswer = node.inDanger && (m_rules.hasCheck() || node.depth > -4);
        if (!mustAnswer) {
            node.estimate = evaluate(node.position, m_rules, m_limits.judgement);
            if (node.record(Move{}, node.estimate)) {
                return node.best;
            }
        }
        MoveList moves =
            mustAnswer ? legalMoves(node.position, m_rules) : legalCapturesAndPromotions(node.position, m_rules);
        MovePicker picker(node.position, moves, m_history, node.ply);
        for (std::optional<Move> move = picker.next(); move && !m_aborted; move = picker.next()) {
            const bool wanted =
                mustAnswer ? isLoss(node.best) || !isQuiet(node.position, *move) : isWorthTaking(node, *move);
            if (wanted && node.record(*move, -quiesce({node.position.after(*move), node.ply + 1, node.depth - 1,
                                                       -node.beta, -node.alpha}))) {
                break;
            }
        }
        return node.best;
    }

    /// Counts a node and looks at the kings. Gives its score if there is nothing to search.
    std::optional<Centipawns> enter(Node& node)
    {
        m_aborted = m_aborted || ++m_nodes >= m_limits.nodes || m_stop.load(std::memory_order_relaxed) || isOutOfTime();
        if (m_aborted) {
            return 0;
        }
        if (const std::optional<Outcome> outcome = goalReached(node.position, m_rules)) {
            return scoreOf(*outcome, node);
        }
        if (canWinAtOnce(node.position)) {
            return winScore - node.ply - 1;
        }
        if (node.ply >= maxSearchPlies - 1) {
            return evaluate(node.position, m_rules, m_limits.judgement);
        }
        node.inDanger = seesKingInDanger(node.position, node.position.sideToMove());
        return std::nullopt;
    }

    bool isOutOfTime() const
    {
        return m_limits.time && m_nodes % 512 == 0 && std::chrono::steady_clock::now() - m_started >= *m_limits.time;
    }

    static Centipawns scoreOf(const Outcome& outcome, const Node& node)
    {
        if (!outcome.winner) {
            return 0;
        }
        return outcome.winner == node.position.sideToMove() ? winScore - node.ply : node.ply - winScore;
    }

    /// One repetition counts as a draw: what was best once is best again.
    bool isDrawByCounting(const Node& node) const
    {
        if (!m_rules.drawsByCounting) {
            return false;
        }
        if (node.position.halfmoveClock() >= 100) {
            return !isInCheck(node.position, m_rules) || countLegalMoves(node.position, m_rules) > 0;
        }
        const int now = m_rootIndex + node.ply;
        for (int earlier = now - 4; earlier >= std::max(0, now - node.position.halfmoveClock()); earlier -= 2) {
            if (m_lineHashes[static_cast<std::size_t>(earlier)] == m_lineHashes[static_cast<std::size_t>(now)]) {
                return !canWinAtOnce(node.position);
            }
        }
        return false;
    }

    bool seesKingInDanger(const Position& position, Color color) const
    {
        const SquareSet attackers = m_rules.kingDecides() ? position.kingAttackers(color) : SquareSet();
        bool seen = false;
        for (const Square attacker : attackers) {
            seen = seen || m_rules.hasCheck() || m_sight.notices(position, Move(attacker, *position.king(color)));
        }
        return seen;
    }

    bool canWinAtOnce(const Position& position) const
    {
        const Color us = position.sideToMove();
        if (m_rules.farRank == FarRankRule::Wins) {
            return ((forward(us, position.pieces(us, PieceType::Pawn)) & farRank(us)) - position.occupied()).any();
        }
        return m_rules.kings == KingRule::CaptureWins && seesKingInDanger(position, opposite(us));
    }

    /// Whether a quiet move that led to `child` attacks the king or brings a pawn near its goal.
    bool isForcing(const Position& child, Move move) const
    {
        const Color them = child.sideToMove();
        return (child.pieces(PieceType::Pawn).contains(move.to()) && relativeRank(them, move.to()) <= 2) ||
               seesKingInDanger(child, them);
    }

    /// Shortcuts assume that having the move is no burden, which is untrue in races and for a side with few pieces.
    bool allowsShortcuts(const Node& node) const
    {
        const SquareSet pieces =
            node.position.pieces(node.position.sideToMove()) - node.position.pieces(PieceType::Pawn);
        return !node.principal && !node.inDanger && pieces.hasSeveral() && !isDecisive(node.beta);
    }

    /// A score of at least beta, if the side to move is so far ahead that it could even pass.
    std::optional<Centipawns> earlyCutoff(const Node& node, bool mayPass)
    {
        if (!allowsShortcuts(node) || node.estimate < node.beta) {
            return std::nullopt;
        }
        if (node.depth <= 4 && node.estimate - 90 * node.depth >= node.beta) {
            return node.estimate;
        }
        if (!mayPass || node.depth < 3) {
            return std::nullopt;
        }
        Position passed = node.position.afterPass();
        passed.setHalfmoveClock(0); // Nothing repeats across a pass.
        const int depth = node.depth - 4 - node.depth / 5;
        const Centipawns score =
            -alphaBeta({passed, node.ply + 1, std::max(depth, 0), -node.beta, 1 - node.beta}, false);
        return score >= node.beta ? std::optional(node.beta) : std::nullopt;
    }

    /// Whether one more quiet move is unlikely to help, this near the end of the line.
    bool isFutile(const Node& node) const
    {
        return node.depth <= 4 && allowsShortcuts(node) &&
               (node.tried > 4 + 2 * node.depth * node.depth || node.estimate + 60 + 90 * node.depth <= node.alpha);
    }

    static int reductionFor(const Node& node)
    {
        if (node.depth < 3 || node.tried < 3) {
            return 0;
        }
        const auto digits = [](int number) { return static_cast<int>(std::bit_width(static_cast<unsigned>(number))); };
        return std::min(node.depth - 2, (node.principal ? 0 : 1) + digits(node.tried) * digits(node.depth) / 6);
    }

    /// Whether a move puts a piece where it is lost, when another has been found that will do.
    static bool seemsRash(const Node& node, Move move)
    {
        return node.depth >= 2 && node.tried > 0 && !node.inDanger && !isLoss(node.best) &&
               seemsToLoseExchange(node.position, move);
    }

    bool isWorthTaking(const Node& node, Move move) const
    {
        const bool couldMatter = node.estimate + immediateGain(node.position, move) + 200 > node.alpha ||
                                 node.position.pieces(opposite(node.position.sideToMove())).size() <= 2;
        return couldMatter && !move.underpromotes() && m_sight.notices(node.position, move) &&
               !seemsToLoseExchange(node.position, move);
    }

    const Position& m_root;
    const RuleSet& m_rules;
    const SearchLimits& m_limits;
    const StopFlag& m_stop;
    const Sight& m_sight;
    std::chrono::steady_clock::time_point m_started = std::chrono::steady_clock::now();
    TranspositionTable m_ownTable;
    TranspositionTable& m_table;
    MoveHistory m_history;
    /// The hashes of the game's positions that could come again, followed by those of the line being searched.
    std::vector<std::uint64_t> m_lineHashes;
    int m_rootIndex = 0;
    std::uint64_t m_nodes = 0;
    bool m_aborted = false;
};

} // namespace

SearchResult search(const Game& game, std::vector<Candidate> candidates, const SearchLimits& limits,
                    const StopFlag& stop, const Sight& sight)
{
    return Searcher(game, limits, stop, sight).deepen(std::move(candidates));
}

std::vector<Candidate> allCandidates(const Game& game)
{
    std::vector<Candidate> candidates;
    for (const Move move : game.movesToPlayOn()) {
        candidates.push_back({move});
    }
    return candidates;
}

} // namespace rookling
