#include "finishing/method.h"

#include "computer/geometry.h"
#include "computer/search.h"
#include "help/exchange.h"
#include "rules/legal_moves.h"
#include "rules/lookup.h"

namespace rookling {
namespace {

/// The method is the same in Capture the King, where a mated king is taken on the next move.
const RuleSet rulesWithCheck;
constexpr std::uint64_t nodesForATip = 6'000;

bool isBare(const Position& position, Color color)
{
    return !position.pieces(color).hasSeveral();
}

/// Rooks and queens.
SquareSet heavyPieces(const Position& position, Color color)
{
    return position.straightSliders() & position.pieces(color);
}

bool givesCheck(const Position& after)
{
    return isInCheck(after, rulesWithCheck);
}

bool isMate(const Position& after)
{
    return givesCheck(after) && countLegalMoves(after, rulesWithCheck) == 0;
}

bool isStalemate(const Position& after)
{
    return !givesCheck(after) && countLegalMoves(after, rulesWithCheck) == 0;
}

template <typename Test> bool holdsAfterEveryReply(const Position& after, Test test)
{
    return std::ranges::all_of(legalMoves(after, rulesWithCheck), [&](Move reply) { return test(after.after(reply)); });
}

bool canMate(const Position& position)
{
    return std::ranges::any_of(legalMoves(position, rulesWithCheck),
                               [&](Move move) { return isMate(position.after(move)); });
}

int squaredDistance(Square a, Square b)
{
    const int files = fileOf(a) - fileOf(b);
    const int ranks = rankOf(a) - rankOf(b);
    return files * files + ranks * ranks;
}

/// Finds the first step that has a move. Each step but the last two makes something smaller for good: a pawn's way,
/// the king's field, or the distance between the kings.
class Finisher {
public:
    explicit Finisher(const Game& game)
        : m_game(game), m_position(game.position()), m_us(m_position.sideToMove()), m_them(opposite(m_us)),
          m_king(*m_position.king(m_us)), m_prey(*m_position.king(m_them)), m_heavy(heavyPieces(m_position, m_us))
    {
    }

    FinishingTip tip()
    {
        m_tip.paddock = paddockFor(m_position, m_us);
        if (winsNow()) {
            return m_tip;
        }
        sortOutMoves();
        if (!isBare(m_position, m_them) || !followsMethod()) {
            askTheSearch();
        }
        preferTrap();
        return m_tip;
    }

private:
    bool winsNow()
    {
        m_tip.step = FinishingStep::WinNow;
        m_tip.moves = allThat(m_game.legalMoves(), [this](Move move) {
            return isPlain(move) && (m_game.rules().hasCheck() ? isMate(m_position.after(move)) : move.to() == m_prey);
        });
        return !m_tip.moves.empty();
    }

    /// A child's pawn may become a queen without a question.
    static bool isPlain(Move move) { return !move.underpromotes(); }

    void sortOutMoves()
    {
        for (const Move move : allThat(legalMoves(m_position, rulesWithCheck), isPlain)) {
            const Position after = m_position.after(move);
            if (!isStalemate(after)) {
                if (!givesAway(after, move) && !repeats(after)) {
                    m_safe.push_back(move);
                }
            } else if (m_game.rules().hasCheck()) {
                m_tip.stalemates.push_back(move);
            }
        }
    }

    /// A small piece that the king attacks already may be left to him: saving it would only lose time.
    bool givesAway(const Position& after, Move move) const
    {
        const SquareSet spare = (kingAttacks(m_prey) - m_heavy - move.to());
        const MoveList captures = legalCapturesAndPromotions(after, rulesWithCheck);
        return std::ranges::any_of(captures, [&](Move each) { return !spare.contains(each.to()); });
    }

    bool repeats(const Position& after) const
    {
        for (int ply = std::max(0, m_game.plyCount() - m_position.halfmoveClock()); ply < m_game.plyCount(); ++ply) {
            if (m_game.positionAt(ply).repeats(after)) {
                return true;
            }
        }
        return false;
    }

    /// Makes `step` the tip if a safe move of one of `movers` fits it. `cost` gives nothing for a move that does not,
    /// and else less for a better one.
    template <typename Cost> bool offer(FinishingStep step, SquareSet movers, Cost cost)
    {
        std::vector<std::pair<int, Move>> fitting;
        for (const Move move : m_safe) {
            if (const std::optional<int> found =
                    movers.contains(move.from()) ? cost(m_position.after(move), move) : std::nullopt) {
                fitting.emplace_back(*found, move);
            }
        }
        if (fitting.empty()) {
            return false;
        }
        std::ranges::stable_sort(fitting, {}, &std::pair<int, Move>::first);
        m_tip.step = step;
        m_tip.moves.clear();
        for (const auto& each : fitting) {
            m_tip.moves.push_back(each.second);
        }
        return true;
    }

    static std::optional<int> costIf(bool fits, int cost) { return fits ? std::optional(cost) : std::nullopt; }

    bool followsMethod()
    {
        const bool hasQueen = m_position.pieces(m_us, PieceType::Queen).any();
        return (m_heavy.hasSeveral() && climbsLadder()) || (!hasQueen && runsPawn()) || (m_heavy.any() && makesBox());
    }

    /// The pawn nearest its goal among those whose way is free and that the king cannot catch. After ten moves
    /// without a pawn's, any with a free way will do.
    bool runsPawn()
    {
        const bool isSlow = m_position.halfmoveClock() >= 20;
        for (int movesLeft = 1; movesLeft <= 6; ++movesLeft) {
            const auto runs = [&](const Position& after, Move move) {
                const SquareSet way = squaresAhead(m_us, move.from());
                const Square goal = (way & farRank(m_us)).first();
                const bool outruns = stepsBetween(m_prey, goal) > 8 - relativeRank(m_us, move.to()) ||
                                     (way & fieldOf(after, m_them)).empty() || move.promotion();
                return costIf(way.size() == movesLeft && (way & m_position.occupied()).empty() && (outruns || isSlow),
                              -relativeRank(m_us, move.to()));
            };
            if (offer(FinishingStep::MakeQueen, m_position.pieces(m_us, PieceType::Pawn), runs)) {
                return true;
            }
        }
        return false;
    }

    int rowsLeft(const Position& position) const { return rowsHolding(fieldOf(position, m_them)).size() / 8; }

    bool leavesFewerRows(const Position& after, int rows) const
    {
        return holdsAfterEveryReply(after, [&](const Position& next) { return rowsLeft(next) < rows; });
    }

    bool canTakeARow(const Position& position, int rows) const
    {
        const SquareSet heavy = heavyPieces(position, m_us);
        return std::ranges::any_of(legalMoves(position, rulesWithCheck), [&](Move move) {
            const Position after = position.after(move);
            return heavy.contains(move.from()) && legalCapturesAndPromotions(after, rulesWithCheck).empty() &&
                   !isStalemate(after) && leavesFewerRows(after, rows);
        });
    }

    bool climbsLadder()
    {
        const int rows = rowsLeft(m_position);
        const bool isAtTheFence = (kingAttacks(m_prey) - rowsHolding(fieldOf(m_position, m_them))).any();
        const auto farFirst = [this](Move move) { return -stepsBetween(move.to(), m_prey); };
        const auto pushes = [&](const Position& after, Move move) {
            return costIf(isAtTheFence && givesCheck(after) && leavesFewerRows(after, rows), farFirst(move));
        };
        const auto fences = [&](const Position& after, Move move) {
            return costIf(!givesCheck(after) && rowsLeft(after) < rows, 8 * rowsLeft(after) + farFirst(move));
        };
        const auto keepsFence = [&](const Position& after) { return !givesCheck(after) && rowsLeft(after) <= rows; };
        const auto prepares = [&](const Position& after, Move move) {
            const auto canGoOn = [&](const Position& next) { return canTakeARow(next, rows); };
            return costIf(keepsFence(after) && holdsAfterEveryReply(after, canGoOn), farFirst(move));
        };
        const auto stepsAway = [&](const Position& after, Move move) {
            return costIf(keepsFence(after) && stepsBetween(move.from(), m_prey) <= 2 &&
                              stepsBetween(move.to(), m_prey) >= 4,
                          farFirst(move));
        };
        const auto stepsAwayToPush = [&](const Position& after, Move move) {
            return stepsAway(after, move) ? prepares(after, move) : std::nullopt;
        };
        return offer(FinishingStep::PushBack, m_heavy, pushes) || offer(FinishingStep::BuildFence, m_heavy, fences) ||
               offer(FinishingStep::StepAway, m_heavy, stepsAwayToPush) ||
               offer(FinishingStep::GetReady, m_heavy, prepares) || offer(FinishingStep::StepAway, m_heavy, stepsAway);
    }

    /// Whether the other king, who is to move, could reach a lone rook before her own king can guard her.
    bool isRookExposed(const Position& after) const
    {
        const SquareSet heavy = heavyPieces(after, m_us);
        return heavy == after.pieces(m_us, PieceType::Rook) && !heavy.hasSeveral() &&
               stepsBetween(*after.king(m_us), heavy.first()) > stepsBetween(m_prey, heavy.first());
    }

    bool makesBox()
    {
        const int box = fieldOf(m_position, m_them).size();
        const bool exposed = isRookExposed(m_position);
        const auto boxAfter = [this](const Position& after) {
            return givesCheck(after) ? SquareSet::all().size() : fieldOf(after, m_them).size();
        };
        const auto shrinks = [&](const Position& after, Move /*move*/) {
            return costIf(boxAfter(after) < box && !isRookExposed(after), boxAfter(after));
        };
        const auto holds = [&](const Position& after) {
            return boxAfter(after) <= box && (exposed || !isRookExposed(after));
        };
        // A queen looks after herself. A rook can go on only with her king beside her.
        const bool hasQueen = m_position.pieces(m_us, PieceType::Queen).any();
        const auto wayLeft = [&](Square king) {
            return squaredDistance(king, m_prey) + (hasQueen ? 0 : squaredDistance(king, m_heavy.first()));
        };
        const auto approaches = [&](const Position& after, Move move) {
            return costIf(holds(after) && wayLeft(move.to()) < wayLeft(m_king), wayLeft(move.to()));
        };
        const auto strides = [&](const Position& after, Move move) {
            const bool nearer = stepsBetween(move.to(), m_prey) < stepsBetween(m_king, m_prey);
            return nearer ? approaches(after, move) : std::nullopt;
        };
        const auto waits = [&](const Position& after, Move move) {
            return costIf(holds(after) && stepsBetween(*after.king(m_us), m_prey) == 2,
                          squaredDistance(move.to(), m_prey));
        };
        return offer(FinishingStep::ShrinkBox, m_heavy, shrinks) || offer(FinishingStep::BringKing, m_king, strides) ||
               offer(FinishingStep::BringKing, m_king, approaches) ||
               offer(FinishingStep::Wait, m_heavy | m_king, waits);
    }

    void askTheSearch()
    {
        std::vector<Candidate> candidates = allCandidates(m_game);
        std::erase_if(candidates, [](const Candidate& each) { return !isPlain(each.move); });
        const Move move = search(m_game, std::move(candidates), {nodesForATip}, StopFlag()).move;
        m_tip.moves = {move};
        m_tip.step = FinishingStep::GetReady;
        if (m_position.capturedBy(move)) {
            m_tip.step = FinishingStep::TakePiece;
        } else if (m_position.typeAt(move.from()) == PieceType::Pawn) {
            m_tip.step = FinishingStep::MakeQueen;
        } else if (move.from() == m_king && isBare(m_position, m_them) &&
                   squaredDistance(move.to(), m_prey) < squaredDistance(m_king, m_prey)) {
            m_tip.step = FinishingStep::BringKing;
        }
    }

    /// If mate in two is there, only the moves that give it fit. They keep the step's name if they are among its own.
    void preferTrap()
    {
        const auto traps = [this](Move move) {
            const Position after = m_position.after(move);
            return !isStalemate(after) && holdsAfterEveryReply(after, canMate);
        };
        if (m_tip.step != FinishingStep::GetReady && std::ranges::any_of(m_tip.moves, traps)) {
            std::erase_if(m_tip.moves, [&](Move move) { return !traps(move); });
            return;
        }
        offer(FinishingStep::CloseTheTrap, m_position.pieces(m_us),
              [&](const Position& /*after*/, Move move) { return costIf(traps(move), 0); });
    }

    const Game& m_game;
    const Position& m_position;
    Color m_us;
    Color m_them;
    Square m_king;
    Square m_prey;
    SquareSet m_heavy;
    /// The moves that give nothing away, do not stalemate and repeat no position.
    std::vector<Move> m_safe;
    FinishingTip m_tip;
};

} // namespace

std::optional<FinishingTip> finishingTip(const Game& game)
{
    if (!isFarAhead(game, game.position().sideToMove())) {
        return std::nullopt;
    }
    return Finisher(game).tip();
}

Paddock paddockFor(const Position& position, Color hunter)
{
    const SquareSet heavy = heavyPieces(position, hunter);
    if (heavy.empty() || !isBare(position, opposite(hunter))) {
        return {};
    }
    return heavy.hasSeveral() ? paddockInRows(position, opposite(hunter)) : paddockOf(position, opposite(hunter));
}

bool isFarAhead(const Game& game, Color color)
{
    const Position& position = game.position();
    // No method can be followed with cards.
    if (game.isOver() || !game.rules().kingDecides() || game.rules().cards.handSizes[color] > 0) {
        return false;
    }
    // Every mate of the method is a rook's or a queen's.
    const bool hasTheMeans = (heavyPieces(position, color) | position.pieces(color, PieceType::Pawn)).any();
    const int leadNeeded = isBare(position, opposite(color)) ? 2 : 8;
    return hasTheMeans && pointsOf(position, opposite(color)) <= 5 && pointLead(position, color) >= leadNeeded;
}

bool isHopeless(const Game& game)
{
    const Position& position = game.position();
    const Color us = position.sideToMove();
    const int theirs = pointsOf(position, opposite(us));
    if (game.isOver() || !game.rules().kingDecides() || pointLead(position, us) > -12 ||
        theirs < 3 * pointsOf(position, us)) {
        return false;
    }
    // She may be about to take much of it back, or to win.
    return search(game, allCandidates(game), {nodesForATip}, StopFlag()).score < -1'000;
}

} // namespace rookling
